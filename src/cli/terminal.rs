//! Boards and lines of play in text: wood and stones on a colour terminal, `X` and `O` elsewhere.

use crate::game::{Cell, Color, Point};
use crate::record::{Move, Notation, Variation};
use console::style;

const WOOD: u8 = 179;
const GRID: u8 = 94;
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const RED: u8 = 160;
const BLUE: u8 = 26;

/// The most moves of a line that fit a terminal's row beside its figures.
const SHOWN_MOVES: usize = 12;

pub fn abridged(moves: &[Move], notation: Notation) -> String {
    let shown = notation.names(&moves[..moves.len().min(SHOWN_MOVES)]).join(" ");
    if moves.len() > SHOWN_MOVES { shown + " …" } else { shown }
}

/// A diagram with nothing beside it.
pub fn bare_diagram(game: &Variation, marks: &[(Point, char)]) -> String {
    diagram(game, marks).iter().map(|row| format!("{}\n", row.trim_end())).collect()
}

/// The rows of a diagram, all equally wide. The last move stands in brackets, forbidden points
/// show as `#`, and each mark replaces an empty point.
pub fn diagram(game: &Variation, marks: &[(Point, char)]) -> Vec<String> {
    let diagram = Diagram { game, marks, forbidden: game.forbidden_points() };
    let rows = (0..game.size().height()).map(|y| diagram.row(y));
    [diagram.letters()].into_iter().chain(rows).collect()
}

/// A stone as the diagram shows it.
pub fn stone(color: Color) -> String {
    match (color, console::colors_enabled()) {
        (Color::Black, true) => paint("●", BLACK),
        (Color::White, true) => paint("●", WHITE),
        (Color::Black, false) => "X".to_owned(),
        (Color::White, false) => "O".to_owned(),
    }
}

/// A stone with some board around it, so that it shows on any background.
pub fn swatch(color: Color) -> String {
    format!("{0}{1}{0}", paint(" ", GRID), stone(color))
}

fn paint(text: &str, ink: u8) -> String {
    style(text).color256(ink).on_color256(WOOD).to_string()
}

struct Diagram<'a> {
    game: &'a Variation,
    marks: &'a [(Point, char)],
    forbidden: Vec<Point>,
}

impl Diagram<'_> {
    /// Columns past `z` have two letters, and so need a wider cell.
    fn padding(&self) -> &'static str {
        if self.game.size().width() > 26 { " " } else { "" }
    }

    fn letters(&self) -> String {
        let width = 2 + self.padding().len();
        let letter = |x| format!("{:>width$}", Point::new(x, 0).to_string().trim_end_matches('1'));
        let letters: String = (0..self.game.size().width()).map(letter).collect();
        paint(&format!("   {letters}    "), BLACK)
    }

    fn row(&self, y: u8) -> String {
        let width = self.game.size().width();
        let last = self.game.moves().last().and_then(|last| last.point());
        let last = last.filter(|last| last.y == y).map(|last| last.x);
        let gap_before = |x: u8| match last {
            Some(last) if x == last => paint(&format!("{}[", self.padding()), RED),
            Some(last) if x == last + 1 => paint(&format!("]{}", self.padding()), RED),
            _ => paint(&format!(" {}", self.padding()), GRID),
        };
        let cells: String =
            (0..width).map(|x| gap_before(x) + &self.cell(Point::new(x, y))).collect();
        let number = self.game.notation().row_number(y);
        let left = paint(&format!("{number:>3}"), BLACK);
        let right = paint(&format!("{number:<0$}", 3 - self.padding().len()), BLACK);
        format!("{left}{cells}{}{right}", gap_before(width))
    }

    fn cell(&self, point: Point) -> String {
        let mark = self.marks.iter().find(|mark| mark.0 == point);
        match (self.game.board()[point], mark) {
            (Cell::Stone(color), _) => stone(color),
            (_, Some((_, symbol))) => style(symbol).color256(WHITE).on_color256(BLUE).to_string(),
            _ if self.forbidden.contains(&point) => paint("#", RED),
            _ if point == self.game.size().centre() => paint("+", GRID),
            _ => paint(if console::colors_enabled() { "·" } else { "." }, GRID),
        }
    }
}
