//! Weaker play that errs as people do: it reads less, and misjudges what it has read.

use super::{Limits, Line, Request, Score, Settings};
use crate::random::Random;

/// The handicap at strength 0, 10 and so on. The last is where it ends, just short of full strength.
const LADDER: [Handicap; 11] = [
    Handicap { nodes: 10, misjudgement: 420 },
    Handicap { nodes: 28, misjudgement: 190 },
    Handicap { nodes: 73, misjudgement: 103 },
    Handicap { nodes: 160, misjudgement: 66 },
    Handicap { nodes: 330, misjudgement: 43 },
    Handicap { nodes: 620, misjudgement: 25 },
    Handicap { nodes: 1_150, misjudgement: 12 },
    Handicap { nodes: 3_300, misjudgement: 0 },
    Handicap { nodes: 7_700, misjudgement: 0 },
    Handicap { nodes: 20_000, misjudgement: 0 },
    Handicap { nodes: 100_000, misjudgement: 0 },
];
const RUNG: u8 = 10;
/// The moves that a misjudging player chooses among.
const CANDIDATES: usize = 4;
/// Anyone sees a five this near: their own, and the one that a four threatens.
const PLAIN_PLIES: u32 = 2;
/// A five further away only looks this good or bad, and so can be overlooked.
const DISTANT_FIVE: i32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    /// For each line that the search finds.
    nodes: u64,
    /// How far, in score points, the worth of a move is typically misjudged.
    misjudgement: u64,
}

impl Handicap {
    /// None at full strength.
    pub fn at(strength: u8) -> Option<Self> {
        (strength < Settings::FULL_STRENGTH).then(|| {
            let (rung, above) = (usize::from(strength / RUNG), u64::from(strength % RUNG));
            let (lower, upper, whole) = (LADDER[rung], LADDER[rung + 1], u64::from(RUNG));
            let blend = |lower, upper| (lower * (whole - above) + upper * above) / whole;
            Self {
                nodes: blend(lower.nodes, upper.nodes),
                misjudgement: blend(lower.misjudgement, upper.misjudgement),
            }
        })
    }

    /// The search that stands in for the one requested.
    pub fn narrow(self, request: &Request) -> Request {
        let lines = if self.misjudgement == 0 { 1 } else { CANDIDATES };
        let nodes = request.limits.nodes.unwrap_or(u64::MAX).min(self.nodes * lines as u64);
        Request {
            limits: Limits { nodes: Some(nodes), ..request.limits },
            lines,
            ..request.clone()
        }
    }

    /// The line that looks best.
    pub fn choose(self, lines: Vec<Line>, random: &mut Random) -> Option<Line> {
        let looks = |line: &Line| apparent(line.score) + self.error(random);
        let looks: Vec<i32> = lines.iter().map(looks).collect();
        // Reversed, so that the better of two equals wins.
        lines
            .into_iter()
            .zip(looks)
            .rev()
            .max_by_key(|&(_, look)| look)
            .map(|(line, _)| Line { rank: 0, ..line })
    }

    /// Small errors are common, and each larger one half as likely as the last.
    fn error(self, random: &mut Random) -> i32 {
        let (steps, step) = (random.bits().leading_zeros().min(8), self.misjudgement as usize);
        (steps as usize * step + random.below(step)) as i32
    }
}

fn apparent(score: Score) -> i32 {
    match score.plies_to_five() {
        Some(..=PLAIN_PLIES) => score.0,
        Some(plies) => score.0.signum() * (DISTANT_FIVE + 500 / plies as i32),
        None => score.0.clamp(-DISTANT_FIVE, DISTANT_FIVE),
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::{Engine, Level, Limits, Request, Stop};
    use crate::game::{Game, Point, Rule, Size};
    use std::collections::HashSet;

    /// The moves chosen under 60 seeds.
    fn choices(strength: u8, moves: &str) -> HashSet<String> {
        let moves: Vec<Point> = moves.split(' ').map(|point| point.parse().unwrap()).collect();
        let game = Game::from_moves(Rule::Freestyle, Size::STANDARD, &moves).unwrap();
        let mut engine = Engine::new();
        (engine.settings.strength, engine.settings.book) = (strength, false);
        let mut choose = |seed| {
            engine.settings.seed = Some(seed);
            engine.clear_hash();
            let request = Request::new(&game, Limits::nodes(500));
            engine.think(&request, &Stop::new(), &mut |_| {}).unwrap().best.to_string()
        };
        (0..60).map(&mut choose).collect()
    }

    #[test]
    fn the_weakest_makes_a_five_and_blocks_a_four() {
        assert_eq!(choices(0, "h8 g8 i8 a1 j8 a2 k8"), ["l8".into()].into());
        assert_eq!(choices(0, "h8 g8 i8 a1 j8 a2 k8 a3"), ["l8".into()].into());
    }

    #[test]
    fn only_the_weak_overlook_an_open_three() {
        let defences: HashSet<String> = ["g8", "k8"].map(String::from).into();
        assert!(choices(0, "h8 h9 i8 i9 j8").is_superset(&defences));
        assert!(choices(0, "h8 h9 i8 i9 j8").len() > defences.len());
        assert!(choices(60, "h8 h9 i8 i9 j8").is_subset(&defences));
    }

    #[test]
    fn a_middle_level_plays_as_its_strength_does() {
        let game = Game::from_moves(Rule::Freestyle, Size::STANDARD, &[Point::new(7, 7)]).unwrap();
        let reply = |level, strength, seed| {
            let mut engine = Engine::new();
            (engine.settings.level, engine.settings.strength) = (level, strength);
            engine.settings.seed = Some(seed);
            let request = Request::new(&game, Limits::nodes(300));
            engine.think(&request, &Stop::new(), &mut |_| {}).unwrap().best
        };
        for (number, seed) in (2..=4).flat_map(|number| (0..4).map(move |seed| (number, seed))) {
            let level = Level::new(number).unwrap();
            assert_eq!(reply(level, 100, seed), reply(Level::STRONGEST, level.strength(), seed));
        }
    }

    #[test]
    fn the_handicap_only_shrinks() {
        let ladder: Vec<_> = (0..=u8::MAX).map_while(super::Handicap::at).collect();
        assert_eq!(ladder.len(), 100);
        assert!(ladder.is_sorted_by(|a, b| a.nodes < b.nodes && a.misjudgement >= b.misjudgement));
    }
}
