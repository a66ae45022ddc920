//! Whether a move was right or wrong, or whether that stays open. A review and a second try at
//! its mistakes both ask here.

use crate::engine::Score;
use crate::game::Foul;
use crate::solve::Finding;

/// The win chance that a mistake gives away, and a blunder.
pub const MISTAKE_COST: f64 = 0.15;
pub const BLUNDER_COST: f64 = 0.30;
/// Two searches may differ by this much about moves that are equally good.
pub const TOLERANCE: f64 = MISTAKE_COST / 2.0;
/// A win this near, by a five or a straight four, is there for anyone to see.
pub const PLAIN_WIN_PLIES: u32 = 3;
/// The solver's proofs have no exact length, so they rank behind all that have one.
const SOLVED_PLIES: u32 = 1_000;
pub const SOLVED_WIN: Score = Score::win_in(SOLVED_PLIES as usize);

/// The most plies that a proven result takes, if they were counted.
pub fn counted_plies(score: Score) -> Option<u32> {
    score.plies_to_five().filter(|&plies| plies < SOLVED_PLIES / 2)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Right,
    Wrong(Fault),
    /// Only one of the two moves has a proof, and the other may well have the same result.
    Open(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The win chance fell, though nothing is proven.
    LostGround,
    MissedWin,
    /// The move wins too, but there was a plain win.
    SlowerWin,
    AllowedWin,
    Forbidden(Foul),
}

/// A move beside the best move, both as their player sees them.
#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    pub best: Score,
    pub played: Score,
    /// Whether the player still wins by threes and fours after the move.
    pub attack: Finding,
}

impl Comparison {
    /// Of two scores about which the solver has said nothing.
    pub fn new(other: Score, played: Score) -> Self {
        Self { best: other.max(played), played, attack: Finding::Unknown }
    }

    pub fn ruling(self) -> Ruling {
        let Self { best, played, attack } = self;
        let is_plain = |score: Score, reply: u32| {
            score.plies_to_five().is_some_and(|plies| plies <= PLAIN_WIN_PLIES + reply)
        };
        let is_costly = self.cost() >= MISTAKE_COST;
        let either = |is_established, fault| match is_established {
            true => Ruling::Wrong(fault),
            false => Ruling::Open(fault),
        };
        if best <= played || best.is_loss() {
            Ruling::Right
        } else if played.is_win() {
            if is_plain(best, 0) { Ruling::Wrong(Fault::SlowerWin) } else { Ruling::Right }
        } else if best.is_win() {
            // Nothing rules out a win by quiet moves, so the evaluation must bear the solver out.
            let is_gone =
                played <= Score::EVEN || (attack == Finding::None && self.cost() >= BLUNDER_COST);
            either(is_gone || is_plain(best, 0), Fault::MissedWin)
        } else if played.is_loss() {
            either(is_costly || is_plain(played, 1), Fault::AllowedWin)
        } else if is_costly {
            Ruling::Wrong(Fault::LostGround)
        } else {
            Ruling::Right
        }
    }

    pub fn is_wrong(self) -> bool {
        matches!(self.ruling(), Ruling::Wrong(_))
    }

    pub fn cost(self) -> f64 {
        self.best.win_chance() - self.played.win_chance()
    }

    /// The part of the cost that lies below an even game. Giving up a lead loses nothing yet.
    pub fn damage(self) -> f64 {
        self.best.win_chance().min(0.5) - self.played.win_chance()
    }
}

/// The lowest score with this win chance.
#[cfg(test)]
pub fn chance(percent: u8) -> Score {
    (-5000..5000).map(Score).find(|score| score.win_chance() * 100.0 >= percent.into()).unwrap()
}

#[cfg(test)]
mod tests {
    use super::Fault::*;
    use super::Ruling::*;
    use super::*;

    #[test]
    fn a_win_that_is_not_proved_in_time_is_not_missed() {
        let ruling = |best, played, attack| Comparison { best, played, attack }.ruling();
        let (far, five) = (Score::win_in(21), Score::win_in(1));
        assert_eq!(ruling(far, chance(80), Finding::None), Open(MissedWin));
        assert_eq!(ruling(far, chance(60), Finding::Unknown), Open(MissedWin));
        assert_eq!(ruling(far, chance(60), Finding::None), Wrong(MissedWin));
        assert_eq!(ruling(far, chance(30), Finding::Unknown), Wrong(MissedWin));
        assert_eq!(ruling(far, SOLVED_WIN, Finding::Win), Right);
        assert_eq!(ruling(five, chance(99), Finding::Unknown), Wrong(MissedWin));
        assert_eq!(ruling(five, SOLVED_WIN, Finding::Win), Wrong(SlowerWin));
    }

    #[test]
    fn a_loss_is_not_blamed_on_the_move_at_which_its_proof_starts() {
        let ruling = |other, plies| Comparison::new(other, Score::loss_in(plies)).ruling();
        assert_eq!(ruling(chance(1), 22), Open(AllowedWin));
        assert_eq!(ruling(chance(30), 22), Wrong(AllowedWin));
        assert_eq!(ruling(chance(1), 4), Wrong(AllowedWin));
        assert_eq!(ruling(-SOLVED_WIN, 2), Right);
    }
}
