//! Proving that Black wins freestyle. The playing search chooses Black's quiet moves, the solver
//! finds the threats, and a plan that has worked in a like position is tried before both.

use super::library::{Library, Likeness};
use super::pack::Proved;
use crate::book::proof::RULE;
use crate::book::proof::packed::SIZE;
use crate::engine::{Engine, Limits, Line, Request, Stop};
use crate::game::Point;
use crate::solve::{Builder, Guide, Mode, PlanId};
use std::collections::HashMap;

/// Nodes for a win by fours, for one by threats, and for what a quiet move threatens.
const FOUR_NODES: u64 = 200;
const WIN_NODES: u64 = 12_000;
const THREAT_NODES: u64 = 20_000;
/// Where a like position took a quiet move, a long search for threats is seldom rewarded.
const UNLIKELY_WIN_NODES: u64 = WIN_NODES / 8;

/// How many plans to try for no better reason than that Black's stones are the same.
const LOOSE_FORCING_PLANS: usize = 6;
const LOOSE_QUIET_PLANS: usize = 2;
/// A quiet plan takes long to fail, so only so many are tried.
const MOST_QUIET_PLANS: usize = 3;

/// Nodes for choosing a move that scores `SURE_SCORE`. The lower the score, the larger the proof
/// will be, so they double with each `SCORE_STEP` below that.
const CHOICE_NODES: u64 = 5_000;
const SURE_SCORE: i32 = 2_000;
const SCORE_STEP: i32 = 220;
/// A move is attempted only if it scores this much, and more for each stone on the board: where
/// Black's lead does not grow, an earlier move was wrong.
const LEAST_SCORE: i32 = 100;
/// Each position with `BRANCH_STONES` is tried with the first of these gains, and then the others.
const GAINS_PER_STONE: [i32; 4] = [70, 55, 44, 35];
const BRANCH_STONES: usize = 4;
const MOST_ATTEMPTS: usize = 4;
/// A move that took so many nodes to choose may well fail. So many of White's best replies to it
/// are sought, and answered before any work is spent on the others.
const DOUBTFUL_NODES: u64 = 8 * CHOICE_NODES;
const TOUGH_REPLIES: usize = 3;
/// The move of a like position shares its plans, and so is preferred unless it scores this much
/// less than the best, or than a crushing score.
const SHARING_MARGIN: i32 = 100;
const CRUSHING_SCORE: i32 = 2_600;

/// Black's second move after White's near replies, by long searches and by opening theory.
const SECOND_MOVES: [(&str, &str); 8] = [
    ("h9", "i9"),
    ("i9", "i7"),
    ("i10", "i7"),
    ("j10", "h7"),
    ("i11", "i7"),
    ("j11", "i7"),
    ("k11", "h7"),
    ("l12", "h7"),
];
/// After all others Black builds away from White, and always alike, so that plans carry over.
const USUAL_SECOND_MOVE: &str = "g7";

/// A move, and its score for Black.
type Attack = (Point, i32);

pub struct Prover<'a> {
    pub proved: Proved,
    engine: Engine,
    forcing: Library,
    quiet: Library,
    /// What came of the positions that took a quiet move.
    attempted: HashMap<u64, Option<PlanId>>,
    /// The nodes that the latest move took to choose.
    effort: u64,
    gain_per_stone: i32,
    on_progress: &'a mut dyn FnMut(&Proved, &Builder),
}

impl<'a> Prover<'a> {
    pub fn new(proved: Proved, on_progress: &'a mut dyn FnMut(&Proved, &Builder)) -> Self {
        let mut engine = Engine::new();
        engine.settings.hash_size = Some(64 << 20);
        let (forcing, quiet) = (Library::new(LOOSE_FORCING_PLANS), Library::new(LOOSE_QUIET_PLANS));
        Self {
            proved,
            engine,
            forcing,
            quiet,
            attempted: HashMap::new(),
            effort: 0,
            gain_per_stone: GAINS_PER_STONE[0],
            on_progress,
        }
    }

    /// A win in which every move is a threat.
    fn forcing_win(&mut self, builder: &mut Builder, nodes: u64) -> Option<PlanId> {
        let likeness = Likeness::of(builder);
        let found = self.forcing.plans(&likeness).into_iter().find(|&plan| builder.works(plan));
        let plan = found.or_else(|| {
            let four = builder.winning_four(FOUR_NODES);
            let attack = four.or_else(|| builder.winning_move(Mode::Vct, nodes))?;
            builder.plan(attack, &mut Forcing(self))
        })?;
        self.forcing.note(&likeness, plan);
        Some(plan)
    }

    /// Looks for a quick win first, since a slow one can take any amount of work to fail.
    fn ever_more_patiently(
        &mut self,
        builder: &mut Builder,
        likeness: &Likeness,
    ) -> Option<PlanId> {
        GAINS_PER_STONE.into_iter().find_map(|gain| {
            if std::mem::replace(&mut self.gain_per_stone, gain) > gain {
                self.attempted.retain(|_, plan| plan.is_some());
            }
            self.quiet_win(builder, likeness)
        })
    }

