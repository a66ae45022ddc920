//! The drawing. It has no style sheet, gradient or baseline setting, which word processors drop.

use super::{Diagram, Spot};
use crate::game::{Color, Point};
use crate::record::{Notation, Rows};
use quick_xml::escape::escape;
use std::fmt::{Display, Formatter, Result};

const CELL: i32 = 40;
const STONE_RADIUS: f32 = 18.5;
/// From the outer lines to the edge, on the sides without coordinates and with them.
const MARGIN: i32 = 26;
const LABELLED_MARGIN: i32 = 50;
/// From the outer lines to the middle of a coordinate.
const COORDINATE_GAP: i32 = 35;
/// The distance of the corners' star points from the edge.
const STAR_INSET: u8 = 3;

const WOOD: &str = "#e8c88c";
const LINE: &str = "#5b4220";
const BLACK: &str = "#151517";
const WHITE: &str = "#fff";

impl Display for Diagram {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let (right, bottom) = self.far_corner();
        let (width, height) = (right + MARGIN + LABELLED_MARGIN, bottom + MARGIN + LABELLED_MARGIN);
        let left = -LABELLED_MARGIN;
        let top = if self.rows == Rows::Top { -LABELLED_MARGIN } else { -MARGIN };
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{left} {top} {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif" text-anchor="middle">"#
        )?;
        writeln!(
            f,
            r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{WOOD}"/>"#
        )?;
        self.draw_grid(f)?;
        self.draw_coordinates(f)?;
        self.spots.iter().try_for_each(|spot| spot.draw(f))?;
        // Above all stones, since a long label reaches over its neighbours.
        self.spots.iter().try_for_each(|spot| spot.draw_caption(f))?;
        writeln!(f, "</svg>")
    }
}

impl Diagram {
    fn far_corner(&self) -> (i32, i32) {
        centre(Point::new(self.size.width() - 1, self.size.height() - 1))
    }

    fn draw_grid(&self, f: &mut Formatter) -> Result {
        let (right, bottom) = self.far_corner();
        write!(f, r#"<path stroke="{LINE}" d=""#)?;
        (CELL..right).step_by(CELL as usize).try_for_each(|x| write!(f, "M{x} 0V{bottom}"))?;
        (CELL..bottom).step_by(CELL as usize).try_for_each(|y| write!(f, "M0 {y}H{right}"))?;
        writeln!(f, r#""/>"#)?;
        writeln!(
            f,
            r#"<rect width="{right}" height="{bottom}" fill="none" stroke="{LINE}" stroke-width="2"/>"#
        )?;
        for (x, y) in self.star_points().map(centre) {
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="3.6" fill="{LINE}"/>"#)?;
        }
        Ok(())
    }

    fn star_points(&self) -> impl Iterator<Item = Point> {
        let (width, height) = (self.size.width(), self.size.height());
        let has_corners = width.min(height) >= 13;
        let insets = |side: u8| [STAR_INSET, side - 1 - STAR_INSET];
        let corners = insets(width).map(|x| insets(height).map(|y| Point::new(x, y)));
        let corners = corners.into_iter().flatten().filter(move |_| has_corners);
        corners.chain([Point::new(width / 2, height / 2)])
    }

    /// The letters stand beside row 1.
    fn draw_coordinates(&self, f: &mut Formatter) -> Result {
        const FONT_SIZE: f32 = 14.0;
        let letters_y = match self.rows {
            Rows::Top => -COORDINATE_GAP,
            Rows::Bottom => self.far_corner().1 + COORDINATE_GAP,
        };
        for x in 0..self.size.width() {
            let name = Point::new(x, 0).to_string();
            let letters = name.trim_end_matches(char::is_numeric);
            draw_text(f, (i32::from(x) * CELL, letters_y), FONT_SIZE, LINE, letters)?;
        }
        for y in 0..self.size.height() {
            let number = Notation::new(self.rows, self.size).row_number(y).to_string();
            draw_text(f, (-COORDINATE_GAP, i32::from(y) * CELL), FONT_SIZE, LINE, &number)?;
        }
        Ok(())
    }
}

impl Spot {
    fn draw(&self, f: &mut Formatter) -> Result {
        let (x, y) = centre(self.point);
        if let Some(color) = self.stone {
            let fill = if color == Color::Black { BLACK } else { WHITE };
            let rim = match self.is_last_move {
                true => r##"stroke="#2b7de9" stroke-width="3.4""##.to_owned(),
                false => format!(r#"stroke="{BLACK}""#),
            };
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{STONE_RADIUS}" fill="{fill}" {rim}/>"#)?;
        } else if self.label.is_some() {
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="14" fill="{WOOD}"/>"#)?;
        }
        if self.is_marked {
            writeln!(
                f,
                r##"<path d="M{x} {y}m-13-13h26v26h-26z" fill="none" stroke="#e0531a" stroke-width="3"/>"##
            )?;
        }
        Ok(())
    }

    fn draw_caption(&self, f: &mut Formatter) -> Result {
        let is_on_black = self.stone == Some(Color::Black);
        let (text, ink) = match (&self.label, self.number) {
            (Some(label), _) => (label.clone(), if is_on_black { "#ffd866" } else { "#173f8f" }),
            (None, Some(number)) => (number.to_string(), if is_on_black { WHITE } else { BLACK }),
            (None, None) => return Ok(()),
        };
        draw_text(f, centre(self.point), fitting_size(&text), ink, &text)
    }
}

/// The font size at which the text fits a stone. Chinese and Japanese letters are wider.
fn fitting_size(text: &str) -> f32 {
    let digits: f32 = text.chars().map(|letter| if letter < '\u{2E80}' { 1.0 } else { 1.6 }).sum();
    (46.0 / digits).clamp(8.0, 19.0).round()
}

fn centre(point: Point) -> (i32, i32) {
    (i32::from(point.x) * CELL, i32::from(point.y) * CELL)
}

fn draw_text(f: &mut Formatter, (x, y): (i32, i32), size: f32, ink: &str, text: &str) -> Result {
    // A digit is about 0.72 of the font size tall.
    let (baseline, text) = (y as f32 + 0.36 * size, escape(text));
    writeln!(f, r#"<text x="{x}" y="{baseline:.1}" font-size="{size}" fill="{ink}">{text}</text>"#)
}
