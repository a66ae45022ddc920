//! Piskvork's `.psq`: a header, one `x,y,milliseconds` line for each move, then names and a status.

use super::Record;
use super::draft::{Draft, Entry, excerpt, rule_called};
use crate::game::{Color, Size};
use anyhow::{Context, Result, bail, ensure};
use std::time::Duration;

const MAGIC: &str = "Piskvorky";

/// A line that is not blank, and its number.
type Line<'a> = (usize, &'a str);

pub fn recognises(text: &str) -> bool {
    text.trim_start().get(..MAGIC.len()).is_some_and(|start| start.eq_ignore_ascii_case(MAGIC))
}

pub fn read(text: &str) -> Result<Draft> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let lines: Vec<Line> = lines.collect();
    let (&(number, header), body) = lines.split_first().context("the file is empty")?;
    let (size, second_slot_starts) =
        read_header(header).with_context(|| format!("line {number}"))?;

    let (moves, trailer) = body.split_at(body.iter().take_while(|line| is_move(line.1)).count());
    let mut draft = Draft { size: Some(size), ..Draft::default() };
    read_moves(moves, size, &mut draft)?;
    check_ending(moves, trailer, text.ends_with('\n'))?;
    if !read_trailer(trailer, &mut draft)? {
        let last = body.last().map_or(number, |line| line.0);
        draft.warnings.push(format!("no status follows line {last}, so the file may be cut off"));
    }
    if second_slot_starts {
        draft.players.reverse();
    }
    Ok(draft)
}

/// Reads `Piskvorky 15x15, 11:11, 0`: the size, two levels, and which player's slot has Black.
fn read_header(header: &str) -> Result<(Size, bool)> {
    match numbers(&header[MAGIC.len()..], &['x', 'X', ',', ':']).as_deref() {
        Some(&[width, height, _, _, slot]) => Ok((Size::new(width, height)?, slot == 1)),
        _ => bail!("{} is not a header such as \"{MAGIC} 15x15, 11:11, 0\"", excerpt(header)),
    }
}

fn numbers(text: &str, separators: &[char]) -> Option<Vec<i64>> {
    text.split(separators).map(|field| field.trim().parse().ok()).collect()
}

fn is_move(line: &str) -> bool {
    numbers(line, &[',']).is_some_and(|fields| matches!(fields.len(), 2 | 3))
}

/// Whether a line starts as moves and statuses do, and as names do not.
fn starts_with_number(line: &str) -> bool {
    line.split(',').next().is_some_and(|field| field.trim().parse::<i64>().is_ok())
}

fn read_moves(lines: &[Line], size: Size, draft: &mut Draft) -> Result<()> {
    for (number, &(line, text)) in (1..).zip(lines) {
        let fields = numbers(text, &[',']).unwrap_or_default();
        let point = size.point(fields[0].saturating_sub(1), fields[1].saturating_sub(1));
        let point = point.with_context(|| {
            format!("line {line}, move {number}: {} is off the {size} board", excerpt(text))
        })?;
        draft.moves.push(Entry { point, line });
        let milliseconds = fields.get(2).and_then(|&time| u64::try_from(time).ok());
        draft.times.push(Duration::from_millis(milliseconds.unwrap_or(0)));
    }
    match draft.times.iter().position(|time| !time.is_zero()) {
        Some(first_timed) => draft.opening = first_timed,
        None => draft.times.clear(),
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
        Some((line, text)) => bail!("line {line}: the file is cut off at {}", excerpt(text)),
        None => Ok(()),
    }
}

/// Reads the names, the status and Gomocup's `result,league`. Returns whether a status is there.
fn read_trailer(lines: &[Line], draft: &mut Draft) -> Result<bool> {
    let status = lines.iter().position(|(_, text)| text.parse::<i64>().is_ok());
    let (names, rest) = lines.split_at(status.unwrap_or(lines.len()));
    if let Some((line, text)) = lines.first() {
        let damaged = names.iter().any(|(_, text)| starts_with_number(text))
            || rest.iter().skip(1).any(|(_, text)| text.matches(',').count() == 2 && is_move(text));
        ensure!(!damaged, "line {line}: {} is not a move such as 8,8,0", excerpt(text));
    }
    if let [(_, black), (_, white)] = names {
        draft.players = [black, white].map(|name| name.to_string());
    }
    draft.rule = rest.get(1).and_then(|(_, text)| rule_called(text.split_once(',')?.1));
    Ok(status.is_some())
}

impl Record {
    /// The game as Gomocup's judge writes it. Piskvork ignores the last line, whose league name
    /// is the format's only place for the rule.
    pub fn to_psq(&self) -> String {
        let mut lines = vec![format!("{MAGIC} {}, 11:11, 0", self.game.size())];
        lines.extend(self.game.moves().iter().enumerate().map(|(ply, point)| {
            format!("{},{},{}", point.x + 1, point.y + 1, self.milliseconds(ply).unwrap_or(0))
        }));
        lines.extend(Color::BOTH.map(|color| name_line(self.player(color), color)));
        lines.push("-1".to_owned());
        lines.push(format!("{},{}", self.result_code(), self.game.rule()));
        lines.join("\r\n") + "\r\n"
    }

    /// 1 if the player who moved first after the opening won, 2 if the other did, else 0.
    fn result_code(&self) -> u8 {
        match self.verdict.as_ref().and_then(|verdict| verdict.winner) {
            Some(winner) if winner == Color::to_move_after(self.opening) => 1,
            Some(_) => 2,
            None => 0,
        }
    }
}

/// A name as one line that cannot be taken for a move or a status.
fn name_line(name: &str, color: Color) -> String {
    match name.replace(char::is_control, " ").trim() {
        "" => color.to_string(),
        name if starts_with_number(name) => format!("_{name}"),
        name => name.to_owned(),
    }
}
