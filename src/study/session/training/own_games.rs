//! The insights into one player's games in the open file.

use super::stored;
use super::types::{InsightsView, TrainingFound, TrainingJob, TrainingNews, TrainingOrder};
use crate::message::message;
use crate::record::Source;
use crate::study::filter::Filter;
use crate::study::insights::{Archive, Findings, Insights, NODES, OwnGames, inspect_all, puzzles};
use crate::study::session::engines::Engines;
use crate::study::session::job::{Found, News, Outlet};
use crate::study::session::opening_files::Upload;
use crate::study::session::state::Session;
use crate::study::session::view::Reply;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::time::Duration;

/// So many names are offered.
const MOST_PLAYERS: usize = 1_000;
/// A file is rewritten whole, so the findings are spread over one for each first digit of a key.
const DIGITS: &str = "0123456789abcdef";

type StoredFindings = BTreeMap<String, Findings>;

fn file_of(key: &str) -> String {
    format!("training-findings-{key:.1}")
}

impl Session {
    pub(super) fn players(&mut self) -> Result<Vec<(String, usize)>> {
        Ok(gather(&self.current()?.source, None).0.busiest(MOST_PLAYERS))
    }

    /// The player's games, the numbers of the damaged ones, and all that has been searched.
    fn own_games(&mut self, player: &str) -> Result<(&OwnGames, &[usize], &Archive)> {
        let wanted = (self.current()?.reading(), player.to_owned());
        let own = match self.training.own_games.take().filter(|known| known.0 == wanted) {
            Some(known) => known,
            None => {
                let (games, damaged) = gather(&self.current()?.source, Some(player));
                (wanted, games, damaged)
            }
        };
        let archive = self.training.archive.take().map_or_else(|| self.read_archive(), Ok)?;
        let (_, games, damaged) = self.training.own_games.insert(own);
        Ok((games, damaged, self.training.archive.insert(archive)))
    }

    fn read_archive(&mut self) -> Result<Archive> {
        let mut archive = Archive::new(NODES);
        for digit in DIGITS.matches(|_| true) {
            let part: StoredFindings = stored::read(self.store.storage_mut(), &file_of(digit))?;
            part.into_iter().for_each(|(key, findings)| archive.insert(key, findings));
        }
        Ok(archive)
    }

    pub(super) fn insights(&mut self, player: &str) -> Result<InsightsView> {
        let (own, damaged, archive) = self.own_games(player)?;
        let insights = Insights::new(&archive.inspected(own.games()).collect::<Vec<_>>());
        Ok(InsightsView { insights, total: own.games().len(), damaged: damaged.to_vec() })
    }

    pub(super) fn open_own_puzzles(&mut self, player: &str, now: Duration) -> Result<Reply> {
        let (own, _, archive) = self.own_games(player)?;
        let games: Vec<_> = archive.inspected(own.games()).collect();
        let sgf: String = puzzles(&games).map(|puzzle| puzzle.to_sgf()).collect();
        ensure!(!sgf.is_empty(), message!("training-no-puzzles", "these games hold no puzzle"));
        let (name, rows) = (format!("{player}-puzzles.sgf"), games[0].0.game.rows().to_string());
        self.open(Upload { name, rows, ..Upload::default() }, sgf.into_bytes(), now)
    }

    pub(in crate::study::session) fn plan_training(
        &mut self,
        order: TrainingOrder,
    ) -> Result<TrainingJob> {
        let (own, _, archive) = self.own_games(&order.player)?;
        Ok(TrainingJob { games: archive.new_among(own.games()).into_iter().cloned().collect() })
    }

    pub(in crate::study::session) fn apply_training(
        &mut self,
        TrainingFound { key, findings }: TrainingFound,
        _now: Duration,
    ) -> Result<Option<News>> {
        let (storage, name) = (self.store.storage_mut(), file_of(&key));
        let mut part: StoredFindings = stored::read(storage, &name)?;
        part.insert(key.clone(), findings.clone());
        stored::write(storage, &name, &part)?;
        if let Some(archive) = &mut self.training.archive {
            archive.insert(key, findings);
        }
        Ok(Some(News::Training(TrainingNews {})))
    }
}

/// The games of the player, and the numbers of those that are damaged.
fn gather(source: &Source, player: Option<&str>) -> (OwnGames, Vec<usize>) {
    let mut own = OwnGames::new(Filter { player: player.map(str::to_owned), ..Filter::default() });
    let damaged = (1..).zip(source.games()).filter_map(|(number, game)| {
        game.and_then(|mut game| own.offer(0, &mut game)).is_err().then_some(number)
    });
    let damaged = damaged.collect();
    (own, damaged)
}

impl TrainingJob {
    pub(in crate::study::session) fn run(self, engines: &Engines, outlet: &Outlet) -> Result<()> {
        let games: Vec<_> = self.games.iter().collect();
        inspect_all(&games, NODES, engines.threads, outlet.stop, &|own, findings| {
            outlet.keep(Found::Training(TrainingFound { key: own.key(NODES), findings }));
            Ok(())
        })
    }
}
