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
        let has_added = self.length == 5 || self.stated_swaps().contains(&Action::Add);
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
            .replay(&moves, &self.stated_swaps(), &self.offers)
            .map_err(|refusal| anyhow!(refusal.cause(|point| game.notation().name(point))))
            .with_context(|| format!("the game does not follow {rule}"))?;
        let is_overtaken = opening.task().is_some() && game.moves().len() > moves.len();
        ensure!(!is_overtaken, "{rule} allows no pass during the opening");
        Ok(opening)
    }

    /// The swaps and the numbers named, in order, whether they are in our notation, PlayOK's or
    /// renju.net's. There are none if they are in another.
    pub fn stated_swaps(&self) -> Vec<Action> {
        let own = Action::parse_all(&self.swaps, |_| None).ok();
        own.or_else(|| self.colour_taken()).or_else(|| self.swap_marks()).unwrap_or_default()
    }

    /// PlayOK names the colour that was taken: by White after three stones, by Black after five.
    fn colour_taken(&self) -> Option<Vec<Action>> {
        Some(match (self.swaps.as_str(), self.length) {
            ("white", 3) => vec![Action::Stay],
            ("black", 3) => vec![Action::Swap],
            ("black", 5) => vec![Action::Add, Action::Stay],
            ("white", 5) => vec![Action::Add, Action::Swap],
            _ => return None,
        })
    }

    /// renju.net has `R` for each swap and `-` for each chance that was let go. The number that
    /// was named is that of the offers.
    fn swap_marks(&self) -> Option<Vec<Action>> {
        let action = |mark| match mark {
            'R' | 'r' => Some(Action::Swap),
            '-' => Some(Action::Stay),
            _ => None,
        };
        let mut actions: Vec<_> = self.swaps.chars().map(action).collect::<Option<_>>()?;
        let number = Action::Name(self.offers.len().max(1));
        match self.known_rule() {
            Some(OpeningRule::Yamaguchi) => actions.insert(0, number),
            Some(OpeningRule::Soosorv(_)) if actions.len() > 1 => actions.insert(1, number),
            _ => {}
        }
        Some(actions)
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
