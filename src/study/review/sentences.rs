//! The sentences of which remarks are made.

use crate::game::{Color, Foul};
use crate::message::{Message, message};

/// A win in so many of the winner's `moves`, if they are counted.
pub fn win(moves: Option<u32>) -> Message {
    match moves {
        Some(1) => message!("win-five", "five in a row"),
        Some(count) => message!("win-counted", "a forced win in {count} moves", count = count),
        None => message!("win-forced", "a forced win"),
    }
}

pub fn missed(player: Color, win: Message) -> Message {
    message!("remark-missed", "{player} missed {win}.", player = player, win = win)
}

pub fn slower(player: Color, win: Message) -> Message {
    message!("remark-slower", "{player} still wins, but missed {win}.", player = player, win = win)
}

pub fn may_win_too(player: Color, win: Message) -> Message {
    message!(
        "remark-may-win",
        "{player} had {win}, and this move may win too.",
        player = player,
        win = win
    )
}

pub fn allowed(winner: Color, win: Message) -> Message {
    message!("remark-allowed", "It allows {winner} {win}.", winner = winner, win = win)
}

pub fn all_may_lose(winner: Color, win: Message) -> Message {
    message!(
        "remark-may-lose",
        "It allows {winner} {win}, but all moves may lose.",
        winner = winner,
        win = win
    )
}

pub fn forbidden(foul: Foul) -> Message {
    message!("remark-forbidden", "It is a forbidden {foul}.", foul = Message::from(foul))
}

/// Whoever takes a decision of the opening has no colour yet.
pub fn chance(player: Option<Color>, before: &str, after: &str) -> Message {
    match player {
        Some(player) => message!(
            "remark-chance",
            "{player}'s chance: {before} → {after}.",
            player = player,
            before = before,
            after = after
        ),
        None => message!(
            "remark-own-chance",
            "The player's chance: {before} → {after}.",
            before = before,
            after = after
        ),
    }
}

pub fn instead(own: Message, answer: Option<Message>, better: Message) -> Message {
    match answer {
        Some(answer) => message!(
            "remark-instead-met",
            "Instead of {own}, which the opponent meets by {answer}, {better} was better.",
            own = own,
            answer = answer,
            better = better
        ),
        None => message!(
            "remark-instead",
            "Instead of {own}, {better} was better.",
            own = own,
            better = better
        ),
    }
}

/// One step of a decision.
pub enum Deed<'a> {
    Placing(&'a str),
    Taking(Color),
    Adding,
    Naming(usize),
    Offering(&'a str),
    Keeping(&'a str),
}

impl From<Deed<'_>> for Message {
    fn from(deed: Deed) -> Self {
        match deed {
            Deed::Placing(points) => message!("deed-place", "placing {points}", points = points),
            Deed::Taking(color) => message!("deed-take", "taking {color}", color = color),
            Deed::Adding => message!("deed-add", "adding two stones"),
            Deed::Naming(count) => message!("deed-name", "naming {count}", count = count),
            Deed::Offering(points) => message!("deed-offer", "offering {points}", points = points),
            Deed::Keeping(points) => message!("deed-keep", "keeping {points}", points = points),
        }
    }
}

pub fn decision(deeds: Vec<Message>) -> Message {
    let english = Message::sequence(deeds.clone(), " and ");
    message!("deed-steps", "{english}", deeds = deeds)
}
