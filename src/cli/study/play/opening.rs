//! An opening's tasks in words for someone who is new to its rule, and their typed answers.

use super::command::Word;
use crate::game::Point;
use crate::opening::{Action, Opening, Task, Zone};
use crate::record::Notation;
use crate::study::play::instruction;
use anyhow::{Result, anyhow, ensure};

/// The decisions that `words` stand for, which must all lie within one player's turn.
pub fn decisions(words: &[Word], opening: &Opening, notation: Notation) -> Result<Vec<Action>> {
    let (mut after, mut is_offering) = (opening.clone(), false);
    for &word in words {
        ensure!(after.actor() == opening.actor(), "that is more than your turn allows");
        let action = match (word, after.task()) {
            (Word::Offer | Word::Keep, _) => {
                is_offering = word == Word::Offer;
                continue;
            }
            (Word::Plain(action), _) => action,
            (Word::Take(color), _) => after.taking(color),
            (Word::Point(point), Some(Task::Keep)) => Action::Keep(point),
            (Word::Point(point), task) if is_offering || task == Some(Task::Offer) => {
                Action::Offer(point)
            }
            (Word::Point(point), _) => Action::Place(point),
        };
        after.act(action).map_err(|refusal| anyhow!(refusal.cause(|at| notation.name(at))))?;
    }
    let actions = &after.actions()[opening.actions().len()..];
    ensure!(!actions.is_empty(), "that needs a point after it, as in offer g7");
    Ok(actions.to_vec())
}

/// What the person is to do, and what to type.
pub fn what_to_type(opening: &Opening, notation: Notation) -> Option<String> {
    let (own, count) = (opening.acting_color(), opening.offer_count());
    let swap_or_stay = format!("swap (take {}) or stay (keep {own})", !own);
    Some(match opening.task()? {
        Task::Place(zone) => {
            let corners = corners(zone, opening.game().size().centre(), notation);
            format!("{}{corners}.", instruction(opening)?.to_string().trim_end_matches('.'))
        }
        Task::MaySwap => format!("Type {swap_or_stay}."),
        Task::SwapOrAdd => {
            format!("Type {swap_or_stay}, or add (place two more stones, and let Pentad choose).")
        }
        Task::SwapOrOffer => format!(
            "Type {swap_or_stay}: Black then places move 5, and White may swap.\n\
             Or stay Black and offer {count} fifth moves, as in: offer g7 g9"
        ),
        Task::Name => {
            let most = *opening.rule().offer_counts().end();
            format!("Type how many fifth moves Black must offer, from 1 to {most}.")
        }
        Task::Offer => instruction(opening)?.to_string(),
        Task::Keep => {
            let offers = notation.names(opening.offers()).join(" ");
            format!("Type the offer (?) to keep as move 5: {offers}")
        }
    })
}

/// The square that a zone is measured by.
fn corners(zone: Zone, Point { x, y }: Point, notation: Notation) -> String {
    let (Zone::Within(side) | Zone::Outside(side)) = zone else { return String::new() };
    let reach = side / 2;
    let mut corners = vec![Point::new(x - reach, y - reach), Point::new(x + reach, y + reach)];
    corners.dedup();
    format!(" ({})", notation.names(&corners).join(" to "))
}
