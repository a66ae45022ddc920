//! The board, with the state of the game beside it.

use crate::book::opening_name;
use crate::cli::terminal::{diagram, swatch};
use crate::game::{Color, Point};
use crate::opening::Opening;
use crate::record::Variation;
use crate::study::play::EngineGame;
use console::{Term, style};
use std::io::{self, Write};

const MOVE_ROWS: usize = 8;

/// Draws over the last picture on a terminal, and after it elsewhere.
pub fn draw(game: &EngineGame, hint: &[Point]) -> io::Result<()> {
    let offers = game.pending_opening().map_or(&[][..], Opening::offers);
    let marked = |points: &[Point], mark| points.iter().map(|&at| (at, mark)).collect::<Vec<_>>();
    let marks = [marked(hint, '*'), marked(offers, '?')].concat();
    let mut panel = panel(game).into_iter();
    let board = diagram(game.line(), &marks);
    let blank = " ".repeat(console::measure_text_width(&board[0]));
    let mut rows: Vec<_> =
        board.iter().map(|row| format!("{row}  {}", panel.next().unwrap_or_default())).collect();
    rows.extend(panel.map(|rest| format!("{blank}  {rest}")));

    let mut terminal = Term::stdout();
    if terminal.is_term() {
        terminal.clear_screen()?;
    } else {
        writeln!(terminal)?;
    }
    rows.iter().try_for_each(|row| writeln!(terminal, "{}", row.trim_end()))
}

fn panel(played: &EngineGame) -> Vec<String> {
    let (game, names) = (played.line(), played.players());
    let opening_rule = played.opening().map(|opening| format!(", {}", opening.rule()));
    let title = format!("{} {}{}", game.rule(), game.size(), opening_rule.unwrap_or_default());
    let mut panel = vec![style(title).bold().to_string()];
    panel.extend(Color::BOTH.map(|color| format!("{} {}", swatch(color), names[color as usize])));
    let opening = game.to_game().as_ref().and_then(opening_name);
    panel.push(opening.map(|name| format!("Opening: {name}")).unwrap_or_default());
    panel.extend(recent_moves(game));
    let has_fouls = !game.forbidden_points().is_empty();
    let legend = has_fouls.then(|| format!("{} forbidden for Black", style("#").red()));
    panel.push(legend.unwrap_or_default());
    panel.push(style("undo hint save help quit").dim().to_string());
    panel
}

/// Always as many rows, so that nothing below them moves.
fn recent_moves(game: &Variation) -> Vec<String> {
    let numbered = |(number, point)| format!("{number:>3}. {point:<4}");
    let moves: Vec<_> = (1..).zip(game.notation().names(game.moves())).map(numbered).collect();
    let mut rows: Vec<_> = moves.chunks(2).map(|pair| pair.join(" ")).collect();
    rows.drain(..rows.len().saturating_sub(MOVE_ROWS));
    rows.resize(MOVE_ROWS, String::new());
    rows
}
