//! Finding a player's whole name from a part of it.

use super::collection::Collection;
use crate::study::filter::Filter;
use std::cmp::Reverse;
use std::collections::BTreeMap;

const MOST_NAMES: usize = 8;

/// The other players whose names hold every word of the filter's, the most active first.
pub fn similar_names(collections: &[&Collection], filter: &Filter) -> Vec<String> {
    let Some(wanted) = filter.player.as_deref().map(str::to_lowercase) else { return Vec::new() };
    let mut games: BTreeMap<&str, usize> = BTreeMap::new();
    for collection in collections {
        let mut counts = vec![0; collection.text_ends.len()];
        let players = collection.entries.iter().flat_map(|entry| entry.players);
        players.for_each(|player| counts[player as usize] += 1);
        for (name, count) in collection.texts.split_terminator('\n').zip(counts) {
            let lower = name.to_lowercase();
            if count > 0 && wanted.split_whitespace().all(|word| lower.contains(word)) {
                *games.entry(name).or_default() += count;
            }
        }
    }
    let mut names: Vec<_> = games.into_iter().filter(|(name, _)| !filter.names(name)).collect();
    names.sort_by_key(|&(_, games)| Reverse(games));
    names.into_iter().take(MOST_NAMES).map(|(name, _)| name.to_owned()).collect()
}
