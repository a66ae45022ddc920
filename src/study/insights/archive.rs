//! The findings of earlier searches, so that no game is searched twice.

use super::findings::Findings;
use super::games::OwnGame;
use super::summary::Inspected;
use std::collections::{HashMap, HashSet};

pub struct Archive {
    /// The first look of the findings that count.
    nodes: u64,
    /// By [`OwnGame::key`].
    findings: HashMap<String, Findings>,
}

impl Archive {
    pub fn new(nodes: u64) -> Self {
        Self { nodes, findings: HashMap::new() }
    }

    pub fn insert(&mut self, key: String, findings: Findings) {
        self.findings.insert(key, findings);
    }

    /// Findings that were damaged where they were stored are as good as none.
    fn find(&self, own: &OwnGame) -> Option<&Findings> {
        self.findings.get(&own.key(self.nodes)).filter(|findings| findings.suit(own))
    }

    /// Those that have yet to be searched, and one of any that went alike.
    pub fn new_among<'a>(&self, games: &'a [OwnGame]) -> Vec<&'a OwnGame> {
        let mut seen = HashSet::new();
        let is_new = |own: &&OwnGame| self.find(own).is_none() && seen.insert(own.key(self.nodes));
        games.iter().filter(is_new).collect()
    }

    /// Those that have been searched.
    pub fn inspected<'a>(&'a self, games: &'a [OwnGame]) -> impl Iterator<Item = Inspected<'a>> {
        games.iter().filter_map(|own| Some((own, self.find(own)?)))
    }
}
