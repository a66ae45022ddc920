//! Depth-first proof-number search.
//!
//! A position's proof number is the least of the attacker's moves, each weighed by the policy, and
//! the sum of the defender's replies. A new position's is guessed from the network's value. The
//! search stays in a node until its number passes a threshold, at which another looks cheaper.

use super::choices::Choice;
use super::parameters::*;
use super::searcher::Searcher;
use super::transpositions::{Cost, Entry, key};
use crate::position::{Square, Threat};
use crate::random::Random;

/// A threshold that asks for no more than a first guess.
const GUESS: Cost = 0.0;

/// The last threat and the last reply to it, fours of the defender's aside. A move that has won
/// after the same two is likely to win again.
#[derive(Clone, Copy, Default)]
struct Exchange {
    threat: Square,
    reply: Square,
}

impl Exchange {
    fn likeness(self) -> u64 {
        Random::new((self.threat.index() * Square::COUNT + self.reply.index()) as u64).bits()
    }
}

impl Searcher<'_, '_> {
    /// Searches until the position is settled, or the meter is out.
    pub fn settle(&mut self) -> Entry {
        if self.tactician.position.to_move() == self.attacker {
            self.attack(Cost::INFINITY, Exchange::default())
        } else {
            self.defend(Cost::INFINITY, Exchange::default())
        }
    }

    fn attack(&mut self, threshold: Cost, exchange: Exchange) -> Entry {
        let (key, table) = (self.key(), self.tactician.table);
        let known = table.probe(key).unwrap_or_else(|| {
            let first = self.first_look(exchange);
            table.store(key, first, 0);
            first
        });
        if known.is_proved() || known.cost >= threshold {
            return known;
        }
        let started = self.tactician.meter.nodes;
        let mut attacks = self.cache.take(key).unwrap_or_else(|| self.attacks(known.cost));
        let hint = table.hint(exchange.likeness());
        if let Some(hinted) = attacks.iter_mut().find(|each| hint.is_some() && each.square == hint)
        {
            hinted.weight = hinted.weight.min(HINT_WEIGHT);
        }
        let entry = self.try_attacks(&mut attacks, threshold, exchange);
        self.note(key, entry, attacks, started)
    }

    /// A win that needs no search, or else a guess.
    fn first_look(&mut self, exchange: Exchange) -> Entry {
        if let Some(win) = self.tactician.position.evident_win() {
            return Entry::proved(Some(win.square), win.plies as u16);
        }
        if let Ok(win) = self.tactician.glance(GLANCE_NODES) {
            return Entry::proved(Some(win.square), win.plies);
        }
        if !self.must_block() {
            return Entry::open(self.guess());
        }
        // The network has not learnt positions in which a five is threatened.
        let mut cheapest = Entry::REFUTED;
        for block in self.tactician.position.blocks() {
            if !self.tactician.position.is_forbidden(block) {
                let entry = self.after(block, |this| this.defend(GUESS, exchange));
                if entry.is_proved() {
                    return Entry::proved(Some(block), entry.plies + 1);
                }
                cheapest.cost = cheapest.cost.min(entry.cost);
            }
        }
        cheapest
    }

    /// Works on the cheapest attack until another is cheaper by some margin.
    fn try_attacks(
        &mut self,
        attacks: &mut Vec<Choice>,
        threshold: Cost,
        exchange: Exchange,
    ) -> Entry {
        let is_forced = self.must_block();
        loop {
            let Some((index, least, next)) = two_cheapest(attacks) else { return Entry::REFUTED };
            if least >= threshold || self.tactician.meter.is_out {
                return Entry::open(least);
            }
            let Choice { square: Some(square), weight, cost, .. } = attacks[index] else {
                self.widen_attacks(attacks);
                continue;
            };
            let allowed = (threshold.min(next * PATIENCE) / weight).max(cost * GROWTH);
            let onward = if is_forced { exchange } else { Exchange { threat: square, ..exchange } };
            let entry = self.after(square, |this| this.defend(allowed, onward));
            if entry.is_proved() {
                if !is_forced {
                    self.tactician.table.note_hint(exchange.likeness(), square);
                }
                return Entry::proved(Some(square), entry.plies + 1);
            }
            attacks[index].cost = entry.cost;
        }
    }

