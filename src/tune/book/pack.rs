//! The parts of Black's win that are proved, and their file.

use crate::book::proof::RULE;
use crate::book::proof::packed::{HEADER_BYTES, MAGIC, Offset, Packed, SIZE, VERSION};
use crate::checksum;
use crate::game::{Game, Point};
use crate::solve::{PlanId, Strategy, WinningPlan};
use anyhow::{Context, Result, ensure};
use std::cmp::Reverse;
use std::collections::HashMap;

/// Plans that so many others lead to go first, where a link to them is short.
const POPULAR: usize = 12;

/// Positions that are proved won for Black, who is to move in each.
#[derive(Default)]
pub struct Proved {
    /// The moves to each position, and its plan.
    pub entries: Vec<(Vec<Point>, PlanId)>,
    /// The plies that the files promised for each plan that came from one.
    pub promised: HashMap<PlanId, u16>,
}

impl Proved {
    /// Adds an entry, which takes the place of those that lie below it.
    pub fn add(&mut self, moves: Vec<Point>, plan: PlanId) {
        if !self.entries.iter().any(|(known, _)| moves.starts_with(known)) {
            self.entries.retain(|(known, _)| !known.starts_with(&moves));
            self.entries.push((moves, plan));
        }
    }

    /// Adds the entries of a file, and its plans to `strategy`.
    pub fn read(&mut self, file: &[u8], strategy: &mut Strategy) -> Result<()> {
        let header = file.strip_prefix(MAGIC).context("it is not a proof of Pentad's")?;
        let is_known = header.first() == Some(&VERSION);
        ensure!(is_known, "it is not of version {VERSION}, the only one that this Pentad reads");
        let body = file.get(HEADER_BYTES..).unwrap_or_default();
        let is_whole = header[1..].starts_with(&checksum(body).to_le_bytes());
        let packed = Packed::new(file).filter(|_| is_whole).context("it is damaged")?;
        let mut reader = Reader { packed: &packed, strategy, proved: self, ids: HashMap::new() };
        for entry in &packed.entries {
            let game = Game::from_moves(RULE, SIZE, &entry.moves).context("it is damaged")?;
            let is_open = game.outcome().is_none() && entry.moves.len().is_multiple_of(2);
            let plan = reader.plan(entry.plan, SIZE.area()).filter(|_| is_open);
            reader.proved.add(entry.moves.clone(), plan.context("it is damaged")?);
        }
        Ok(())
    }

    /// The file, in which each plan promises the most that it has `taken`, or promised before.
    pub fn to_file(&self, strategy: &Strategy, taken: impl Fn(PlanId) -> u16) -> Vec<u8> {
        let plies = |plan| taken(plan).max(self.promised.get(&plan).copied().unwrap_or(0)) as u8;
        let mut writer = Writer { strategy, plies, offsets: HashMap::new(), bytes: Vec::new() };
        self.popular_plans(strategy).into_iter().for_each(|plan| _ = writer.plan(plan));
        let mut body = Vec::new();
        push_number(&mut body, self.entries.len());
        for (moves, plan) in &self.entries {
            push_number(&mut body, moves.len());
            body.extend(moves.iter().copied().map(point_byte));
            push_number(&mut body, writer.plan(*plan));
        }
        body.extend(writer.bytes);
        [MAGIC, &[VERSION], &checksum(&body).to_le_bytes(), &body].concat()
    }

    /// Every plan in use, with the number of links to it.
    pub fn links(&self, strategy: &Strategy) -> HashMap<PlanId, usize> {
        let (mut links, mut due) =
            (HashMap::new(), Vec::from_iter(self.entries.iter().map(|e| e.1)));
        while let Some(plan) = due.pop() {
            let count = links.entry(plan).or_insert(0);
            due.extend(strategy[plan].sequels().take_while(|_| *count == 0));
            *count += 1;
        }
        links
    }

    fn popular_plans(&self, strategy: &Strategy) -> Vec<PlanId> {
        let mut links = Vec::from_iter(self.links(strategy));
        links.retain(|&(plan, count)| count >= POPULAR && strategy[plan].answers.len() <= 1);
        links.sort_by_key(|&(plan, count)| (Reverse(count), plan));
        links.into_iter().map(|(plan, _)| plan).collect()
    }
}

struct Reader<'a> {
    packed: &'a Packed<'a>,
    strategy: &'a mut Strategy,
    proved: &'a mut Proved,
    ids: HashMap<Offset, PlanId>,
}

impl Reader<'_> {
    /// No game has room for a chain of more than `depth` plans.
    fn plan(&mut self, offset: Offset, depth: usize) -> Option<PlanId> {
        if let Some(&id) = self.ids.get(&offset) {
            return Some(id);
        }
        let (packed, depth) = (self.packed.plan(offset)?, depth.checked_sub(1)?);
        let mut plan = WinningPlan::new(packed.attack);
        if let Some(threat) = packed.threat {
            plan.threat = Some(self.plan(threat, depth)?);
        }
        for (reply, answer) in packed.answers {
            plan.answer_to(reply).is_none().then_some(())?;
            plan.answer(reply, self.plan(answer, depth)?);
        }
        let id = self.strategy.add(plan);
        let promised = self.proved.promised.entry(id).or_default();
        *promised = u16::from(packed.plies).max(*promised);
        self.ids.insert(offset, id);
        Some(id)
    }
}

struct Writer<'a, Plies> {
    strategy: &'a Strategy,
    plies: Plies,
    offsets: HashMap<PlanId, Offset>,
    bytes: Vec<u8>,
}

impl<Plies: Fn(PlanId) -> u8> Writer<'_, Plies> {
    fn plan(&mut self, id: PlanId) -> Offset {
        if let Some(&offset) = self.offsets.get(&id) {
            return offset;
        }
        let plan = &self.strategy[id];
        let threat = plan.threat.map(|threat| self.plan(threat));
        let answers =
            Vec::from_iter(plan.answers.iter().map(|&(at, answer)| (at, self.plan(answer))));
        let (offset, bytes) = (self.bytes.len(), &mut self.bytes);
        let link = |target: Offset| (2 * target + 1).min(2 * (offset - target));
        bytes.extend([point_byte(plan.attack), (self.plies)(id)]);
        push_number(bytes, 2 * answers.len() + usize::from(threat.is_some()));
        threat.into_iter().for_each(|threat| push_number(bytes, link(threat)));
        for (reply, answer) in answers {
            bytes.push(point_byte(reply));
            push_number(bytes, link(answer));
        }
        self.offsets.insert(id, offset);
        offset
    }
}

fn point_byte(point: Point) -> u8 {
    point.y * SIZE.width() + point.x
}

fn push_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}
