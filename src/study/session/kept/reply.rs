//! What a window is shown of kept analysis.

use super::types::{KeptClaim, KeptMethod, KeptMove, KeptReply, KeptWorth};
use crate::engine::Score;
use crate::eval::Weights;
use crate::game::{Point, Rule};
use crate::record::{Assessment, Move, RuleSource, StatedResult};
use crate::study::kept::{Finding, Known, KnownMove, Method};
use crate::study::session::editor::Editor;
use crate::study::session::line::{Line, pair};
use crate::study::{Continuation, percent};
use std::cmp::Reverse;

/// An open `.db` has its say like one that was imported. Where an opening rule has `barred` moves,
/// the worth of the position is not the one that was kept, but each move's still is.
pub fn of(editor: &Editor, known: Known, barred: &[Point]) -> KeptReply {
    let (position, tree, node) = (editor.position(), editor.tree(), editor.game.node);
    let is_files_rule = editor.record().rule_source == RuleSource::File;
    let in_file = |node| tree.assessment(node).filter(|_| is_files_rule);
    let Known { finding, imported, mut moves } = known;
    let entry = imported.unwrap_or_default();
    for child in tree.children(node) {
        let point = editor.played(child).and_then(|played| played.1.point());
        if let Some(known) = moves.iter_mut().find(|known| Some(known.point) == point) {
            known.imported = either(in_file(child), known.imported);
        }
    }
    moves.retain(|known| !barred.contains(&known.point));
    let lines = finding.as_ref().map_or(&[][..], |finding| &finding.lines);
    let mut moves: Vec<_> = moves.iter().filter_map(|known| describe_move(known, lines)).collect();
    moves.sort_by_key(|(worth, _)| Reverse(*worth));

    let finding = finding.filter(|_| barred.is_empty());
    let claimed = either(in_file(node), Some(entry.assessment)).filter(|_| barred.is_empty());
    let lines = finding.iter().flat_map(|finding| &finding.lines);
    let is_news = entry.comment != tree.notes(node).comment;
    KeptReply {
        lines: lines.map(|line| Line::new(&position, line)).collect(),
        method: finding.as_ref().map(|finding| describe_method(finding.method, position.rule())),
        claim: claimed.and_then(|claimed| describe_claim(claimed, finding.as_ref())),
        moves: moves.into_iter().map(|(_, described)| described).collect(),
        comment: if is_news { entry.comment } else { String::new() },
        labels: entry.labels.into_iter().map(|(point, text)| (pair(point), text)).collect(),
        notices: Vec::new(),
    }
}

fn either(first: Option<Assessment>, second: Option<Assessment>) -> Option<Assessment> {
    second.into_iter().chain(first).max_by_key(|assessment| assessment.rank())
}

fn describe_method(method: Method, rule: Rule) -> KeptMethod {
    match method {
        Method::Search { weights } => KeptMethod::Search {
            weights: format!("{:08x}", weights >> 32),
            is_current: weights == Weights::built_in_checksum(rule),
        },
        Method::Solver => KeptMethod::Solver,
        Method::Carried => KeptMethod::Carried,
    }
}

fn describe_claim(claimed: Assessment, finding: Option<&Finding>) -> Option<KeptClaim> {
    let proven = finding.filter(|finding| finding.is_proof()).map(|finding| finding.best().score);
    let holds = claimed.result().zip(proven).map(|(result, score)| match result {
        StatedResult::Win(_) => score.is_win(),
        StatedResult::Loss(_) => score.is_loss(),
        StatedResult::Draw => false,
    });
    let worth = claimed.result().map(worth_of_result).or(claimed.evaluation().map(worth_of))?;
    Some(KeptClaim { worth, depth: claimed.depth(), holds })
}

/// Our proof comes first, then a result that is claimed, then our evaluation, then the `.db`'s.
/// The number is what to sort by.
fn describe_move(known: &KnownMove, lines: &[Continuation]) -> Option<(i32, KeptMove)> {
    let KnownMove { point, ref line, imported } = *known;
    let own = lines.iter().filter(|line| line.moves[0] == Move::Stone(point)).chain(line);
    let own = own.max_by_key(|line| (line.score.is_proof(), line.depth)).map(|line| line.score);
    let claimed = imported.and_then(Assessment::result).map(StatedResult::one_move_earlier);
    let theirs = imported.map_or(0, Assessment::worth_to_mover);
    let (order, worth, is_claim) = match (own, claimed, imported) {
        (Some(score), ..) if score.is_proof() => (score.value() * 3, Some(worth_of(score)), false),
        (_, Some(result), _) => (theirs, Some(worth_of_result(result)), true),
        (Some(score), ..) => (score.value(), Some(worth_of(score)), false),
        (.., imported) => (theirs, imported?.evaluation().map(|score| worth_of(-score)), true),
    };
    let mark = imported.and_then(Assessment::mark);
    Some((order, KeptMove { point: pair(point), worth, is_claim, mark }))
}

fn worth_of(score: Score) -> KeptWorth {
    match score.plies_to_five() {
        plies @ Some(_) if score.is_win() => worth_of_result(StatedResult::Win(plies)),
        plies @ Some(_) => worth_of_result(StatedResult::Loss(plies)),
        None => KeptWorth::Open { chance: percent(score) },
    }
}

fn worth_of_result(result: StatedResult) -> KeptWorth {
    let moves = |plies: Option<u32>| plies.map(|plies| plies.div_ceil(2));
    match result {
        StatedResult::Win(plies) => KeptWorth::Win { moves: moves(plies) },
        StatedResult::Loss(plies) => KeptWorth::Loss { moves: moves(plies) },
        StatedResult::Draw => KeptWorth::Draw,
    }
}
