//! A preparation as a table, and as a tree of variations.

use super::{Fourth, Preparation};
use crate::game::Color;
use crate::opening::OpeningRule;
use crate::record::{Record, Step, Tree};
use crate::study::percent;
use std::fmt;

impl Preparation {
    /// Each fourth move with its verdict, and below it the fifth moves with their win chances.
    pub fn to_record(&self) -> Record {
        let mut record = Record::from(&self.start);
        record.opening.rule = self.rule.to_string();
        let tree = &mut record.tree;
        let third = tree.main_line().last().unwrap_or(Tree::ROOT);
        for fourth in &self.fourths {
            let (count, side) = (self.count(fourth), self.side_to_take(fourth));
            tree.notes_mut(third).labels.push((fourth.point, count.clone()));
            let node = tree.add(third, Step::Move(Color::White, fourth.point.into()));
            tree.notes_mut(node).say(&format!("Playable fifth moves: {count}. Take {side}."));
            for (rank, &(point, score)) in (1..).zip(&fourth.fifths) {
                tree.notes_mut(node).labels.push((point, format!("{rank}")));
                let fifth = tree.add(node, Step::Move(Color::Black, point.into()));
                tree.notes_mut(fifth).say(&format!("Black: {score}, {}", percent(score)));
            }
        }
        record
    }

    /// The search looks no further than the most offers that can be due.
    fn count(&self, fourth: &Fourth) -> String {
        let playable = self.playable(fourth);
        format!("{playable}{}", if playable == self.most_offers() { "+" } else { "" })
    }

    fn side_to_take(&self, fourth: &Fourth) -> String {
        match (self.playable(fourth), self.rule) {
            (all, _) if all == self.most_offers() => "Black".to_owned(),
            (0, _) | (_, OpeningRule::Rif) => "White".to_owned(),
            // Too few to offer, so move 5 is placed to be even, and a swap follows it.
            (_, OpeningRule::Taraguchi(_)) => "either".to_owned(),
            (playable, _) => format!("Black up to {playable}"),
        }
    }
}

impl fmt::Display for Preparation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let notation = self.start.notation();
        let (moves, least) = (notation.names(self.start.moves()), self.playable_chance * 100.0);
        writeln!(
            f,
            "{} under {}: {} fourth moves.",
            moves.join(" "),
            self.rule,
            self.fourths.len()
        )?;
        writeln!(f, "A fifth move is playable if Black's win chance is {least:.0}% or more.\n")?;
        writeln!(f, "Fourth  Playable  Take            Best  Playable fifth moves, or the best")?;
        for fourth in &self.fourths {
            let shown = fourth.fifths.iter().take(self.playable(fourth).max(1));
            let fifths =
                shown.map(|&(point, _)| notation.name(point)).collect::<Vec<_>>().join(" ");
            let (name, count) = (notation.name(fourth.point), self.count(fourth));
            let (side, best) = (self.side_to_take(fourth), percent(fourth.fifths[0].1));
            writeln!(f, "{name:<6}  {count:>8}  {side:<14}  {best:>4}  {fifths}")?;
        }
        Ok(())
    }
}
