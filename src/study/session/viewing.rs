//! The view of the open game.

use super::command::Address;
use super::editor::Editor;
use super::exercises::can_retry;
use super::line::{Pair, moves_to_win, pair, pairs};
use super::playing::play_view;
use super::summary::title;
use super::view::{
    BookMove, Continuation, FileView, NotesView, NumberedStone, PointLabel, Position, RemarkView,
    Reviewed, Verdicts, View, WarningKind,
};
use crate::book::{self, Book, opening_name};
use crate::game::{Cell, Color, DIRECTIONS, Outcome, Point};
use crate::record::{Move, NodeId, RuleSource, Tree, Variation, Verdict, forbidden_along};
use crate::study::document::{Goal, Remark, Stage, details};
use crate::study::percent;
use crate::study::play::{check_move, ending};
use crate::study::review::{Comment, read_label};
use std::iter::successors;

impl Editor {
    pub fn view(&self) -> Box<View> {
        let (tree, chapter, game) = (self.tree(), self.chapter(), self.engine_game());
        let exercise = chapter.exercise.as_ref();
        let engines_turn = match exercise {
            Some(exercise) => exercise.stage == Stage::Waiting || exercise.goal == Goal::Unchecked,
            None => game.as_ref().is_some_and(|(_, game)| game.is_engines_turn()),
        };
        Box::new(View {
            place: self.place(),
            address: Address::of(self),
            file: self.file_view(),
            position: self.position_view(&self.position()),
            notes: if exercise.is_some() { NotesView::default() } else { self.notes_view() },
            large: self.is_large(),
            can_undo: !chapter.edits.is_empty(),
            can_redo: !chapter.undone.is_empty(),
            on_main_line: tree.end_of(Tree::ROOT) == tree.end_of(self.game.node),
            play: game.map(|(play, game)| play_view(play, &game)),
            kept_game: self.kept_game(),
            exercise: exercise.map(|exercise| self.exercise_view(exercise)),
            engines_turn,
        })
    }

    fn notes_view(&self) -> NotesView {
        let (tree, size, node) = (self.tree(), self.record().size, self.game.node);
        let notes = tree.notes(node);
        let label = |(point, text): &(Point, String)| PointLabel {
            point: pair(*point),
            text: text.clone(),
        };
        NotesView {
            comment: notes.comment.clone(),
            verdicts: Comment::read(&notes.comment).map(|Comment { verdicts, own }| Verdicts {
                english: verdicts.to_string(),
                said: verdicts,
                own,
            }),
            labels: notes.labels.iter().filter(|label| size.contains(label.0)).map(label).collect(),
            marks: notes.marks.iter().copied().filter(|&at| size.contains(at)).map(pair).collect(),
            next: tree.children(node).filter_map(|child| self.continuation(child)).collect(),
            outline: self.outline(),
            review: self.review_view(),
        }
    }

    fn file_view(&self) -> FileView {
        let (record, document) = (self.record(), &self.document);
        let shown = self.game.warnings.iter().filter(|_| !document.hides_warnings);
        let result = record.verdict.as_ref().filter(|_| self.chapter().exercise.is_none());
        FileView {
            name: document.name.clone(),
            title: title(&document.name),
            edited: !document.edited_games().is_empty(),
            edited_games: document.edited_games(),
            games: self.catalogue.count(),
            encoding: document.options.chosen_encoding().to_owned(),
            garbled: self.game.warnings.iter().any(|warning| warning.kind == WarningKind::Garbled),
            warnings: self.notices.iter().chain(shown).cloned().collect(),
            players: record.players.clone(),
            details: details(record),
            assumed: record.rule_source == RuleSource::Default,
            opening_rule: record.opening.rule.clone(),
            result: result.map(Verdict::message),
        }
    }

    fn position_view(&self, position: &Variation) -> Position {
        let stone = |point, color: Color, number| NumberedStone {
            point: pair(point),
            color: color as usize,
            number,
        };
        let set_up = Color::BOTH.into_iter().flat_map(|color| {
            position.start().stones(color).into_iter().map(move |point| stone(point, color, None))
        });
        let exercise = self.chapter().exercise.as_ref();
        let depth = self.depth(self.game.node) + exercise.map_or(0, |it| it.moves.len());
        let earlier = depth.saturating_sub(position.moves().len());
        let played = position.moves().iter().enumerate().filter_map(|(ply, played)| {
            Some(stone(played.point()?, position.mover(ply), Some(earlier + ply + 1)))
        });
        let verdict = ending(position);
        let forbidden = forbidden_along(position, &[]).pop().filter(|_| verdict.is_none());
        Position {
            rule: position.rule().name(),
            size: [position.size().width(), position.size().height()],
            rows: position.rows(),
            stones: set_up.chain(played).collect(),
            last: position.moves().last().copied().unwrap_or(Move::Pass),
            to_move: position.to_move() as usize,
            forbidden: pairs(&forbidden.unwrap_or_default()),
            five: winning_row(position),
            ending: verdict.as_ref().map(Verdict::message),
            can_pass: verdict.is_none() && check_move(position, Move::Pass).is_ok(),
            winner: verdict.and_then(|verdict| verdict.winner).map(|winner| winner as usize),
            book: if exercise.is_some() { Vec::new() } else { book_view(position) },
            opening: position.to_game().as_ref().and_then(opening_name),
            opening_rule: self.pending_opening().map(|opening| opening.rule().to_string()),
        }
    }

    fn continuation(&self, node: NodeId) -> Option<Continuation> {
        self.played(node).map(|(color, point)| Continuation { node, point, color: color as usize })
    }

    fn review_view(&self) -> Vec<Reviewed> {
        let describe = |node, (remark, better): &(Remark, Option<NodeId>)| RemarkView {
            name: self.move_name(node),
            color: remark.decider.or(self.played(node).map(|it| it.0 as usize)).unwrap_or(0),
            label: read_label(&remark.label),
            is_mistake: !remark.symbol.is_empty(),
            can_retry: can_retry(remark) && better.is_some(),
            better: better.filter(|&at| self.tree().holds(at)).and_then(|at| self.continuation(at)),
        };
        let reviewed = self.game.edited.reviews.nearest(self.tree(), self.game.end).into_iter();
        reviewed
            .map(|(node, judged)| Reviewed {
                node,
                chance: f64::from(judged.chance) / 1000.0,
                remarks: judged.remarks.iter().map(|remark| describe(node, remark)).collect(),
            })
            .collect()
    }
}

/// The ends of the row with which the last move won.
fn winning_row(position: &Variation) -> Option<[Pair; 2]> {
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
        wins.then_some([ahead, behind].map(pair))
    })
}

fn book_view(position: &Variation) -> Vec<BookMove> {
    let describe = |book::BookMove { point, score, opening, is_played }| BookMove {
        point: pair(point),
        chance: percent(score),
        win_in: moves_to_win(score),
        opening,
        played: is_played,
    };
    let moves = Book::built_in(position.rule()).moves(position.board(), position.to_move());
    moves.into_iter().map(describe).collect()
}
