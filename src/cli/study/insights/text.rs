//! The gist of the insights, for a terminal.

use crate::study::insights::{Insights, Tally, percent};
use crate::text::printable;
use std::borrow::Cow;
use std::fmt;

const SHOWN_OPENINGS: usize = 5;
const SHOWN_LESSONS: usize = 5;

pub struct Text<'a> {
    pub insights: &'a Insights,
    pub files: &'a [Cow<'a, str>],
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Insights { player, tally, black, white, openings, decisions, .. } = self.insights;
        let Insights { tactics, phases, lessons, .. } = self.insights;
        let player = printable(player).to_string();
        writeln!(f, "{player:<38} Games    Won  Drawn   Lost  Score")?;
        let colors = [("All games", tally), ("As Black", black), ("As White", white)];
        let colors = colors.map(|(name, tally)| (name.to_owned(), tally));
        let decisions = decisions.iter().map(|it| (it.decision.to_string(), &it.tally));
        let openings = openings
            .iter()
            .take(SHOWN_OPENINGS)
            .map(|it| (format!("Opening {}", it.name.unwrap_or(&it.moves)), &it.tally));
        for (name, tally) in colors.into_iter().chain(decisions).chain(openings) {
            let Tally { games, wins, draws, losses, score, .. } = tally;
            let score = score.map_or("-".to_owned(), percent);
            writeln!(f, "{name:<37}{games:>7}{wins:>7}{draws:>7}{losses:>7}{score:>7}")?;
        }
        writeln!(f, "\n{:<38} Found  Unproved  Missed", "Moves with")?;
        for it in tactics {
            writeln!(f, "{:<37}{:>7}{:>10}{:>8}", it.title, it.found, it.unproved, it.missed)?;
        }
        let phases = phases.iter().filter(|it| it.losses > 0);
        let phases: Vec<_> = phases.map(|it| format!("{}: {}.", it.phase, it.losses)).collect();
        if !phases.is_empty() {
            writeln!(f, "\nWhere the losses came. {}", phases.join(" "))?;
        }
        if !lessons.is_empty() {
            writeln!(f, "\nLook first at:")?;
        }
        for lesson in lessons.iter().take(SHOWN_LESSONS) {
            let file = (self.files.len() > 1).then(|| format!(" of {}", self.files[lesson.file]));
            let (game, opponent) = (lesson.game, &lesson.opponent);
            let result = lesson.result.unwrap_or("unfinished");
            let heading =
                format!("Game {game}{}, against {opponent}, {result}", file.unwrap_or_default());
            writeln!(f, "{}", printable(&heading))?;
            for it in &lesson.lapses {
                writeln!(
                    f,
                    "    {}. {}: {}. Better: {}",
                    it.number, it.played, it.verdict, it.better[0]
                )?;
            }
        }
        Ok(())
    }
}
