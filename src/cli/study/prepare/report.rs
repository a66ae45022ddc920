//! A preparation as tables.

use crate::record::Notation;
use crate::study::preparation::{Fifth, Fourth};
use crate::study::{Preparation, percent};
use std::fmt;

pub struct Text<'a>(pub &'a Preparation);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Preparation { rule, start, .. } = self.0;
        let (notation, fourths) = (start.notation(), self.0.fourths());
        let (moves, count) = (notation.names(start.moves()).join(" "), fourths.len());
        writeln!(
            f,
            "{moves} under {rule}: {count} fourth move{}.",
            if count == 1 { "" } else { "s" }
        )?;
        match self.0.most_offers() {
            Some(_) => self.write_offers(f, &fourths)?,
            None => self.write_swap2(f, &fourths)?,
        }
        write_even_lines(f, &fourths, notation)
    }
}

impl Text<'_> {
    fn write_offers(&self, f: &mut fmt::Formatter, fourths: &[Fourth]) -> fmt::Result {
        let (notation, least) = (self.0.start.notation(), self.0.playable_chance * 100.0);
        writeln!(f, "A fifth move is playable if Black's win chance is {least:.0}% or more.\n")?;
        writeln!(f, "Fourth  Playable  Take            Best  Playable fifth moves, or the best")?;
        for Fourth { point, playable, take, fifths } in fourths {
            let playable = playable.unwrap_or(0);
            let shown = fifths.iter().take(playable.max(1)).map(|fifth| notation.name(fifth.point));
            let (name, count) = (notation.name(*point), self.0.count_label(playable));
            let (best, shown) = (percent(fifths[0].score), shown.collect::<Vec<_>>().join(" "));
            writeln!(f, "{name:<6}  {count:>8}  {take:<14}  {best:>4}  {shown}")?;
        }
        Ok(())
    }

    fn write_swap2(&self, f: &mut fmt::Formatter, fourths: &[Fourth]) -> fmt::Result {
        let notation = self.0.start.notation();
        if let [strongest, _, ..] = fourths {
            let (name, take) = (notation.name(strongest.point), strongest.take);
            writeln!(
                f,
                "The strongest is {name}, so the second player takes {take}, or adds an even line."
            )?;
        }
        writeln!(
            f,
            "The game is {}.\n\nFourth  Take   Best  Black's best fifth move",
            self.0.start.rule()
        )?;
        for Fourth { point, take, fifths, .. } in fourths {
            let (name, best) = (notation.name(*point), percent(fifths[0].score));
            writeln!(f, "{name:<6}  {take:<5}  {best:>4}  {}", notation.name(fifths[0].point))?;
        }
        Ok(())
    }
}

fn write_even_lines(f: &mut fmt::Formatter, fourths: &[Fourth], notation: Notation) -> fmt::Result {
    let lines = fourths.iter().flat_map(|fourth| fourth.fifths.iter().map(|it| (fourth.point, it)));
    let mut lines = lines.filter(|(_, fifth)| !fifth.answers.is_empty()).peekable();
    if lines.peek().is_none() {
        return writeln!(f, "\nNo even fifth move was found.");
    }
    let [least, most] = [Preparation::EVEN.start(), Preparation::EVEN.end()].map(|it| it * 100.0);
    writeln!(f, "\nEven lines, in which a fifth move gives Black {least:.0}% to {most:.0}%.\n")?;
    writeln!(f, "Fourth  Fifth  Black  White's best answers, with Black's chance after each")?;
    for (fourth, Fifth { point, score, answers }) in lines {
        let answers =
            answers.iter().map(|&(at, score)| format!("{} {}", notation.name(at), percent(score)));
        let (fourth, fifth) = (notation.name(fourth), notation.name(*point));
        let (chance, answers) = (percent(*score), answers.collect::<Vec<_>>().join(", "));
        writeln!(f, "{fourth:<6}  {fifth:<5}  {chance:>5}  {answers}")?;
    }
    Ok(())
}
