//! All that the page shows of the work, as `page/types.d.ts` describes it.

use super::address::Address;
use super::catalogue::details;
use super::edit::Assessment;
use super::number_of;
use super::outline::is_large;
use super::work::Work;
use crate::book::{Book, BookMove, opening_name};
use crate::engine::Score;
use crate::game::{Cell, Color, DIRECTIONS, Outcome, Point};
use crate::record::forbidden_along;
use crate::record::{Move, NodeId, RuleSource, Step, Tree, Variation, Verdict};
use crate::study::{Continuation, check_move, percent};
use anyhow::Result;
use serde_json::{Value, json};
use std::iter::successors;

impl Work {
    pub fn view(&self) -> Result<Value> {
        let (record, tree, sheet) = (self.record(), self.tree(), &self.sheet);
        let notes = tree.notes(self.node);
        let label =
            |(point, text): &(Point, String)| json!({ "point": Move::Stone(*point), "text": text });
        let labels = notes.labels.iter().filter(|label| record.size.contains(label.0));
        let marks = notes.marks.iter().filter(|&&mark| record.size.contains(mark));
        Ok(json!({
            "place": { "id": self.id, "game": self.document.game, "node": self.node, "end": self.end },
            "address": Address::of(self),
            "file": self.file_view(),
            "position": self.position_view(&self.position()),
            "comment": notes.comment,
            "labels": labels.map(label).collect::<Vec<_>>(),
            "marks": marks.map(|&mark| Move::Stone(mark)).collect::<Vec<_>>(),
            "next": tree.children(self.node).filter_map(|child| self.continuation(child)).collect::<Vec<_>>(),
            "outline": self.outline(),
            "large": is_large(tree),
            "canUndo": !sheet.edits.is_empty(),
            "canRedo": !sheet.undone.is_empty(),
            "onMainLine": tree.end_of(Tree::ROOT) == tree.end_of(self.node),
            "review": self.review_view(),
            "contest": sheet.contest.as_ref().map(|contest| contest.view(record)).transpose()?,
            "drill": sheet.drill.as_ref().map(|drill| drill.view(self)),
        }))
    }

    fn file_view(&self) -> Value {
        let record = self.record();
        json!({
            "name": self.document.name,
            "edited": self.document.is_edited(),
            "games": self.catalogue.count(),
            "encoding": self.document.options.encoding,
            "warnings": self.warnings,
            "players": record.players,
            "details": details(record),
            "assumed": record.rule_source == RuleSource::Default,
            "openingRule": record.opening.rule,
            "result": record.verdict.as_ref().map(Verdict::explained),
        })
    }

    fn position_view(&self, position: &Variation) -> Value {
        let stone = |point: Point, color, number: Option<usize>| json!({ "point": Move::Stone(point), "color": number_of(color), "number": number });
        let set_up = Color::BOTH.into_iter().flat_map(|color| {
            position.start().stones(color).into_iter().map(move |point| stone(point, color, None))
        });
        let tried = self.sheet.drill.as_ref().map_or(0, |drill| drill.moves.len());
        let earlier = (self.depth(self.node) + tried).saturating_sub(position.moves().len());
        let played = position.moves().iter().enumerate().filter_map(|(ply, played)| {
            Some(stone(played.point()?, position.mover(ply), Some(earlier + ply + 1)))
        });
        let verdict = position.verdict();
        let forbidden = forbidden_along(position, &[]).pop().filter(|_| verdict.is_none());
        json!({
            "rule": position.rule().name(),
            "size": [position.size().width(), position.size().height()],
            "rows": position.rows(),
            "stones": set_up.chain(played).collect::<Vec<_>>(),
            "last": position.moves().last(),
            "toMove": number_of(position.to_move()),
            "forbidden": forbidden.unwrap_or_default(),
            "five": winning_row(position),
            "ending": verdict.as_ref().map(Verdict::explained),
            "winner": verdict.and_then(|verdict| verdict.winner).map(number_of),
            "canPass": !position.is_over() && check_move(position, Move::Pass).is_ok(),
            "book": book_view(position),
            "opening": position.to_game().as_ref().and_then(opening_name),
        })
    }

    fn continuation(&self, node: NodeId) -> Option<Value> {
        let Step::Move(color, played) = *self.tree().step(node) else { return None };
        Some(json!({ "node": node, "point": played, "color": number_of(color) }))
    }

    fn review_view(&self) -> Vec<Value> {
        let standing = self.edited.review.iter().take_while(|(one, _)| self.tree().holds(one.node));
        let position = |(assessment, better): &(Assessment, Option<NodeId>)| {
            let mistake = assessment.mistake.as_ref().map(|mistake| {
                let better = better.filter(|&node| self.tree().holds(node));
                json!({
                    "name": self.move_name(assessment.node),
                    "color": self.continuation(assessment.node).map(|mut played| played["color"].take()),
                    "label": mistake.label,
                    "better": better.and_then(|node| self.continuation(node)),
                })
            });
            json!({ "node": assessment.node, "chance": f64::from(assessment.chance) / 1000.0, "mistake": mistake })
        };
        standing.map(position).collect()
    }
}

/// The ends of the row with which the last move won.
fn winning_row(position: &Variation) -> Option<[Move; 2]> {
    let Outcome::Five(color) = position.outcome()? else { return None };
    let (last, board) = (position.moves().last()?.point()?, position.board());
    DIRECTIONS.into_iter().find_map(|(dx, dy)| {
        let [(ahead, after), (behind, before)] = [(dx, dy), (-dx, -dy)].map(|step| {
            let next = |&point: &Point| position.size().offset(point, step);
            let run = successors(Some(last), next)
                .take_while(|&point| board[point] == Cell::Stone(color));
            let end = run.last().unwrap_or(last);
            (end, next(&end).map(|point| board[point]))
        });
        let length = 1 + ahead.x.abs_diff(behind.x).max(ahead.y.abs_diff(behind.y));
        let is_enclosed = [after, before] == [Some(Cell::Stone(!color)); 2];
        let wins = position.rule().row_wins(color, length.into(), is_enclosed);
        wins.then_some([ahead.into(), behind.into()])
    })
}

/// The figures are for the side to move, but `black` is Black's chance.
pub fn line_view(
    position: &Variation,
    Continuation { moves, score, depth }: &Continuation,
) -> Value {
    let blacks = if position.to_move() == Color::Black { *score } else { -*score };
    json!({
        "first": number_of(position.to_move()),
        "moves": moves,
        "forbidden": forbidden_along(position, moves),
        "chance": percent(*score),
        "black": blacks.win_chance(),
        "winIn": moves_to_win(*score),
        "depth": depth,
    })
}

/// Negative for a loss.
fn moves_to_win(score: Score) -> Option<i64> {
    let moves = i64::from(score.plies_to_five()?.div_ceil(2));
    Some(if score.is_win() { moves } else { -moves })
}

fn book_view(position: &Variation) -> Vec<Value> {
    let describe = |BookMove { point, score, opening, is_played }| {
        json!({
            "point": Move::Stone(point),
            "chance": percent(score),
            "winIn": moves_to_win(score),
            "opening": opening,
            "played": is_played,
        })
    };
    let moves = Book::built_in(position.rule()).moves(position.board(), position.to_move());
    moves.into_iter().map(describe).collect()
}
