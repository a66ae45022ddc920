//! From `.psq` to a game.

use super::{MAGIC, PERSON, starts_like_move};
use crate::game::{Color, Point, Size};
use crate::message::message;
use crate::record::Verdict;
use crate::record::draft::{Draft, rule_called};
use crate::text::{Place, quote};
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;
use std::time::Duration;

/// Piskvork's status when the side to move has run out of time.
const TIMED_OUT: &str = "15";

/// Far more than the largest board has points.
const MAX_LINES: usize = 100_000;

/// A line that is not blank, and where it is.
type Line<'a> = (Place, &'a str);

pub fn recognises(text: &str) -> bool {
    text.get(..MAGIC.len()).is_some_and(|start| start.eq_ignore_ascii_case(MAGIC))
}

pub fn read(text: &str, file_name: Option<&Path>) -> Result<Draft> {
    let lines = (1..).map(Place::Line).zip(text.lines().map(str::trim));
    let lines: Vec<Line> = lines.filter(|(_, line)| !line.is_empty()).take(MAX_LINES + 1).collect();
    if let Some((place, _)) = lines.get(MAX_LINES) {
        bail!("{place}: the file is over the limit of {MAX_LINES} lines");
    }
    let (&(start, header), body) = lines.split_first().context("the file is empty")?;
    let (size, second_slot_starts) = read_header(header).context(start)?;
    let (moves, rest) = body.split_at(body.iter().take_while(|line| is_move(line.1)).count());
    check_ending(moves, rest, text.ends_with('\n'))?;
    let trailer = Trailer::read(rest)?;

    let mut draft = Draft::new(start);
    draft.size = Some(size);
    draft.rule = trailer.judgement.and_then(|(_, league)| rule_called(league));
    draft.record.players = trailer.names.map(player_name);
    if second_slot_starts {
        draft.record.players.reverse();
    }
    let is_decided = matches!(trailer.judgement, Some(("1" | "2", _)));
    let has_illegal_end = is_decided && ends_illegally(moves, size);
    read_moves(&moves[..moves.len() - usize::from(has_illegal_end)], size, &mut draft)?;
    if let Some(&(place, text)) = moves.last().filter(|_| has_illegal_end) {
        draft.doubt(place, format_args!("{} is on a stone: it lost, and is left out", quote(text)));
    }
    for (place, text) in &trailer.strays {
        draft.doubt(*place, format_args!("{} is no move or name, and is left out", quote(text)));
    }
    let first = Color::to_move_after(draft.record.opening.length);
    let reason = if has_illegal_end { "illegal move" } else { "" };
    draft.record.verdict = trailer
        .winner(first, file_name.and_then(winner_in_name))
        .map(|winner| Verdict::new(winner, reason));
    if trailer.status == Some(TIMED_OUT) {
        let last_mover = !Color::to_move_after(draft.length());
        draft.record.verdict = Some(Verdict::new(Some(last_mover), "time"));
    }
    if trailer.status.is_none() {
        let last = body.last().map_or(start, |line| line.0);
        draft.doubt(
            last,
            message!("doubt-no-status", "no status follows, so the file may be cut off"),
        );
    }
    Ok(draft)
}

/// Reads `Piskvorky 15x15, 11:11, 0`: the size, two levels, and which player's slot has Black.
fn read_header(header: &str) -> Result<(Size, bool)> {
    let fields = header.get(MAGIC.len()..).and_then(|rest| numbers(rest, &['x', 'X', ',', ':']));
    match fields.as_deref() {
        Some(&[width, height, _, _, slot]) => Ok((Size::new(width, height)?, slot == 1)),
        _ => bail!("{} is not a header such as \"{MAGIC} 15x15, 11:11, 0\"", quote(header)),
    }
}

fn numbers(text: &str, separators: &[char]) -> Option<Vec<i64>> {
    text.split(separators).map(|field| field.trim().parse().ok()).collect()
}

fn is_move(line: &str) -> bool {
    numbers(line, &[',']).is_some_and(|fields| matches!(fields.len(), 2 | 3))
}

fn point_of(line: &str, size: Size) -> Option<Point> {
    let fields = numbers(line, &[','])?;
    size.point(fields.first()?.saturating_sub(1), fields.get(1)?.saturating_sub(1))
}

fn time_of(line: &str) -> Duration {
    let milliseconds = line.split(',').nth(2).and_then(|time| time.trim().parse().ok());
    Duration::from_millis(milliseconds.unwrap_or(0))
}

