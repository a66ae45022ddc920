//! What each command does to the open game.

use super::command::{Change, Command, Direction};
use super::editor::Editor;
use crate::game::Color;
use crate::message::message;
use crate::opening::Action;
use crate::record::{Move, NodeId, Tree};
use crate::study::document::{Edit, gone};
use crate::study::play::Turn;
use anyhow::{Context, Result, ensure};

impl Editor {
    pub fn obey(&mut self, command: Command) -> Result<()> {
        if self.call_time()? {
            return Ok(());
        }
        let is_exercise = self.chapter().exercise.is_some();
        match command {
            Command::Show | Command::Clock { .. } => {}
            Command::Go { .. } | Command::Step { .. } if is_exercise => {}
            Command::Go { node } => self.go(self.standing(node)?),
            Command::Step { to } => self.go(self.neighbour(to).unwrap_or(self.game.node)),
            Command::Play { moves } => self.click(&moves)?,
            Command::Rows { rows } => self.chapter_mut().rows = Some(rows),
            Command::Decide { word } => {
                let first = Action::parse_all(&word, |_| None)?.into_iter().next();
                let action =
                    first.context(message!("play-no-decision", "there is no decision to take"))?;
                self.persons_turn(|_| Ok(Turn::Decisions(vec![action])))?;
            }
            Command::TakeBack if is_exercise => self.take_back_try()?,
            Command::TakeBack => self.take_back()?,
            Command::Resign => self.resign()?,
            Command::Leave => self.leave(),
            Command::Resume => {
                self.resume_game()?;
                self.end_exercises();
            }
            Command::Dismiss => {
                self.notices.clear();
                self.document.hides_warnings = true;
            }
            Command::Change { change } => {
                self.ensure_not_playing()?;
                self.change(change)?;
            }
        }
        Ok(())
    }

    fn standing(&self, node: NodeId) -> Result<NodeId> {
        self.tree().holds(node).then_some(node).with_context(gone)
    }

    fn leave(&mut self) {
        self.set_game_aside();
        self.end_exercises();
    }

    fn click(&mut self, moves: &[Move]) -> Result<()> {
        let first = *moves.first().context(message!("play-no-move", "there is no move to play"))?;
        if self.chapter().exercise.is_some() {
            self.try_move(first)
        } else if self.is_playing() {
            self.persons_turn(|game| game.turn_at(first))
        } else {
            // Such a click was meant for the game, which ended just before it.
            let is_late = self.game_end() == Some(self.game.node);
            ensure!(
                !is_late,
                message!(
                    "play-late-click",
                    "the game is over: go back a move, or analyse it, to try other moves"
                )
            );
            self.leave();
            self.play(moves)
        }
    }

    fn change(&mut self, change: Change) -> Result<()> {
        let node = self.path(self.game.node);
        match change {
            Change::Puzzle => return self.pose(self.game.node),
            Change::Retry { color } => {
                return self.retry(self.first_mistake(Color::to_move_after(color)));
            }
            Change::NextMistake => return self.retry(self.next_mistake()),
            Change::Comment { node, text, burst } => return self.comment(node, text, burst),
            Change::Label { point, text } => return self.edit(Edit::Label { node, point, text }),
            Change::Mark { point } => return self.edit(Edit::Mark { node, point }),
            Change::Delete => {
                let parent = self.tree().parent(self.game.node);
                self.go(
                    parent.context(message!("edit-delete-start", "the start cannot be deleted"))?
                );
                self.edit(Edit::Delete { node, revision: Some(self.chapter().revision + 1) })?;
            }
            Change::Restore { revision } => self.restore(revision)?,
            Change::Promote => self.edit(Edit::Promote { node })?,
            Change::Turn { turning } => self.edit(Edit::Turn { turning })?,
            Change::Rule { rule } => {
                let drops_reviews = self.record().rule != rule.parse()?;
                self.edit(Edit::Rule { rule, drops_reviews })?;
            }
            Change::Players { names } => {
                let names = names.map(|name| name.replace(char::is_control, " ").trim().to_owned());
                self.edit(Edit::Players { names })?;
            }
            Change::Undo => self.undo()?,
            Change::Redo => self.redo()?,
        }
        // Notes leave a finished game in sight, but these may have changed its line.
        self.leave();
        Ok(())
    }

    fn comment(&mut self, node: NodeId, text: String, burst: Option<String>) -> Result<()> {
        let node = self.path(self.standing(node)?);
        let burst = burst.map(|burst| format!("{} {burst}", self.window));
        if burst.is_some() && burst == self.game.burst {
            let is_same =
                |last: &mut Edit| matches!(last, Edit::Comment { node: at, .. } if *at == node);
            self.chapter_mut().edits.pop_if(is_same);
        }
        self.edit(Edit::Comment { node, text })?;
        self.game.burst = burst;
        Ok(())
    }

    fn restore(&mut self, revision: u64) -> Result<()> {
        let edits = &self.chapter().edits;
        let deleted = edits.iter().enumerate().find_map(|(index, edit)| match edit {
            Edit::Delete { node, revision: made } if *made == Some(revision) => {
                Some((index, node.clone()))
            }
            _ => None,
        });
        let (index, node) = deleted
            .filter(|_| !edits.contains(&Edit::Restore { revision }))
            .context(message!("edit-restored-already", "that deletion has been undone already"))?;
        let is_turned = edits[index..].iter().any(|edit| matches!(edit, Edit::Turn { .. }));
        self.edit(Edit::Restore { revision })?;
        if !is_turned {
            self.go(node.nearest(self.tree()));
        }
        Ok(())
    }

    fn neighbour(&self, direction: Direction) -> Option<NodeId> {
        let (tree, node, end) = (self.tree(), self.game.node, self.game.end);
        let fork = || tree.path(node).into_iter().rfind(|&node| tree.starts_variation(node));
        match direction {
            Direction::First => Some(Tree::ROOT),
            Direction::Back => tree.parent(node),
            Direction::Forward => tree.path(end).into_iter().skip_while(|&one| one != node).nth(1),
            Direction::Last => Some(end),
            Direction::Down => tree.next_sibling(fork()?),
            Direction::Up => {
                let fork = fork()?;
                tree.children(tree.parent(fork)?).take_while(|&sibling| sibling != fork).last()
            }
            Direction::Mistake => {
                let reviewed = self.game.edited.reviews.nearest(tree, end).into_iter();
                let mistakes: Vec<_> =
                    reviewed.map(|(at, _)| at).filter(|&at| !self.symbol(at).is_empty()).collect();
                let later = mistakes.iter().find(|&&at| self.depth(at) > self.depth(node));
                later.or(mistakes.first()).copied()
            }
        }
    }
}
