//! What the page can ask of the work that it shows.

use super::contest::Turn;
use super::edit::Edit;
use super::work::Work;
use crate::game::Color;
use crate::opening::Action;
use crate::record::{Move, NodeId, Rows, Tree, Turning};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "camelCase")]
pub enum Command {
    Show,
    Go {
        node: NodeId,
    },
    Step {
        to: Direction,
    },
    /// In the tree, in a game against the engine, or in a drill.
    Play {
        moves: Vec<Move>,
    },
    Rows {
        rows: Rows,
    },
    /// What is left on the person's clock.
    Clock {
        milliseconds: u64,
    },
    Decide {
        word: String,
    },
    TakeBack,
    Resign,
    /// Ends a game or a drill, and leaves the tree to study.
    Leave,
    Change {
        change: Change,
    },
}

/// What must wait until no game is being played.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Change {
    /// It names its node, since the page may have moved on while it was being typed.
    Comment {
        node: NodeId,
        text: String,
    },
    Label {
        point: Move,
        text: String,
    },
    Mark {
        point: Move,
    },
    Delete,
    Promote,
    Turn {
        turning: Turning,
    },
    Rule {
        rule: String,
    },
    Players {
        names: [String; 2],
    },
    Undo,
    Redo,
    Puzzle,
    /// The mistakes of one colour.
    Retry {
        color: usize,
    },
    NextMistake,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Direction {
    First,
    Back,
    Forward,
    Last,
    /// To the variation above, or below.
    Up,
    Down,
    Mistake,
}

impl Work {
    pub fn obey(&mut self, command: Command) -> Result<()> {
        let is_drilling = self.sheet.drill.is_some();
        match command {
            Command::Show => {}
            Command::Go { .. } | Command::Step { .. } if is_drilling => {}
            Command::Go { node } => {
                ensure!(self.tree().holds(node), "that move is no longer in the tree");
                self.go(node);
            }
            Command::Step { to } => self.go(self.neighbour(to).unwrap_or(self.node)),
            Command::Play { moves } => {
                let first = *moves.first().context("there is no move to play")?;
                if is_drilling {
                    self.drill_move(first)?;
                } else if self.is_playing() {
                    self.contest_move(first)?;
                } else {
                    self.sheet.contest = None;
                    self.play(&moves)?;
                }
            }
            Command::Rows { rows } => self.sheet.rows = Some(rows),
            Command::Clock { milliseconds } => self.wind_down(milliseconds)?,
            Command::Decide { word } => self.persons_turn(Turn::Decisions(
                Action::parse_all(&word, |_| None)?.into_iter().take(1).collect(),
            ))?,
            Command::TakeBack if is_drilling => self.drill_back()?,
            Command::TakeBack => self.take_back()?,
            Command::Resign => self.lose("resignation")?,
            Command::Leave => (self.sheet.contest, self.sheet.drill) = (None, None),
            Command::Change { change } => {
                ensure!(!self.is_playing(), "finish the game first, or leave it");
                self.change(change)?;
            }
        }
        self.settle();
        Ok(())
    }

    fn change(&mut self, change: Change) -> Result<()> {
        let (node, next_mistake) = (self.node, self.next_mistake());
        // Taking back a move would take later edits with it, so an edit ends a finished game.
        (self.sheet.contest, self.sheet.drill) = (None, None);
        match change {
            Change::Comment { node, text } => self.edit(Edit::Comment { node, text }),
            Change::Label { point, text } => self.edit(Edit::Label { node, point, text }),
            Change::Mark { point } => self.edit(Edit::Mark { node, point }),
            Change::Delete => {
                self.go(self.tree().parent(node).context("the start cannot be deleted")?);
                self.edit(Edit::Delete { node })
            }
            Change::Promote => self.edit(Edit::Promote { node }),
            Change::Turn { turning } => self.edit(Edit::Turn { turning }),
            Change::Rule { rule } => self.edit(Edit::Rule { rule }),
            Change::Players { names } => {
                let names = names.map(|name| name.replace(char::is_control, " ").trim().to_owned());
                self.edit(Edit::Players { names })
            }
            Change::Undo => self.undo_to(self.sheet.edits.len().saturating_sub(1)),
            Change::Redo => self.redo(),
            Change::Puzzle => self.pose(node),
            Change::Retry { color } => {
                self.retry(self.mistakes(Some(Color::to_move_after(color))).first().copied())
            }
            Change::NextMistake => self.retry(next_mistake),
        }
    }

    fn neighbour(&self, direction: Direction) -> Option<NodeId> {
        let (tree, node) = (self.tree(), self.node);
        let fork = || tree.path(node).into_iter().rfind(|&node| tree.starts_variation(node));
        match direction {
            Direction::First => Some(Tree::ROOT),
            Direction::Back => tree.parent(node),
            Direction::Forward => {
                tree.path(self.end).into_iter().skip_while(|&one| one != node).nth(1)
            }
            Direction::Last => Some(self.end),
            Direction::Down => tree.next_sibling(fork()?),
            Direction::Up => {
                let fork = fork()?;
                tree.children(tree.parent(fork)?).take_while(|&sibling| sibling != fork).last()
            }
            Direction::Mistake => {
                let mistakes = self.mistakes(None);
                let later =
                    mistakes.iter().find(|&&mistake| self.depth(mistake) > self.depth(node));
                later.or(mistakes.first()).copied()
            }
        }
    }
}
