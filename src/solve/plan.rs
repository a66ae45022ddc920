//! What a proof is: a plan for the attacker, with an answer to every reply.
//!
//! The attacker follows a [`WinningPlan`] by playing its attack. After the defender's reply, the first
//! of these that applies says how to go on:
//!
//! 1. If the attacker can make five, it does.
//! 2. If the plan lists the reply, the attacker follows the answer.
//! 3. If the reply is a four, the attacker blocks it, and the same plan meets the next reply.
//! 4. Otherwise the attacker carries out the plan's threat, as if the defender had passed.
//!
//! A plan names no position, so that one serves wherever it works.

use crate::game::Point;
use std::collections::HashMap;
use std::ops::Index;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlanId(u32);

impl PlanId {
    /// Plans count from 0, each after all those that it leads to.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WinningPlan {
    pub attack: Point,
    /// Sorted by reply.
    pub answers: Vec<(Point, PlanId)>,
    pub threat: Option<PlanId>,
}

impl WinningPlan {
    pub fn new(attack: Point) -> Self {
        Self { attack, answers: Vec::new(), threat: None }
    }

    pub fn answer_to(&self, reply: Point) -> Option<PlanId> {
        let index = self.answers.binary_search_by_key(&reply, |answer| answer.0).ok()?;
        Some(self.answers[index].1)
    }

    /// Lists `reply`, which must not be listed yet.
    pub fn answer(&mut self, reply: Point, answer: PlanId) {
        let index = self.answers.partition_point(|listed| listed.0 < reply);
        self.answers.insert(index, (reply, answer));
    }

    /// The plans that this one leads to.
    pub fn sequels(&self) -> impl Iterator<Item = PlanId> {
        self.answers.iter().map(|answer| answer.1).chain(self.threat)
    }
}

/// Plans, of which equal ones are kept once.
#[derive(Default)]
pub struct Strategy {
    plans: Vec<Rc<WinningPlan>>,
    ids: HashMap<Rc<WinningPlan>, PlanId>,
}

impl Strategy {
    pub fn add(&mut self, plan: WinningPlan) -> PlanId {
        *self.ids.entry(Rc::new(plan)).or_insert_with_key(|plan| {
            self.plans.push(Rc::clone(plan));
            PlanId(self.plans.len() as u32 - 1)
        })
    }

    pub fn plan_count(&self) -> usize {
        self.plans.len()
    }
}

impl Index<PlanId> for Strategy {
    type Output = WinningPlan;

    fn index(&self, id: PlanId) -> &WinningPlan {
        &self.plans[id.index()]
    }
}
