//! The player's score, by colour, by opening and by opening decision.

use super::findings::Findings;
use super::games::OwnGame;
use super::summary::Inspected;
use crate::book::opening_name;
use crate::game::Color;
use crate::message::{Message, message};
use crate::opening::Action;
use crate::record::position_key::Images;
use crate::study::review::{Decision, stated_decisions};
use serde::Serialize;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::Hash;

/// So many stones make an opening.
const OPENING_STONES: usize = 3;

#[derive(Clone, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tally {
    /// Those without a result too.
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// From 0 to 1, over the games with a result.
    pub score: Option<f64>,
    /// The player's mean win chance when the opening was over.
    pub chance: Option<f64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpeningScore {
    /// As the first of its games has them.
    pub moves: String,
    /// That of a classic opening.
    pub name: Option<&'static str>,
    #[serde(flatten)]
    pub tally: Tally,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DecisionScore {
    pub decision: Message,
    #[serde(flatten)]
    pub tally: Tally,
}

impl Tally {
    pub(super) fn of<'a>(games: impl IntoIterator<Item = Inspected<'a>>) -> Self {
        let (mut tally, mut chances) = (Self::default(), Vec::new());
        for (own, findings) in games {
            tally.games += 1;
            match own.result() {
                Some(Some(winner)) if winner == own.color => tally.wins += 1,
                Some(Some(_)) => tally.losses += 1,
                Some(None) => tally.draws += 1,
                None => {}
            }
            chances.extend(chance_after_opening(own, findings));
        }
        let share = |part: usize, whole: usize| {
            (whole > 0).then(|| (1000.0 * part as f64 / whole as f64).round() / 1000.0)
        };
        let Self { wins, draws, losses, .. } = tally;
        let score = share(2 * wins + draws, 2 * (wins + draws + losses));
        Self { score, chance: share(chances.iter().sum(), 1000 * chances.len()), ..tally }
    }
}

fn chance_after_opening(own: &OwnGame, findings: &Findings) -> Option<usize> {
    findings.chances.get(own.opening_length().max(OPENING_STONES)).map(|&it| it.into())
}

pub fn by_color(games: &[Inspected]) -> [Tally; 2] {
    Color::BOTH.map(|color| Tally::of(games.iter().copied().filter(|(own, _)| own.color == color)))
}

/// Mirror images are one opening. A game from set-up stones has none.
pub fn by_opening(games: &[Inspected]) -> Vec<OpeningScore> {
    let openings = games.iter().filter_map(|&inspected| {
        let game = &inspected.0.game;
        let start =
            Some(game.at(OPENING_STONES)).filter(|it| it.moves().len() == OPENING_STONES)?;
        let name = opening_name(&start.to_game()?);
        let key = (game.rule().name(), Images::of(start.board()).key(start.to_move()));
        Some((key, (game.notation().names(start.moves()).join(" "), name), inspected))
    });
    let score = |((moves, name), tally)| OpeningScore { moves, name, tally };
    grouped(openings).map(score).collect()
}

/// A game counts for each kind of decision that the player took in it, as far as its record says.
pub fn by_decision(games: &[Inspected]) -> Vec<DecisionScore> {
    let decisions = games.iter().flat_map(|&inspected| {
        let (own, _) = inspected;
        let (all, _) = stated_decisions(&own.record.opening, &own.game);
        let kinds = all.into_iter().filter(|it| it.player == own.color).filter_map(|it| kind(&it));
        kinds.map(move |kind| (kind.to_string(), kind, inspected))
    });
    grouped(decisions).map(|(decision, tally)| DecisionScore { decision, tally }).collect()
}

fn kind(decision: &Decision) -> Option<Message> {
    let (held, stones) = (decision.before.acting_color(), decision.ply());
    let took = |color: Color| {
        message!(
            "insights-took",
            "Took {color} after stone {stones}",
            color = color,
            stones = stones
        )
    };
    Some(match decision.taken[0] {
        Action::Place(_) if stones == 0 => message!("insights-laid", "Laid the opening"),
        Action::Place(_) | Action::Keep(_) => return None,
        Action::Swap => took(!held),
        Action::Stay => took(held),
        Action::Add => message!("insights-added", "Added two stones"),
        Action::Name(count) => {
            message!("insights-named", "Named the number of fifth moves: {count}", count = count)
        }
        Action::Offer(_) => message!("insights-offered", "Offered fifth moves"),
    })
}

/// The tally of each key, with the label of its first game. The largest comes first.
fn grouped<'a, Key: Hash + Eq, Label>(
    games: impl Iterator<Item = (Key, Label, Inspected<'a>)>,
) -> impl Iterator<Item = (Label, Tally)> {
    let (mut groups, mut places) = (Vec::new(), HashMap::new());
    for (key, label, game) in games {
        let place = *places.entry(key).or_insert_with(|| {
            groups.push((label, Vec::new()));
            groups.len() - 1
        });
        groups[place].1.push(game);
    }
    groups.sort_by_key(|(_, games)| Reverse(games.len()));
    groups.into_iter().map(|(label, games)| (label, Tally::of(games)))
}

/// A score or a chance, which shows as 0% or 100% only if it is exactly that.
pub fn percent(share: f64) -> String {
    let whole = (100.0 * share).round();
    format!("{}%", if share.fract() == 0.0 { whole } else { whole.clamp(1.0, 99.0) })
}