    fn defend(&mut self, threshold: Cost, exchange: Exchange) -> Entry {
        let (key, started) = (self.key(), self.tactician.meter.nodes);
        let known = self.tactician.table.probe(key);
        if let Some(known) = known.filter(|known| known.is_proved() || known.cost >= threshold) {
            return known;
        }
        let cached = self.cache.take(key).map(|defences| Ok((defences, None)));
        let (mut defences, weight) = match cached.unwrap_or_else(|| self.defences(threshold)) {
            Ok(listed) => listed,
            Err(entry) => return self.note(key, entry, Vec::new(), started),
        };
        let guess = weight.filter(|_| known.is_none()).map(|weight| weight * self.guess());
        if let Some(guess) = guess.filter(|&guess| guess >= threshold) {
            return self.note(key, Entry::open(guess), defences, started);
        }
        let entry = self.try_defences(&mut defences, threshold, exchange);
        self.note(key, entry, defences, started)
    }

    /// Guesses at every reply, and then works on the dearest, which is the likeliest to hold.
    /// Delays come last, when the hints of the other replies show the way.
    fn try_defences(
        &mut self,
        defences: &mut Vec<Choice>,
        threshold: Cost,
        exchange: Exchange,
    ) -> Entry {
        loop {
            let (sum, delay) = costs_of(defences);
            let total = sum.max(delay * DELAY_WEIGHT);
            if total == 0.0 {
                let longest = defences.iter().map(|defence| defence.plies).max();
                return Entry::proved(None, longest.unwrap_or(0).max(1) + 1);
            }
            if total >= threshold.max(Choice::LEAST_SEEN) || self.tactician.meter.is_out {
                return Entry::open(total.max(Choice::LEAST_SEEN));
            }
            let unseen = defences.iter().position(Choice::is_unseen);
            let index = unseen.unwrap_or_else(|| dearest(defences, sum <= Choice::UNSEEN));
            let Choice { square: Some(square), cost, is_delay, .. } = defences[index] else {
                self.widen_defences(defences);
                continue;
            };
            let spare = if is_delay { threshold / DELAY_WEIGHT } else { threshold - sum + cost };
            let allowed = if unseen.is_some() { GUESS } else { spare.max(cost * GROWTH) };
            let position = &self.tactician.position;
            let is_four = position.makes(!self.attacker, Threat::Four, square);
            let onward = if is_four { exchange } else { Exchange { reply: square, ..exchange } };
            let entry = self.after(square, |this| this.attack(allowed, onward));
            if entry.is_refuted() {
                return entry;
            }
            (defences[index].cost, defences[index].plies) = (entry.cost, entry.plies);
        }
    }

    fn note(&mut self, key: u64, entry: Entry, choices: Vec<Choice>, started: u64) -> Entry {
        self.tactician.table.store(key, entry, self.tactician.meter.nodes - started);
        if !entry.is_settled() && !choices.is_empty() {
            self.cache.put(key, choices);
        }
        entry
    }

    fn after(&mut self, square: Square, search: impl FnOnce(&mut Self) -> Entry) -> Entry {
        self.tactician.play(square);
        let entry = search(self);
        self.tactician.position.undo();
        entry
    }

    fn key(&self) -> u64 {
        key(self.tactician.position, self.attacker, self.mode)
    }
}

/// The index and the weighed cost of the cheapest choice that is not refuted, and the next cost.
fn two_cheapest(choices: &[Choice]) -> Option<(usize, Cost, Cost)> {
    let (mut cheapest, mut least, mut next) = (None, Cost::INFINITY, Cost::INFINITY);
    for (index, cost) in choices.iter().map(Choice::weighed).enumerate() {
        if cost < least {
            (cheapest, least, next) = (Some(index), cost, least);
        } else {
            next = next.min(cost);
        }
    }
    cheapest.map(|index| (index, least, next))
}

/// The sum of the plain replies' costs, and the highest cost of a delay. Each delay holds all the
/// other replies again, so a sum of those would count the same work many times.
fn costs_of(defences: &[Choice]) -> (Cost, Cost) {
    defences.iter().fold((0.0, 0.0), |(sum, delay), each| match each.is_delay {
        true => (sum, each.cost.max(delay)),
        false => (sum + each.cost, delay),
    })
}

fn dearest(defences: &[Choice], with_delays: bool) -> usize {
    let due = defences.iter().enumerate().filter(|(_, each)| with_delays || !each.is_delay);
    due.max_by(|one, other| one.1.cost.total_cmp(&other.1.cost)).map_or(0, |(index, _)| index)
}
