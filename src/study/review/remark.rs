//! What a review says about a move or an opening decision.

use super::decisions::{Decision, describe};
use super::ruling::{BLUNDER_COST, Comparison, Fault, MISTAKE_COST, Ruling, counted_plies};
use super::sentences;
use crate::engine::Score;
use crate::game::Color;
use crate::message::{Message, message};
use crate::record::{Move, Notation};
use crate::study::lines::Weighed;
use crate::study::percent;

const LOSING: &str = "the move that lost";
const LOSING_DECISION: &str = "the decision that lost";
const BLUNDER: &str = "blunder";
const MISTAKE: &str = "mistake";
const MISSED_WIN: &str = "missed win";
const SLOWER_WIN: &str = "slower win";
const ALLOWED_WIN: &str = "allows a forced win";
const FORBIDDEN: &str = "forbidden move";
const UNPROVED: &str = "unproved";

/// Every label, for a page.
pub fn labels() -> [Message; 9] {
    [
        message!("label-losing", "{LOSING}"),
        message!("label-losing-decision", "{LOSING_DECISION}"),
        message!("label-blunder", "{BLUNDER}"),
        message!("label-mistake", "{MISTAKE}"),
        message!("label-missed-win", "{MISSED_WIN}"),
        message!("label-slower-win", "{SLOWER_WIN}"),
        message!("label-allowed-win", "{ALLOWED_WIN}"),
        message!("label-forbidden", "{FORBIDDEN}"),
        message!("label-unproved", "{UNPROVED}"),
    ]
}

/// A mistake, or a move whose verdict stays open.
#[derive(Clone)]
pub struct Remark {
    /// How many moves came before it.
    pub ply: usize,
    /// For an opening decision, the colour with which its player came out of the opening.
    pub player: Color,
    /// `??`, `?` or `?!`, and none if the verdict stays open.
    pub symbol: &'static str,
    /// A word or two for a table.
    pub label: &'static str,
    /// What went wrong, in a sentence or two.
    pub comment: String,
    /// The line to play instead. A decision has none unless it is about a single stone.
    pub better: Vec<Move>,
    /// Whether it lost the game.
    pub is_decisive: bool,
    pub decision: Option<Decision>,
}

/// A move or a decision, and the ruling on it.
pub struct Judged<'a> {
    pub ply: usize,
    pub player: Color,
    pub comparison: Comparison,
    pub ruling: Ruling,
    pub better: Vec<Move>,
    pub decision: Option<(&'a Decision, &'a Weighed)>,
}

impl Remark {
    /// None for what was right and did not lose the game.
    pub(super) fn on(judged: Judged, is_decisive: bool, notation: Notation) -> Option<Self> {
        let ruling = match judged.ruling {
            Ruling::Right if is_decisive => Ruling::Wrong(Fault::LostGround),
            ruling => ruling,
        };
        let symbol = match judged.comparison.cost() {
            _ if matches!(ruling, Ruling::Open(_)) => "",
            cost if is_decisive || cost >= BLUNDER_COST => "??",
            cost if cost >= MISTAKE_COST => "?",
            _ => "?!",
        };
        let has_stone = judged.decision.is_none_or(|(decision, _)| decision.stones() > 0);
        let label = match ruling {
            Ruling::Right => return None,
            Ruling::Open(_) => UNPROVED,
            _ if is_decisive && has_stone => LOSING,
            _ if is_decisive => LOSING_DECISION,
            Ruling::Wrong(Fault::LostGround) if symbol == "??" => BLUNDER,
            Ruling::Wrong(Fault::LostGround) => MISTAKE,
            Ruling::Wrong(Fault::MissedWin) => MISSED_WIN,
            Ruling::Wrong(Fault::SlowerWin) => SLOWER_WIN,
            Ruling::Wrong(Fault::AllowedWin) => ALLOWED_WIN,
            Ruling::Wrong(Fault::Forbidden(_)) => FORBIDDEN,
        };
        let comment = match judged.decision {
            Some((decision, weighed)) => explain_decision(decision, weighed, notation),
            None => explain_move(judged.player, judged.comparison, ruling),
        };
        let Judged { ply, player, better, decision, .. } = judged;
        let decision = decision.map(|(decision, _)| decision.clone());
        Some(Self { ply, player, symbol, label, comment, better, is_decisive, decision })
    }

    /// How many moves stand on the board after it.
    pub fn position(&self) -> usize {
        self.ply + self.decision.as_ref().map_or(1, Decision::stones)
    }

    /// Whether it is about a stone or a pass, and not a swap, a number or offers.
    pub fn is_about_move(&self) -> bool {
        self.position() > self.ply
    }

    pub fn is_mistake(&self) -> bool {
        self.label != UNPROVED
    }

    /// The label, to start a sentence.
    pub fn title(&self) -> String {
        self.label[..1].to_uppercase() + &self.label[1..]
    }

    /// A line for a record's comment.
    pub fn text(&self) -> String {
        format!("{} ({}) {}", self.symbol, self.label, self.comment).trim_start().to_owned()
    }
}

/// Whether a [`Remark::text`] leaves its verdict open.
pub fn is_open(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|label| label.starts_with(UNPROVED))
}

/// What follows a [`Remark::text`] at the start of a line, if one is there. Stored records hold
/// these texts, so their labels and the ends of their comments must stay recognisable.
pub fn after_remark(line: &str) -> Option<&str> {
    let bracketed = line.trim_start_matches(['?', '!']).trim_start().strip_prefix('(')?;
    let (sign, close) = match bracketed.split_once(") ")?.0 {
        SLOWER_WIN => ("still wins, but missed", "."),
        LOSING | LOSING_DECISION | BLUNDER | MISTAKE | MISSED_WIN | ALLOWED_WIN | FORBIDDEN
        | UNPROVED => ("% → ", "%."),
        _ => return None,
    };
    Some(bracketed.split_once(sign)?.1.split_once(close)?.1.trim_start())
}

/// The win of a move with this proven `score`, whichever side has it.
pub fn win_of(score: Score) -> Message {
    sentences::win(counted_plies(score).map(|plies| plies.div_ceil(2)))
}

fn explain_move(
    player: Color,
    Comparison { best, played, .. }: Comparison,
    rule: Ruling,
) -> String {
    let (missed, allowed) = (win_of(best), win_of(played));
    let event = match rule {
        Ruling::Right | Ruling::Wrong(Fault::LostGround) => Message::default(),
        Ruling::Wrong(Fault::MissedWin) => sentences::missed(player, missed),
        Ruling::Wrong(Fault::SlowerWin) => return sentences::slower(player, missed).to_string(),
        Ruling::Wrong(Fault::AllowedWin) => sentences::allowed(!player, allowed),
        Ruling::Wrong(Fault::Forbidden(foul)) => sentences::forbidden(foul),
        Ruling::Open(Fault::AllowedWin) => sentences::all_may_lose(!player, allowed),
        Ruling::Open(_) => sentences::may_win_too(player, missed),
    };
    let chance = sentences::chance(Some(player), &percent(best), &percent(played));
    Message::sequence([event, chance], " ").to_string()
}

fn explain_decision(decision: &Decision, weighed: &Weighed, notation: Notation) -> String {
    let Weighed { taken, best } = weighed;
    let [own, better] = [taken, best].map(|one| describe(&decision.before, &one.actions, notation));
    let answer = decision.answer(&taken.sequel, notation);
    let instead = sentences::instead(own.into(), answer.map(Message::from), better.into());
    format!("{instead} {}", sentences::chance(None, &percent(best.worth), &percent(taken.worth)))
}
