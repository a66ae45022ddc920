//! The point of a game at which a question is asked.

use crate::opening::{Action, Opening};
use crate::record::{OpeningNotes, Variation, read_stones};
use crate::study::count_moves;
use anyhow::{Context, Result, bail, ensure};

pub struct Moment {
    /// After so many moves, or else after all.
    pub ply: Option<usize>,
    /// Under an opening rule, the swaps and the number so far, as in `swap,5,stay`.
    pub swaps: Option<String>,
    /// Likewise, the fifth moves offered so far.
    pub offers: Option<String>,
    /// How the asker writes an option such as `opening-rule`, for errors.
    pub spell: fn(&str) -> String,
}

impl Moment {
    pub fn at(ply: Option<usize>, spell: fn(&str) -> String) -> Self {
        Self { ply, swaps: None, offers: None, spell }
    }

    /// The game as it then stood, unless it was over.
    pub fn position(&self, game: &Variation) -> Result<Variation> {
        let (length, option) = (game.moves().len(), || (self.spell)("ply"));
        let ply = self.ply.unwrap_or(length);
        if ply > length {
            bail!("{} {ply} is past the end: the game has {}", option(), count_moves(length));
        }
        let position = game.at(ply);
        if let Some(verdict) = position.verdict() {
            let advice = |last| format!(": choose an earlier position, up to {} {last}", option());
            let advice = ply.checked_sub(1).map(advice).unwrap_or_default();
            bail!("the game is over ({verdict}){advice}");
        }
        Ok(position)
    }

    /// The opening as it then stood, if the game has an opening rule. `is_chosen` says that the
    /// user named the rule, and not the file.
    pub fn opening(
        &self,
        mut notes: OpeningNotes,
        game: &Variation,
        is_chosen: bool,
        warn: impl FnOnce(String),
    ) -> Result<Option<Opening>> {
        let Self { spell, .. } = self;
        let is_told = self.swaps.is_some() || self.offers.is_some();
        let Some(rule) = notes.known_rule() else {
            let names = || ["swaps", "offers", "opening-rule"].map(spell);
            if let Some([swaps, offers, rule]) = is_told.then(names) {
                bail!("{swaps} and {offers} need an {rule}");
            }
            return Ok(None);
        };
        let mut swaps = Vec::new();
        if let Some(words) = &self.swaps {
            notes.swaps = words.replace(',', " ");
            swaps = Action::parse_all(&notes.swaps, |_| None).context(spell("swaps"))?;
        }
        if let Some(offers) = &self.offers {
            notes.offers = read_stones(offers, game.notation()).context(spell("offers"))?;
        }
        let (length, ply) = (game.moves().len(), self.ply.unwrap_or(game.moves().len()));
        let stones = game.start().cells.len() + ply;
        let opening = match notes.replay(rule, game) {
            // A database's slip in the opening has no bearing on a later position.
            Err(error) if !is_chosen && !is_told && stones >= notes.ruled_moves() => {
                warn(format!("{error:#}"));
                return Ok(None);
            }
            opening => opening?,
        };
        let taken = opening.actions().iter().filter(|action| action.point().is_none()).count();
        if let Some(&left) = swaps.get(taken) {
            let (word, number) = (Action::format_all(&[left], |at| at.to_string()), taken + 1);
            let option = spell("swaps");
            bail!("{option}: {rule} has no place for word {number}, {word}, in these moves");
        }
        if let Some(&left) = notes.offers.get(opening.offers().len()) {
            let (option, left) = (spell("offers"), game.notation().name(left));
            ensure!(
                self.offers.is_none(),
                "{option}: {rule} has no place for {left} in these moves"
            );
        }
        Ok(Some(if ply < length { opening.at(ply) } else { opening }))
    }
}
