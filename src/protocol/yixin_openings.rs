//! Yixin-Board's dialogues for Swap2 and Soosõrv: each question, and the words of its answer.

use crate::game::{Color, Point};
use crate::opening::{Action, Opening, OpeningRule};

/// The only Soosõrv that Yixin-Board plays.
pub const SOOSORV: OpeningRule = OpeningRule::Soosorv(8);

/// `yxswap2step1` to `3`, then `yxsoosorvstep1` to `6`. A number is the one that White named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Swap2Open,
    Swap2AfterThree,
    Swap2AfterFive,
    SoosorvOpen,
    SoosorvFirstSwap,
    SoosorvFourthMove,
    SoosorvSecondSwap(usize),
    SoosorvOffer(usize),
    SoosorvKeep,
}

impl Step {
    pub fn is_swap2(self) -> bool {
        matches!(self, Self::Swap2Open | Self::Swap2AfterThree | Self::Swap2AfterFive)
    }

    /// How many stones stand before it.
    pub fn stones(self) -> usize {
        match self {
            Self::Swap2Open | Self::SoosorvOpen => 0,
            Self::Swap2AfterThree | Self::SoosorvFirstSwap | Self::SoosorvFourthMove => 3,
            Self::SoosorvSecondSwap(_) | Self::SoosorvOffer(_) | Self::SoosorvKeep => 4,
            Self::Swap2AfterFive => 5,
        }
    }

    /// Swaps that lead Soosõrv to this step. The real ones are not told, and change nothing.
    pub fn swaps(self) -> Vec<Action> {
        match self {
            Self::SoosorvFourthMove => vec![Action::Stay],
            Self::SoosorvSecondSwap(number) => vec![Action::Stay, Action::Name(number)],
            Self::SoosorvOffer(number) => vec![Action::Stay, Action::Name(number), Action::Stay],
            _ => Vec::new(),
        }
    }

    /// The messages that tell of the engine's `turn`. Of a turn that starts with a chance to swap
    /// they tell only that much, since Yixin-Board asks for the rest.
    pub fn messages(self, opening: &Opening, turn: &[Action]) -> Vec<String> {
        let spelled = |point: Point| format!("{} {}", point.x, point.y);
        let points: Vec<_> = turn.iter().filter_map(|action| action.point()).map(spelled).collect();
        let yes_if = |action| if turn[0] == action { "YES" } else { "NO" };
        let moves = (self.stones() + 1..).zip(&points);
        let moves = moves.map(|(number, point)| format!("MOVE{number} {point}")).collect();
        let messages = match (self, turn) {
            (Self::Swap2Open | Self::SoosorvOpen, _) | (_, [Action::Add, ..]) => moves,
            (Self::Swap2AfterThree | Self::SoosorvFirstSwap, _) => {
                vec![format!("SWAP1 {}", yes_if(Action::Swap))]
            }
            (Self::Swap2AfterFive, _) => {
                vec![format!("SWAP2 {}", yes_if(opening.taking(Color::Black)))]
            }
            (Self::SoosorvSecondSwap(_), _) => vec![format!("SWAP2 {}", yes_if(Action::Swap))],
            (Self::SoosorvFourthMove, _) => {
                vec![format!("MOVE4 {}", Action::format_all(turn, spelled))]
            }
            (Self::SoosorvOffer(_), _) => {
                let words = points.iter().map(String::as_str);
                let words = ["REFRESH"].into_iter().chain(words).chain(["DONE"]);
                words.map(|word| format!("MOVE5 {word}")).collect()
            }
            (Self::SoosorvKeep, _) => vec![format!("MOVE5C {}", points[0])],
        };
        let dialogue = if self.is_swap2() { "SWAP2" } else { "SOOSORV" };
        messages.into_iter().map(|message| format!("{dialogue} {message}")).collect()
    }
}