/// The judge keeps the move with which an engine forfeited by playing on a stone.
fn ends_illegally(moves: &[Line], size: Size) -> bool {
    let mut points = moves.iter().rev().map(|line| point_of(line.1, size));
    points.next().flatten().is_some_and(|last| points.any(|point| point == Some(last)))
}

/// The stones of a set opening come first, and have no time.
fn read_moves(lines: &[Line], size: Size, draft: &mut Draft) -> Result<()> {
    let first_timed = lines.iter().position(|line| !time_of(line.1).is_zero());
    draft.record.opening.length = first_timed.unwrap_or(0);
    for &(place, text) in lines {
        let point = point_of(text, size).with_context(|| {
            format!("{}: {} is off the {size} board", draft.next_move_at(place), quote(text))
        })?;
        let node = draft.push(point.into(), place)?;
        draft.record.tree.notes_mut(node).time = first_timed.map(|_| time_of(text));
    }
    Ok(())
}

/// Refuses a file that stops inside a move, whose remains may pass for another move or a status.
fn check_ending(moves: &[Line], trailer: &[Line], ends_with_newline: bool) -> Result<()> {
    let fields = |text: &str| text.split(',').count();
    let torn = match (moves, trailer) {
        _ if ends_with_newline => None,
        ([.., before, last], []) if fields(last.1) < fields(before.1) => Some(last),
        (_, [last]) if last.1.starts_with(|c| matches!(c, '1'..='9')) => Some(last),
        _ => None,
    };
    match torn {
        Some((place, text)) => bail!("{place}: the file is cut off at {}", quote(text)),
        None => Ok(()),
    }
}

/// What follows the moves.
struct Trailer<'a> {
    names: [&'a str; 2],
    status: Option<&'a str>,
    /// The result and the league.
    judgement: Option<(&'a str, &'a str)>,
    /// Lines that are none of these, and may be what is left of a move.
    strays: Vec<Line<'a>>,
}

impl<'a> Trailer<'a> {
    fn read(lines: &[Line<'a>]) -> Result<Self> {
        let is_number = |line: &Line| line.1.parse::<i64>().is_ok();
        // A name may be a number too, so the status is first sought where two names leave it.
        let after_names = lines.get(2).is_some_and(is_number).then_some(2);
        let status = after_names.or_else(|| lines.iter().position(is_number));
        let (names, rest) = lines.split_at(status.unwrap_or(lines.len()));
        if let Some((place, text)) = lines.first() {
            let is_damaged = names.iter().any(|line| starts_like_move(line.1))
                || (status != Some(2) && rest.iter().skip(1).any(is_number))
                || rest.iter().any(|(_, text)| text.matches(',').count() == 2 && is_move(text));
            ensure!(!is_damaged, "{place}: {} is not a move such as 8,8,0", quote(text));
        }
        let judgement = rest.get(1).and_then(|line| line.1.split_once(','));
        let unused = names.iter().filter(|_| names.len() != 2).chain(rest.iter().skip(2));
        Ok(Self {
            strays: unused
                .filter(|line| line.1.contains(|c: char| c.is_ascii_digit()))
                .copied()
                .collect(),
            names: if let [black, white] = names { [black.1, white.1] } else { [""; 2] },
            status: rest.first().map(|line| line.1),
            judgement: judgement.map(|(result, league)| (result.trim(), league)),
        })
    }

    /// The winner, or `Some(None)` for a draw. `first` is only a guess, since an engine that
    /// answers at once lengthens the opening, so the winner in the file's name outranks it.
    fn winner(&self, first: Color, named: Option<Color>) -> Option<Option<Color>> {
        match self.judgement?.0 {
            "1" => Some(named.or(Some(first))),
            "2" => Some(named.or(Some(!first))),
            // The first release of `pentad play` wrote 0 for an unfinished game, and this name.
            "0" if !self.names.contains(&"You") => Some(None),
            _ => None,
        }
    }
}

/// The judge names a file `opening_A_B_winner`, where the winner is 1 for Black and 2 for White.
fn winner_in_name(path: &Path) -> Option<Color> {
    match numbers(path.file_stem()?.to_str()?, &['_'])?[..] {
        [_, _, _, 1] => Some(Color::Black),
        [_, _, _, 2] => Some(Color::White),
        _ => None,
    }
}

/// Piskvork calls people `homo-1` and `homo-2`, which are no names.
fn player_name(line: &str) -> String {
    match line.strip_prefix(PERSON) {
        Some("1" | "2") => String::new(),
        name => name.unwrap_or(line).to_owned(),
    }
}
