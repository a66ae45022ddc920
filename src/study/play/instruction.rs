//! What an opening asks of the person, however they are to say it.

use crate::message::{Message, message};
use crate::opening::{Opening, Task, Zone};

pub fn instruction(opening: &Opening) -> Option<Message> {
    let (game, count) = (opening.game(), opening.offer_count());
    Some(match opening.task()? {
        Task::Place(zone) => message!(
            "task-place",
            "Place move {number}, a stone for {color}, {zone}.",
            number = game.moves().len() + 1,
            color = game.to_move(),
            zone = describe_zone(zone)
        ),
        Task::MaySwap => message!("task-swap", "Choose your colour."),
        Task::SwapOrAdd => message!(
            "task-swap-or-add",
            "Choose your colour, or add two stones and let Pentad choose."
        ),
        Task::SwapOrOffer => message!(
            "task-swap-or-offer",
            "Choose your colour, or keep Black and offer {count} fifth moves on the board.",
            count = count
        ),
        Task::Name => message!("task-name", "How many fifth moves must Black offer?"),
        Task::Offer => message!(
            "task-offer",
            "Offer fifth moves for White to choose from: {missing} of {count} to go.",
            missing = count - opening.offers().len(),
            count = count
        ),
        Task::Keep => message!("task-keep", "Choose the offer to keep as move 5."),
    })
}

pub(super) fn describe_zone(zone: Zone) -> Message {
    match zone {
        Zone::Anywhere => message!("zone-anywhere", "{zone}"),
        Zone::CENTRE => message!("zone-centre", "{zone}"),
        Zone::Within(side) => message!("zone-within", "{zone}", side = side),
        Zone::Outside(side) => message!("zone-outside", "{zone}", side = side),
    }
}
