//! What a preparation has found: as rows, as JSON, and as a tree of variations.

use super::Preparation;
use super::search::Scored;
use crate::engine::Score;
use crate::game::{Color, Point};
use crate::opening::OpeningRule;
use crate::record::{Record, RuleSource, Step, Tree};
use crate::study::json::{scored_move, with_game};
use crate::study::percent;
use serde_json::{Value, json};
use std::fmt;

/// All its scores are Black's.
pub struct Fourth {
    pub point: Point,
    /// How many of the fifth moves reach the playable chance, if the rule has offers.
    pub playable: Option<usize>,
    pub take: Take,
    /// Best first, and never empty.
    pub fifths: Vec<Fifth>,
}

pub struct Fifth {
    pub point: Point,
    pub score: Score,
    /// White's best, if the move is an even one that the rule can lead to.
    pub answers: Vec<Scored>,
}

/// The colour to choose after a fourth move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Take {
    Black,
    White,
    /// Black if no more than this number of offers is named.
    BlackUpTo(usize),
    /// Move 5 will be placed to be even, and a swap follows it.
    Either,
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::Black => "Black".to_owned(),
            Self::White => "White".to_owned(),
            Self::BlackUpTo(number) => format!("Black up to {number}"),
            Self::Either => "either".to_owned(),
        })
    }
}

impl Preparation {
    /// The fourth moves that have been searched, the strongest for White first.
    pub fn fourths(&self) -> Vec<Fourth> {
        let mut fourths: Vec<_> = self.fourths.iter().filter_map(|&at| self.fourth(at)).collect();
        fourths.sort_by_key(|fourth| (fourth.playable, fourth.fifths[0].score, fourth.point));
        fourths
    }

    fn fourth(&self, point: Point) -> Option<Fourth> {
        let found = self.found.get(&[point][..])?;
        let even = self.even_fifths(found);
        let fifth = |&(fifth, score): &Scored| {
            let answers = self.found.get(&[point, fifth][..]).filter(|_| even.contains(&fifth));
            let answers = answers.into_iter().flatten().map(|&(at, score)| (at, -score)).collect();
            Fifth { point: fifth, score, answers }
        };
        let playable =
            found.iter().filter(|(_, score)| score.win_chance() >= self.playable_chance).count();
        let take = match (playable, self.rule) {
            (0, _) => Take::White,
            (all, _) if self.most_offers().is_none_or(|most| all >= most) => Take::Black,
            (_, OpeningRule::Rif) => Take::White,
            (_, OpeningRule::Taraguchi(_)) => Take::Either,
            (playable, _) => Take::BlackUpTo(playable),
        };
        let playable = self.most_offers().map(|_| playable);
        Some(Fourth { point, playable, take, fifths: found.iter().map(fifth).collect() })
    }

    /// A count of playable moves. The search looks no further than the most offers that can be due.
    pub fn count_label(&self, playable: usize) -> String {
        format!("{playable}{}", if Some(playable) == self.most_offers() { "+" } else { "" })
    }

    pub fn to_json(&self, rule_source: RuleSource) -> Value {
        let notation = self.start.notation();
        let fifth = |Fifth { point, score, answers }: &Fifth| {
            let mut object = scored_move(*point, *score, notation);
            let answer = |&(point, score): &Scored| scored_move(point, score, notation);
            object["answers"] = answers.iter().map(answer).collect();
            object
        };
        let fourth = |fourth: &Fourth| {
            let take = match fourth.take {
                Take::Black => "black",
                Take::White => "white",
                Take::BlackUpTo(_) => "black-up-to-playable",
                Take::Either => "either",
            };
            let fifths: Vec<_> = fourth.fifths.iter().map(fifth).collect();
            json!({ "move": notation.name(fourth.point), "playable": fourth.playable, "take": take, "fifths": fifths })
        };
        let preparation = json!({
            "opening_rule": self.rule,
            "playable_chance": self.most_offers().map(|_| self.playable_chance),
            "fourths": self.fourths().iter().map(fourth).collect::<Vec<_>>(),
        });
        with_game(preparation, &self.start, rule_source)
    }

    /// Each fourth move with its verdict, and below it the moves that follow with their win chances.
    pub fn to_record(&self) -> Record {
        let mut record = Record::from(&self.start);
        record.opening.rule = self.rule.to_string();
        let tree = &mut record.tree;
        let third = tree.main_line().last().unwrap_or(Tree::ROOT);
        tree.notes_mut(third).say(&format!(
            "Prepared for {} under {}.",
            self.start.rule(),
            self.rule
        ));
        for Fourth { point, playable, take, fifths } in self.fourths() {
            let fourth = tree.add(third, Step::Move(Color::White, point.into()));
            let count = playable.map(|playable| self.count_label(playable));
            let counted = count
                .iter()
                .map(|count| format!("Playable fifth moves: {count}. "))
                .collect::<String>();
            tree.notes_mut(fourth).say(&format!("{counted}Take {take}."));
            tree.notes_mut(third)
                .labels
                .push((point, count.unwrap_or_else(|| percent(fifths[0].score))));
            let mut add_ranked = |parent, color, (point, score): Scored| {
                let labels = &mut tree.notes_mut(parent).labels;
                labels.push((point, format!("{}", labels.len() + 1)));
                let node = tree.add(parent, Step::Move(color, point.into()));
                tree.notes_mut(node).say(&format!("Black: {score}, {}", percent(score)));
                node
            };
            for Fifth { point, score, answers } in fifths {
                let fifth = add_ranked(fourth, Color::Black, (point, score));
                answers.into_iter().for_each(|answer| _ = add_ranked(fifth, Color::White, answer));
            }
        }
        record
    }
}
