//! An opening as records keep it: its moves, its offers, and apart from them its swaps.

use super::{Action, Opening, Refusal, Task};
use crate::game::Point;

impl Opening {
    /// The actions that name no point, as in `swap 5 stay`.
    #[cfg(feature = "study")]
    pub fn swaps(&self) -> String {
        let mut swaps = self.actions().to_vec();
        swaps.retain(|action| action.point().is_none());
        Action::format_all(&swaps, |point| point.to_string())
    }

    /// Takes a new opening as far as a record of it goes. Where `swaps` run out and the record
    /// goes on, nobody swapped, and the number named was that of the offers. Where the offers run
    /// out, the fifth move was among them.
    pub fn replay(
        &mut self,
        moves: &[Point],
        swaps: &[Action],
        offers: &[Point],
    ) -> Result<(), Refusal> {
        let mut swaps = swaps.iter().copied();
        while let Some(task) = self.task() {
            let next_move = moves.get(self.game().moves().len()).copied();
            let next_offer = offers.get(self.offers().len()).copied();
            let goes_on = next_move.or(next_offer).is_some();
            let action = match task {
                Task::Place(_) => next_move.map(Action::Place),
                Task::Keep => next_move.map(Action::Keep),
                Task::Offer
                    if next_offer.is_none()
                        && next_move.is_some_and(|fifth| self.offers().contains(&fifth)) =>
                {
                    self.end_offers();
                    continue;
                }
                Task::Offer => next_offer.or(next_move).map(Action::Offer),
                Task::SwapOrOffer if next_offer.is_some() => next_offer.map(Action::Offer),
                Task::Name => swaps.next().or(goes_on.then(|| Action::Name(offers.len().max(1)))),
                _ => swaps.next().or(goes_on.then_some(Action::Stay)),
            };
            let Some(action) = action else { break };
            self.act(action)?;
        }
        Ok(())
    }
}
