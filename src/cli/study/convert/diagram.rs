//! `pentad convert` to a picture.

use super::png::Png;
use crate::cli::study::input::{explain, warn_of};
use crate::cli::warn;
use crate::files::replace;
use crate::record::{Source, Tree};
use crate::study::count_moves;
use crate::study::diagram::Diagram;
use anyhow::{Result, anyhow, ensure};
use clap::Args;
use std::path::Path;

#[derive(Clone, Copy)]
pub enum Picture {
    Svg,
    Png,
}

impl Picture {
    pub fn for_writing(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            _ => None,
        }
    }
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "A diagram")]
pub struct Drawing {
    /// Draw the position after the first N moves [default: all]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// Leave the stones before move N plain
    #[arg(long, value_name = "N")]
    number_from: Option<usize>,
    /// Leave all stones plain, as for a puzzle
    #[arg(long, conflicts_with = "number_from")]
    no_numbers: bool,
}

impl Drawing {
    /// Draws the chosen line of the chosen game, and says which position that was.
    pub fn write(&self, source: &Source, picture: Picture, output: &Path) -> Result<String> {
        let game = source.chosen_game()?;
        warn_of(&game);
        game.check_tree().map_err(|error| anyhow!(explain(&error)))?;
        let tree = &game.record.tree;
        let length = tree.main_moves().count();
        let ply = self.ply.unwrap_or(length);
        ensure!(ply <= length, "--ply {ply} is past the end: the game has {}", count_moves(length));
        // Just before the next move, so that stones set up after this one are there.
        let next = tree.main_moves().nth(ply).and_then(|(next, _)| tree.parent(next));
        let node = next.unwrap_or_else(|| tree.end_of(Tree::ROOT));

        let mut diagram = Diagram::new(&game.record.line_to(node).0, ply);
        diagram.annotate(tree.notes(node));
        diagram.number_from((!self.no_numbers).then(|| self.number_from.unwrap_or(1)));
        let svg = diagram.to_string();
        match picture {
            Picture::Svg => replace(output, svg)?,
            Picture::Png => {
                let Png { bytes, lacks_letters } = Png::of(&svg)?;
                replace(output, bytes)?;
                if lacks_letters {
                    warn("no installed font has all the labels' letters: an .svg keeps them");
                }
            }
        }
        Ok(format!("the position after {}", count_moves(ply)))
    }
}