    fn quiet_win(&mut self, builder: &mut Builder, likeness: &Likeness) -> Option<PlanId> {
        // The plan for a whole first reply of White's all but never suits another.
        let tried = if builder.position().ply() > 2 { MOST_QUIET_PLANS } else { 0 };
        let like = self.quiet.plans(likeness);
        let found = like.iter().copied().take(tried).find(|&plan| builder.works(plan));
        let usual = like.first().map(|&plan| builder.strategy[plan].attack);
        let mut failed = Vec::new();
        let plan = found.or_else(|| {
            while failed.len() < MOST_ATTEMPTS && !builder.is_out() {
                let attack = self.choose(builder, usual, &failed)?;
                if let Some(plan) = builder.plan(attack, self) {
                    return Some(plan);
                }
                failed.push(attack);
            }
            None
        })?;
        self.quiet.note(likeness, plan);
        Some(plan)
    }

    /// The most promising move, if it promises enough.
    fn choose(
        &mut self,
        builder: &Builder,
        usual: Option<Point>,
        failed: &[Point],
    ) -> Option<Point> {
        let moves = moves_of(builder);
        if let Some(attack) = second_move(&moves).filter(|attack| !failed.contains(attack)) {
            self.effort = DOUBTFUL_NODES;
            return Some(attack);
        }
        let least = (LEAST_SCORE + self.gain_per_stone * moves.len() as i32).min(CRUSHING_SCORE);
        let deserved = |score: i32| match score {
            _ if score < least - 2 * SCORE_STEP => 0,
            _ => CHOICE_NODES << ((SURE_SCORE - score).max(0) / SCORE_STEP).min(7),
        };
        let (mut best, mut nodes) = (self.search(builder, failed, CHOICE_NODES)?, CHOICE_NODES);
        while deserved(best.1) >= 2 * nodes {
            nodes = deserved(best.1).min(4 * nodes);
            best = self.search(builder, failed, nodes)?;
        }
        let is_other = |&usual: &Point| {
            usual != best.0 && !failed.contains(&usual) && builder.position().is_empty(usual.into())
        };
        if let Some(usual) = usual.filter(is_other).filter(|_| nodes == CHOICE_NODES) {
            let others: Vec<_> = SIZE.points().filter(|&point| point != usual).collect();
            let tried = self.search(builder, &others, nodes / 2)?;
            if tried.1 >= best.1.min(CRUSHING_SCORE) - SHARING_MARGIN {
                best = tried;
            }
        }
        self.effort = nodes;
        (best.1 >= least).then_some(best.0)
    }

    fn search(&mut self, builder: &Builder, excluded: &[Point], nodes: u64) -> Option<Attack> {
        self.lines(builder, excluded, 1, nodes)
            .first()
            .map(|best| (best.moves[0], best.score.value()))
    }

    fn lines(
        &mut self,
        builder: &Builder,
        excluded: &[Point],
        lines: usize,
        nodes: u64,
    ) -> Vec<Line> {
        let (board, to_move) = (builder.checker().board().clone(), builder.position().to_move());
        let request = Request::on_board(board, RULE, to_move, Limits::nodes(nodes));
        let request = Request { analysis: true, lines, excluded: excluded.to_vec(), ..request };
        let decision = self.engine.think(&request, &Stop::new(), &mut |_| {});
        decision.map(|decision| decision.lines).unwrap_or_default()
    }
}

impl Guide for Prover<'_> {
    fn win(&mut self, builder: &mut Builder) -> Option<PlanId> {
        let (hash, moves) = (builder.position().hash(), moves_of(builder));
        let earlier = self.proved.entries.iter().find(|entry| entry.0 == moves);
        if let Some(&known) =
            earlier.map(|entry| Some(entry.1)).as_ref().or(self.attempted.get(&hash))
        {
            return known;
        }
        let likeness = Likeness::of(builder);
        let nodes = if self.quiet.has_close(&likeness) { UNLIKELY_WIN_NODES } else { WIN_NODES };
        self.forcing_win(builder, nodes).or_else(|| {
            let plan = match moves.len() {
                BRANCH_STONES => self.ever_more_patiently(builder, &likeness),
                _ => self.quiet_win(builder, &likeness),
            };
            self.attempted.insert(hash, plan);
            self.proved.add(moves, plan?);
            (self.on_progress)(&self.proved, builder);
            plan
        })
    }

    fn threat(&mut self, builder: &mut Builder) -> Option<PlanId> {
        self.forcing_win(builder, THREAT_NODES)
    }

    fn toughest_replies(&mut self, builder: &Builder) -> Vec<Point> {
        if self.effort < DOUBTFUL_NODES {
            return Vec::new();
        }
        let lines = self.lines(builder, &[], TOUGH_REPLIES, self.effort / 2);
        lines.iter().map(|line| line.moves[0]).collect()
    }
}

/// The guide within a win that the solver has found.
struct Forcing<'a, 'b>(&'a mut Prover<'b>);

impl Guide for Forcing<'_, '_> {
    fn win(&mut self, builder: &mut Builder) -> Option<PlanId> {
        self.0.forcing_win(builder, THREAT_NODES)
    }

    fn threat(&mut self, builder: &mut Builder) -> Option<PlanId> {
        let four = builder.winning_four(THREAT_NODES)?;
        builder.plan(four, self)
    }
}

pub fn moves_of(builder: &Builder) -> Vec<Point> {
    builder.position().steps().iter().map(|step| step.square.into()).collect()
}

fn second_move(moves: &[Point]) -> Option<Point> {
    let [_, reply] = moves else { return None };
    let listed = SECOND_MOVES.into_iter().find(|listed| Point::named(listed.0) == Some(*reply));
    Point::named(listed.map_or(USUAL_SECOND_MOVE, |listed| listed.1))
}
