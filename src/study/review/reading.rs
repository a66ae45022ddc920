//! Finds the messages behind a review's comments, which records and stored work hold in English.
//!
//! A sentence is made again from the numbers and points in it, and counts only if it comes out the
//! same. So each is worded once, and whatever a user has changed stays as it is.

use super::annotation::{ON_ADDED, ON_USERS};
use super::remark::labels;
use super::sentences::{self, Deed};
use crate::game::{Color, Foul};
use crate::message::{Message, message};
use crate::study::audit::Note;

/// A comment that has lines of Pentad's.
pub struct Comment {
    /// Pentad's lines, which print just as they stood.
    pub verdicts: Message,
    /// The other lines.
    pub own: String,
}

impl Comment {
    pub fn read(comment: &str) -> Option<Self> {
        let (mut verdicts, mut own) = (Vec::new(), Vec::new());
        for line in comment.split('\n') {
            let audited = || Note::read(line).map(Note::message);
            match read_remark(line).or_else(|| read_advice(line)).or_else(audited) {
                Some(verdict) => verdicts.push(verdict),
                None => own.push(line),
            }
        }
        let is_found = !verdicts.is_empty();
        is_found.then(|| Self { verdicts: Message::sequence(verdicts, "\n"), own: own.join("\n") })
    }
}

/// A remark's label.
pub fn read_label(label: &str) -> Message {
    which(labels(), label).unwrap_or_else(|| label.into())
}

fn which(candidates: impl IntoIterator<Item = Message>, text: &str) -> Option<Message> {
    candidates.into_iter().find(|candidate| *candidate == text)
}

fn read_advice(line: &str) -> Option<Message> {
    let is_among = |which: usize| [ON_ADDED[which], ON_USERS[which]].contains(&line);
    let better = is_among(0).then(|| message!("advice-better", "{line}"));
    better.or_else(|| is_among(1).then(|| message!("advice-other", "{line}")))
}

fn read_remark(line: &str) -> Option<Message> {
    let bracketed = line.trim_start_matches(['?', '!']);
    let symbol = &line[..line.len() - bracketed.len()];
    let (label, comment) = bracketed.trim_start().strip_prefix('(')?.split_once(") ")?;
    let label = message!("remark-label", "({label})", label = which(labels(), label)?);
    let sentences = comment.split_inclusive(". ").map(|it| read_sentence(it.trim_end()));
    let parts = [Some(symbol.into()), Some(label)].into_iter().chain(sentences);
    which([Message::sequence(parts.collect::<Option<Vec<_>>>()?, " ")], line)
}

fn read_sentence(text: &str) -> Option<Message> {
    if let Some((before, after)) = text.split_once(" → ") {
        let (before, after) = (before.rsplit(' ').next()?, after.strip_suffix('.')?);
        let players = [Some(Color::Black), Some(Color::White), None];
        return which(players.map(|player| sentences::chance(player, before, after)), text);
    }
    let count = text.split(' ').find_map(|word| word.parse().ok());
    let wins = [sentences::win(Some(1)), sentences::win(count)];
    let events = [
        sentences::missed,
        sentences::slower,
        sentences::may_win_too,
        sentences::allowed,
        sentences::all_may_lose,
    ];
    let of_wins = Color::BOTH.into_iter().flat_map(|color| {
        wins.iter().flat_map(move |win| events.map(|event| event(color, win.clone())))
    });
    let fouls = [Foul::DoubleThree, Foul::DoubleFour, Foul::Overline].map(sentences::forbidden);
    which(of_wins.chain(fouls).chain(read_instead(text)), text)
}

fn read_instead(text: &str) -> Option<Message> {
    let decisions = text.strip_prefix("Instead of ")?.strip_suffix(" was better.")?;
    let (own, better) = decisions.rsplit_once(", ")?;
    let (own, answer) = match own.split_once(", which the opponent meets by ") {
        Some((own, answer)) => (own, Some(read_decision(answer)?)),
        None => (own, None),
    };
    Some(sentences::instead(read_decision(own)?, answer, read_decision(better)?))
}

fn read_decision(text: &str) -> Option<Message> {
    let read_deed = |deed: &str| {
        let (_, object) = deed.split_once(' ')?;
        let deeds = [
            Deed::Placing(object),
            Deed::Taking(Color::Black),
            Deed::Taking(Color::White),
            Deed::Adding,
            Deed::Naming(object.parse().unwrap_or(0)),
            Deed::Offering(object),
            Deed::Keeping(object),
        ];
        which(deeds.map(Message::from), deed)
    };
    text.split(" and ").map(read_deed).collect::<Option<_>>().map(sentences::decision)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_line_is_found_among_the_users_own() {
        let lines = [
            "?? (the move that lost) It allows White a forced win in 12 moves. Black's chance: 48% → 0%.",
            "? (missed win) White missed five in a row. White's chance: 100% → 70%.",
            "?! (slower win) Black still wins, but missed a forced win.",
            "(unproved) Black had a forced win in 2 moves, and this move may win too. Black's chance: 100% → 99%.",
            "(unproved) It allows Black a forced win, but all moves may lose. White's chance: 1% → 0%.",
            "?? (forbidden move) It is a forbidden double four. Black's chance: 50% → 0%.",
            "? (mistake) Instead of taking White and placing g7, which the opponent meets by naming 3 and \
             offering g9 f8, adding two stones was better. The player's chance: 55% → 40%.",
            "?? (the decision that lost) Instead of keeping g7, keeping g9 was better. The player's chance: 55% → 0%.",
            "Better.",
            "Or this, says Pentad.",
        ];
        for line in lines {
            let Comment { verdicts, own } = Comment::read(&format!("Mine\n{line}\n")).expect(line);
            assert_eq!((verdicts.to_string().as_str(), own.as_str()), (line, "Mine\n"));
            assert!(Comment::read(&format!("{line} I agree.")).is_none(), "{line}");
        }
        assert!(
            matches!(read_label("blunder"), Message::Keyed { key, .. } if key == "label-blunder")
        );
    }
}
