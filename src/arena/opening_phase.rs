//! The start of a game in which the engines take an opening rule's decisions.

use super::Ending;
use super::player::{Fault, Player};
use super::reply::{Coordinates, Reply};
use crate::game::{Color, Point, Size};
use crate::opening::{Action, Opening, Seat};
use crate::protocol::text::{wire_name, wire_point};

/// Plays `opening` to its end by the `OPENING` command. `players` are by seat.
pub fn by_extension(opening: &mut Opening, players: &mut [Player; 2]) -> Result<(), (Seat, Fault)> {
    while let Some(seat) = opening.actor() {
        take_turn(opening, &mut players[seat as usize]).map_err(|fault| (seat, fault))?;
    }
    Ok(())
}

/// An engine that gives only part of its turn is asked again.
fn take_turn(opening: &mut Opening, player: &mut Player) -> Result<(), Fault> {
    let actor = opening.actor();
    let Reply::Decisions(words) = player.ask_opening(opening)? else {
        return Err(illegal("expected DECIDE"));
    };
    let turn = Action::parse_all(&words, wire_point).map_err(illegal)?;
    if turn.is_empty() {
        return Err(illegal("DECIDE names no decision"));
    }
    turn.into_iter().try_for_each(|action| match opening.actor() {
        Some(next) if Some(next) != actor => Err(illegal("it decided in its opponent's turn")),
        _ => opening.act(action).map_err(|refusal| illegal(refusal.cause(wire_name))),
    })
}

/// Plays Swap2 by Gomocup's `SWAP2BOARD`. An engine that takes White moves at once, and that move
/// is returned.
pub fn by_swap2_board(
    opening: &mut Opening,
    players: &mut [Player; 2],
) -> Result<Option<Point>, (Seat, Fault)> {
    let mut whites_move = None;
    while let Some(seat) = opening.actor() {
        let player = &mut players[seat as usize];
        whites_move = take_swap2_turn(opening, player).map_err(|fault| (seat, fault))?;
    }
    Ok(whites_move)
}

fn take_swap2_turn(opening: &mut Opening, player: &mut Player) -> Result<Option<Point>, Fault> {
    let size = opening.game().size();
    let stones: Vec<Point> = match player.ask_swap2(opening.game())? {
        Reply::Stones(all) => {
            all.into_iter().map(|at| point(at, size)).collect::<Result<_, _>>()?
        }
        _ => Vec::new(),
    };
    let placed = stones.iter().copied().map(Action::Place);
    let (turn, whites_move) = match (opening.game().moves().len(), &stones[..]) {
        (0, [_, _, _]) => (placed.collect(), None),
        (0, _) => return Err(illegal("expected three stones")),
        (_, []) => (vec![opening.taking(Color::Black)], None),
        (_, &[stone]) => (vec![opening.taking(Color::White)], Some(stone)),
        (3, [_, _]) => ([Action::Add].into_iter().chain(placed).collect(), None),
        (3, _) => return Err(illegal("expected SWAP, one stone or two")),
        _ => return Err(illegal("expected SWAP or one stone")),
    };
    opening.act_all(&turn).map_err(illegal)?;
    Ok(whites_move)
}

pub fn point((x, y): Coordinates, size: Size) -> Result<Point, Fault> {
    size.point(x, y).ok_or_else(|| illegal(format!("{x},{y} is off the board")))
}

pub fn illegal(cause: impl ToString) -> Fault {
    Fault::new(Ending::Illegal, cause)
}
