//! What a record says about the time before ordinary play began.

use super::Variation;
use crate::game::Point;
use crate::opening::{Action, Opening, OpeningRule};
use anyhow::{Context, Result, anyhow, ensure};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OpeningNotes {
    /// How many of the first moves were laid down to make an even game, not chosen to win.
    pub length: usize,
    /// The opening rule as the file names it, such as `Soosyrv-8`, or nothing.
    pub rule: String,
    /// Who swapped, in the file's own notation. Ours is that of [`Opening::swaps`].
    pub swaps: String,
    /// The fifth moves that were offered.
    pub offers: Vec<Point>,
}

impl OpeningNotes {
    pub fn known_rule(&self) -> Option<OpeningRule> {
        self.rule.parse().ok()
    }

    /// How many of the first moves the opening rule governed, if the record names one.
    pub fn ruled_moves(&self) -> usize {
        let has_added = self.length == 5 || self.own_swaps().contains(&Action::Add);
        match self.known_rule() {
            None => 0,
            Some(OpeningRule::Swap2) if has_added => 5,
            Some(rule) if rule.is_for_renju() => 5,
            Some(_) => 3,
        }
    }

    /// The opening of `game` under `rule`, as far as the record goes.
    pub fn replay(&self, rule: OpeningRule, game: &Variation) -> Result<Opening> {
        let has_setup = game.start().to_move.is_some() || !game.start().cells.is_empty();
        ensure!(!has_setup, "{rule} starts from an empty board, not from set-up stones");
        let mut opening = Opening::new(rule, game.rule(), game.size())?;
        let moves: Vec<Point> = game.moves().iter().map_while(|played| played.point()).collect();
        opening
            .replay(&moves, &self.own_swaps(), &self.offers)
            .map_err(|refusal| anyhow!(refusal.cause(|point| game.notation().name(point))))
            .with_context(|| format!("the game does not follow {rule}"))?;
        let is_overtaken = opening.task().is_some() && game.moves().len() > moves.len();
        ensure!(!is_overtaken, "{rule} allows no pass during the opening");
        Ok(opening)
    }

    /// None if they are in another program's notation.
    fn own_swaps(&self) -> Vec<Action> {
        Action::parse_all(&self.swaps, |_| None).unwrap_or_default()
    }
}

impl From<&Opening> for OpeningNotes {
    fn from(opening: &Opening) -> Self {
        Self {
            length: opening.game().moves().len(),
            rule: opening.rule().to_string(),
            swaps: opening.swaps(),
            offers: opening.offers().to_vec(),
        }
    }
}
