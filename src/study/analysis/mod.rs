//! The best moves in one position, and under an opening rule the decision that is due.

mod moment;

pub use moment::Moment;

use super::json::{scored_move, with_game};
use super::lines::{Analyst, Choice, Continuation, with_repeats};
use super::{fraction, lowercase};
use crate::engine::Limits;
use crate::engine::deliberation::part_of;
use crate::game::Point;
use crate::opening::{Action, Opening, Task};
use crate::record::{OpeningNotes, RuleSource, Variation};
use anyhow::{Result, bail};
use serde_json::{Value, json};
use std::num::NonZeroUsize;
use std::time::Duration;

/// The percentage of the effort that goes to the lines, where a decision is due as well.
const LINES_BESIDE_ADVICE: u32 = 30;

/// Which moves to show.
#[derive(Clone, Copy)]
pub struct Selection {
    pub count: usize,
    /// Only one of each set of mirror images.
    pub is_distinct: bool,
    /// The most even moves, in place of the strongest.
    pub is_balancing: bool,
}

pub struct Analysis {
    pub position: Variation,
    /// Best first, and never empty.
    pub lines: Vec<Continuation>,
    pub advice: Option<Advice>,
}

/// The choices at a decision of an opening rule.
pub struct Advice {
    pub opening: Opening,
    pub task: Task,
    /// Best first, and never empty.
    pub choices: Vec<Choice>,
}

impl Analysis {
    pub const DEFAULT_TIME: Duration = Duration::from_secs(2);
    pub const DEFAULT_LINES: NonZeroUsize = NonZeroUsize::new(3).unwrap();

    /// `opening` is that of `position`, if it is played under an opening rule.
    pub fn new(
        analyst: &mut Analyst,
        position: Variation,
        opening: Option<Opening>,
        limits: Limits,
        selection: Selection,
    ) -> Result<Self> {
        if let Some(verdict) = position.verdict() {
            bail!("the game is over ({verdict})");
        }
        let mut search = |limits, excluded: &[Point]| {
            analyst.forget();
            match selection.is_balancing {
                true => analyst.balancing_lines(&position, limits, selection.count, excluded),
                false => analyst.best_lines(&position, limits, selection.count, excluded),
            }
        };
        let Some((task, opening)) = opening.and_then(|it| Some((it.task()?, it))) else {
            let repeats = selection.is_distinct.then(|| with_repeats(&position, Vec::new(), &[]));
            let lines = search(limits, &repeats.unwrap_or_default())?;
            return Ok(Self { position, lines, advice: None });
        };
        let for_lines = part_of(limits, LINES_BESIDE_ADVICE);
        let mut lines = search(for_lines, &excluded(&position, &opening, selection))?;
        lines.iter_mut().for_each(|line| end_within_rule(line, &opening));
        let nodes = limits.nodes.zip(for_lines.nodes).map(|(all, spent)| all - spent);
        let choices = analyst.choices(&opening, Limits { nodes, ..limits }, selection.count);
        Ok(Self { position, lines, advice: Some(Advice { opening, task, choices }) })
    }

    pub fn to_json(&self, rule_source: RuleSource) -> Value {
        let notation = self.position.notation();
        let line = |line: &Continuation| {
            let mut object = scored_move(line.moves[0], line.score, notation);
            object["draw_chance"] =
                json!(line.draw_chance.map(|it| (it * 1000.0).round() / 1000.0));
            object["depth"] = json!(line.depth);
            object["pv"] = json!(notation.names(&line.moves));
            object
        };
        let mut analysis = json!({
            "ply": self.position.moves().len(),
            "to_move": lowercase(self.position.to_move()),
            "best": notation.name(self.lines[0].moves[0]),
            "lines": self.lines.iter().map(line).collect::<Vec<_>>(),
        });
        if let Some(Advice { opening, task, choices }) = &self.advice {
            let words = |actions: &[Action]| -> Vec<String> {
                actions
                    .chunks(1)
                    .map(|one| Action::format_all(one, |at| notation.name(at)))
                    .collect()
            };
            let choice = |Choice { actions, worth, sequel }: &Choice| json!({ "actions": words(actions), "win_chance": fraction(*worth), "then": words(sequel) });
            analysis["decision"] = json!({
                "opening_rule": opening.rule(),
                "taken": words(opening.actions()),
                "task": task_name(*task),
                "color": lowercase(opening.acting_color()),
                "choices": choices.iter().map(choice).collect::<Vec<_>>(),
            });
        }
        with_game(analysis, &self.position, rule_source)
    }
}

/// The moves that a record's opening rule does not allow in `position`. A game that has left its rule
/// is bound by it no more.
pub fn barred_moves(notes: &OpeningNotes, position: &Variation) -> Vec<Point> {
    let opening = notes.known_rule().and_then(|rule| notes.replay(rule, position).ok());
    let selection = Selection { count: 1, is_distinct: false, is_balancing: false };
    let pending = opening.map(|it| it.at(position.moves().len())).filter(|it| it.task().is_some());
    pending.map_or(Vec::new(), |opening| excluded(position, &opening, selection))
}

/// The moves that the rule does not allow next, and the repeats that are not to be shown.
fn excluded(position: &Variation, opening: &Opening, selection: Selection) -> Vec<Point> {
    // Under Taraguchi the best fifth moves are for offering, and the even ones for placing.
    let may_offer = opening.task() == Some(Task::SwapOrOffer) && !selection.is_balancing;
    let allowed = opening.playable_points();
    let is_barred = |point: &Point| !may_offer && !allowed.contains(point);
    let barred = position.board().empty_points().filter(is_barred).collect();
    let will_offer = position.moves().len() == 4 && opening.tasks().any(|task| task == Task::Offer);
    match opening.task() {
        Some(Task::Keep) => barred,
        _ if selection.is_distinct || may_offer || will_offer => {
            with_repeats(position, barred, opening.offers())
        }
        _ => barred,
    }
}

/// The search knows no opening rule, so its line stops before a stone that the rule forbids.
fn end_within_rule(line: &mut Continuation, opening: &Opening) {
    let game = opening.game();
    let is_allowed = |length: &usize| {
        let later = line.moves[..*length].iter().filter_map(|played| played.point());
        let moves: Vec<Point> = game.moves().iter().copied().chain(later).collect();
        game.moves().len() >= 4 || opening.at(0).replay(&moves, &[], &[]).is_ok()
    };
    let length = (2..=line.moves.len()).take_while(is_allowed).last().unwrap_or(1);
    line.moves.truncate(length);
}

fn task_name(task: Task) -> &'static str {
    match task {
        Task::Place(_) => "place",
        Task::MaySwap => "swap",
        Task::SwapOrAdd => "swap-or-add",
        Task::SwapOrOffer => "swap-or-offer",
        Task::Name => "name",
        Task::Offer => "offer",
        Task::Keep => "keep",
    }
}
