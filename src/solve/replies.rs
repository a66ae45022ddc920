//! The replies that may stop a threat to win by fours.

use super::fours::{Failure, Tactician, Win};
use crate::position::{Square, SquareSet, Threat};

/// With so few empty squares, one more stone may leave a side without a move.
const CROWDED: usize = 32;

/// Some of these squares may be forbidden, and some may not help.
#[derive(Default)]
pub struct Replies {
    pub squares: SquareSet,
    /// Whether a reply elsewhere might help too, as it can by changing a foul from afar.
    pub is_partial: bool,
}

impl Tactician<'_> {
    /// The replies of the side to move, which cannot make five, if `seek` shows it a threat.
    pub fn replies(
        &mut self,
        seek: impl Fn(&mut Self) -> Result<Win, Failure>,
    ) -> Result<Replies, Failure> {
        if let Some(defences) = self.position.defences() {
            return Ok(Replies { squares: defences.squares, is_partial: false });
        }
        let mut replies = Replies {
            squares: self.position.squares(self.position.to_move(), Threat::Four).clone(),
            is_partial: self.position.rule().is_caro(),
        };
        self.after_pass(|this| this.trace_threat(&seek, &mut replies))?;
        Ok(replies)
    }

    /// Collects the squares that the fours need, and those that would give the defender a four
    /// of its own on the way.
    fn trace_threat(
        &mut self,
        seek: &impl Fn(&mut Self) -> Result<Win, Failure>,
        replies: &mut Replies,
    ) -> Result<(), Failure> {
        let (attacker, Win { square, plies }) = (self.position.to_move(), seek(self)?);
        replies.squares.insert(square);
        replies.is_partial |= self.position.makes(attacker, Threat::Suspect, square)
            || self.position.empty_count() <= CROWDED;
        if plies == 1 {
            return Ok(());
        }
        self.after(square, |this| {
            replies.squares |= this.position.squares(attacker, Threat::Five);
            replies.squares |= this.position.squares(!attacker, Threat::Four);
            for block in this.position.blocks() {
                replies.squares.insert(block);
                if this.position.is_forbidden(block) {
                    let in_line = |&other: &Square| other.shares_tuple_with(block);
                    replies.squares.extend(this.position.empty_squares().filter(in_line));
                    replies.is_partial = true;
                } else {
                    this.after(block, |this| this.trace_threat(seek, replies))?;
                }
            }
            Ok(())
        })
    }
}
