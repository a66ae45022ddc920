//! PlayOK's export: for each game, tags such as `[Black "name"]`, then numbered pairs of turns.
//!
//! The tags and the result name *seats*: "Black" is whoever lays the opening. A turn may be a
//! Swap2 choice, `black` or `white`, or `--` while the other seat plays twice. It is never a pass: where
//! it stands later in a game, the final five shows that the colours went on alternating.

use crate::game::{Color, Rule, Size};
use crate::message::message;
use crate::record::draft::Draft;
use crate::record::moves::mentions_move;
use crate::record::{Notation, Rows, Verdict, Warning};
use crate::text::{Place, quote};
use anyhow::{Context, Result, bail, ensure};

/// The first number of `GameType`, for exactly five with Swap2.
const GOMOKU: &str = "61";

/// The most stones that come before the choice of colours.
const SWAP2_STONES: usize = 5;

pub fn recognises(text: &str) -> bool {
    text.lines().filter(|line| !line.trim().is_empty()).take(5).any(|line| tag(line).is_some())
        || lacks_tags(text)
}

/// Whether the text is a game's turns alone: a colour is taken after three stones or five.
pub fn lacks_tags(text: &str) -> bool {
    let is_colour = |word: &&str| matches!(*word, "black" | "white");
    let words: Vec<_> = text.split_whitespace().take(2 * SWAP2_STONES + 1).collect();
    let stones = |end| words[..end].iter().filter(|word| mentions_move(word)).count();
    let stones = words.iter().position(is_colour).map(stones);
    words.first() == Some(&"1.") && matches!(stones, Some(3 | SWAP2_STONES))
}

fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().strip_prefix('[')?.strip_suffix(']')?.split_once(' ')?;
    Some((name, value.trim().strip_prefix('"')?.strip_suffix('"')?))
}

fn is_meant_as_tag(line: &str) -> bool {
    line.starts_with('[') && line.contains('"')
}

/// Whether the line has a numbered pair of turns, such as `3. h8 i9`.
fn starts_turns(line: &str) -> bool {
    line.split_once('.').is_some_and(|(before, after)| {
        before.ends_with(|c: char| c.is_ascii_digit()) && mentions_move(after)
    })
}

pub fn read(text: &str) -> impl Iterator<Item = Result<Draft>> {
    let lines = (1..).map(Place::Line).zip(text.lines().map(str::trim));
    let filled = lines.filter(|(_, line)| !line.is_empty());
    // A title may come first. Moves there are a game that has lost its tags.
    let is_title = |line: &str| tag(line).is_none() && !starts_turns(line);
    let mut lines = filled.skip_while(move |(_, line)| is_title(line)).peekable();
    std::iter::from_fn(move || {
        let mut game = Game::new(lines.peek()?.0);
        let mut result = Ok(());
        while let Some((place, line)) = lines.next_if(|(_, line)| is_meant_as_tag(line)) {
            result = result.and_then(|()| game.draft.count_note(place));
            result = result.and_then(|()| game.read_tag(line).context(place));
        }
        while let Some((place, line)) =
            lines.next_if(|line| !is_meant_as_tag(line.1) && !game.is_closed)
        {
            let mut words = line.split_whitespace();
            game.last_line = place;
            result = result.and_then(|()| words.try_for_each(|word| game.read_turn(word, place)));
        }
        Some(result.map(|()| game.finish()))
    })
}

struct Game<'a> {
    draft: Draft,
    ratings: [&'a str; 2],
    scores: &'a str,
    /// The colour that the first seat ends up with.
    first_seat: Color,
    turns: usize,
    is_closed: bool,
    /// Whether the turns' numbers have been found not to fit them.
    has_gap: bool,
    last_line: Place,
}

impl<'a> Game<'a> {
    fn new(start: Place) -> Self {
        let draft = Draft::new(start);
        Self {
            draft,
            ratings: [""; 2],
            scores: "",
            first_seat: Color::Black,
            turns: 0,
            is_closed: false,
            has_gap: false,
            last_line: start,
        }
    }

    fn read_tag(&mut self, line: &'a str) -> Result<()> {
        let Some((name, value)) = tag(line) else {
            bail!("{} is not a tag such as [Result \"1-0\"]", quote(line));
        };
        let draft = &mut self.draft;
        match name.to_ascii_lowercase().as_str() {
            "black" => draft.record.players[0] = value.to_owned(),
            "white" => draft.record.players[1] = value.to_owned(),
            "blackelo" => self.ratings[0] = value,
            "whiteelo" => self.ratings[1] = value,
            "result" => self.scores = value,
            "event" => draft.describe("EV", value),
            "site" => draft.describe("PC", value),
            "round" => draft.describe("RO", value),
            "date" => draft.describe("DT", &value.replace('.', "-")),
            "timecontrol" => draft.describe("TM", value),
            "gametype" => {
                let mut fields = value.split(',').map(str::trim);
                draft.rule = (fields.next() == Some(GOMOKU)).then_some(Rule::Standard);
                if draft.rule.is_none() {
                    draft.warn(Warning::Doubt(message!(
                        "doubt-game-type",
                        "the GameType {name} is unknown",
                        name = quote(value)
                    )));
                }
                let side = fields.next().and_then(|side| side.parse().ok());
                draft.size = side.map(Size::square).transpose()?;
            }
            _ => {}
        }
        Ok(())
    }

    fn read_turn(&mut self, word: &'a str, place: Place) -> Result<()> {
        if word == "*" || Verdict::from_scores(word, Color::Black).is_some() {
            (self.scores, self.is_closed) = (word, true);
            return Ok(());
        }
        let numbered = word.split_once('.').and_then(|(n, rest)| Some((n.parse().ok()?, rest)));
        let (number, word): (Option<usize>, _) =
            numbered.map_or((None, word), |(n, w)| (Some(n), w));
        ensure!(!self.is_closed, "{}: a move follows the result", self.draft.next_move_at(place));
        if let Some(number) = number.filter(|&number| number != self.turns / 2 + 1 && !self.has_gap)
        {
            self.has_gap = true;
            self.draft.doubt(place, format_args!("a move is missing or too many before {number}."));
        }
        let notation = Notation::new(Rows::Bottom, *self.draft.size.get_or_insert(Size::STANDARD));
        match word.to_ascii_lowercase().as_str() {
            "" => return Ok(()),
            "--" => {}
            "black" => self.choose(Color::Black),
            "white" => self.choose(Color::White),
            name => {
                let played = notation.parse(name).with_context(|| {
                    format!(
                        "{}: {} is not a move such as h8",
                        self.draft.next_move_at(place),
                        quote(word)
                    )
                })?;
                self.draft.push(played, place)?;
            }
        }
        self.turns += 1;
        Ok(())
    }

    fn choose(&mut self, color: Color) {
        self.first_seat = if self.turns.is_multiple_of(2) { color } else { !color };
        let length = self.draft.length();
        let opening = &mut self.draft.record.opening;
        (opening.length, opening.rule) = (length, "Swap2".to_owned());
        opening.swaps = color.to_string().to_lowercase();
    }

    fn finish(mut self) -> Draft {
        if self.first_seat == Color::White {
            self.draft.record.players.reverse();
            self.ratings.reverse();
        }
        self.draft.describe("BR", self.ratings[0]);
        self.draft.describe("WR", self.ratings[1]);
        self.draft.record.verdict = Verdict::from_scores(self.scores, self.first_seat);
        if !self.is_closed {
            let doubt = message!(
                "doubt-no-result",
                "no result follows the moves, so the file may be cut off"
            );
            self.draft.doubt(self.last_line, doubt);
        }
        self.draft
    }
}
