//! Checking a proof by playing it out before the plain referee. Nothing here searches, and nothing
//! here comes from the search or from the incremental board.
//!
//! Every reply must be beaten, but not every reply need be played out. Checking a plan yields its
//! [`Zone`], and a reply outside the zone of the attacker's threat leaves that threat as it was.

mod flaw;
mod tuples;
mod zone;

pub use flaw::{Fault, Flaw};

use super::plan::{PlanId, Strategy, WinningPlan};
use crate::game::{Board, Cell, Color, DIRECTIONS, Point, Rule, referee};
use std::collections::HashMap;
use tuples::Tuples;
use zone::{Points, Zone};

/// With so few empty points, another stone may leave the defender without a move, which is a draw.
const CROWDED: usize = 32;
/// A check of so many moves is remembered, up to so many checks.
const NOTABLE_MOVES: u64 = 48;
const MOST_REMEMBERED: usize = 100_000;

/// The most plies until the five stands.
type Checked = Result<u16, Flaw>;

pub struct Checker {
    tuples: Tuples,
    rule: Rule,
    attacker: Color,
    moves: u64,
    /// Plans that beat every reply on a board.
    remembered: HashMap<(PlanId, u128), (u16, Zone)>,
    longest: Vec<u16>,
}

impl Checker {
    /// For a board on which nobody has five, and the plans of one strategy.
    pub fn new(board: &Board, rule: Rule, attacker: Color) -> Self {
        let tuples = Tuples::new(board, rule);
        Self { tuples, rule, attacker, moves: 0, remembered: HashMap::new(), longest: Vec::new() }
    }

    /// The most plies that the attacker needs by `plan`, if that wins against every defence.
    pub fn check(&mut self, strategy: &Strategy, plan: PlanId) -> Checked {
        self.follow(strategy, plan, &mut Zone::new(0))
    }

    /// The most plies that `plan` has taken on any board on which it was found to win.
    pub fn longest(&self, plan: PlanId) -> u16 {
        self.longest.get(plan.index()).copied().unwrap_or(0)
    }

    /// How many moves have been played out.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    pub fn board(&self) -> &Board {
        self.tuples.board()
    }

    pub fn place(&mut self, point: Point, color: Color) {
        self.moves += 1;
        self.tuples.place(point, color);
    }

    /// Lifts the stone that was placed last.
    pub fn lift(&mut self, point: Point, color: Color) {
        self.tuples.lift(point, color);
    }

    /// The empty points on which a reply has to be played out, once the attack of `plan` stands.
    pub fn replies(&mut self, strategy: &Strategy, plan: &WinningPlan) -> Result<Vec<Point>, Flaw> {
        let (_, replies) = self.sift_replies(strategy, plan, &mut Zone::new(0))?;
        let board = self.tuples.board();
        Ok(replies.within(board.size()).filter(|&reply| board[reply] == Cell::Empty).collect())
    }

    fn follow(&mut self, strategy: &Strategy, plan: PlanId, zone: &mut Zone) -> Checked {
        if self.five(&mut zone.alone).is_some() {
            return Ok(1);
        }
        let plies = self.attack(strategy, plan, strategy[plan].attack, zone)?;
        self.longest.resize(strategy.plan_count(), 0);
        self.longest[plan.index()] = self.longest[plan.index()].max(plies);
        Ok(plies)
    }

    /// Plays the attacker's stone on `point`, and meets the reply by `plan`.
    fn attack(
        &mut self,
        strategy: &Strategy,
        plan: PlanId,
        point: Point,
        zone: &mut Zone,
    ) -> Checked {
        let (board, attacker) = (self.tuples.board(), self.attacker);
        if !board.size().contains(point) || board[point] != Cell::Empty {
            return Err(Flaw::new(Some(point), Fault::Occupied));
        }
        if let Some(foul) = referee::foul(board, self.rule, attacker, point) {
            return Err(Flaw::new(Some(point), Fault::Forbidden(foul)));
        }
        zone.alone.insert(point);
        self.place(point, attacker);
        // A stone almost anywhere can make a false three real.
        if self.rule.has_fouls(attacker) && referee::seems_double_three(self.tuples.board(), point)
        {
            zone.alone = Points::ALL;
        }
        let checked = self.recall_or_defend(strategy, plan, zone);
        self.lift(point, attacker);
        checked.map(|plies| plies + 1).map_err(|flaw| flaw.after(Some(point)))
    }

    fn recall_or_defend(&mut self, strategy: &Strategy, plan: PlanId, zone: &mut Zone) -> Checked {
        if strategy[plan].threat.is_none() && strategy[plan].answers.len() <= 1 {
            return self.defend(strategy, plan, zone);
        }
        let key = (plan, self.tuples.fingerprint());
        if let Some((plies, known)) = self.remembered.get(&key)
            && known.stones >= zone.stones
        {
            zone.add(known);
            return Ok(*plies);
        }
        let (started, mut own) = (self.moves, Zone::new(zone.stones));
        let plies = self.defend(strategy, plan, &mut own)?;
        zone.add(&own);
        if self.moves - started >= NOTABLE_MOVES {
            if self.remembered.len() >= MOST_REMEMBERED {
                self.remembered.clear();
            }
            self.remembered.insert(key, (plies, own));
        }
        Ok(plies)
    }

    fn defend(&mut self, strategy: &Strategy, plan: PlanId, zone: &mut Zone) -> Checked {
        let (defender, size) = (!self.attacker, self.tuples.board().size());
        if let Some(five) = self.tuples.five(defender, None) {
            return Err(Flaw::new(Some(five), Fault::DefenderWins));
        }
        if self.tuples.empty_count() <= CROWDED {
            zone.alone = Points::ALL;
            if self.tuples.board().empty_points().all(|point| self.is_forbidden_reply(point)) {
                return Err(Flaw::new(None, Fault::Drawn));
            }
        }
        let (mut longest, replies) = self.sift_replies(strategy, &strategy[plan], zone)?;
        for reply in replies.within(size) {
            if self.tuples.board()[reply] != Cell::Empty {
                continue;
            }
            if self.is_forbidden_reply(reply) {
                // A stone almost anywhere can lift a foul.
                zone.alone = Points::ALL;
                continue;
            }
            self.place(reply, defender);
            let checked = self.answer(strategy, plan, reply, zone);
            self.lift(reply, defender);
            longest = longest.max(checked.map_err(|flaw| flaw.after(Some(reply)))?);
        }
        Ok(longest + 1)
    }

    /// The plies in which all irrelevant replies lose, and the points of the other replies.
    fn sift_replies(
        &mut self,
        strategy: &Strategy,
        plan: &WinningPlan,
        zone: &mut Zone,
    ) -> Result<(u16, Points), Flaw> {
        let (defender, mut blocks) = (!self.attacker, Points::default());
        if let Some(five) = self.five(&mut blocks) {
            zone.alone.add(&blocks);
            self.mark_counter_fours(zone);
            let second = self.tuples.five(self.attacker, Some(five));
            zone.alone.extend(second);
            let is_unstoppable = second.is_some() && !self.rule.is_caro();
            return Ok((1, if is_unstoppable { Points::default() } else { blocks }));
        }
        // One more stone and the reply could make a four, and two more could do so anywhere.
        if zone.stones > 0 {
            self.tuples.mark_gaps(defender, 2, &mut zone.alone);
            zone.in_pairs = Points::ALL;
        }
        let Some(threat) = plan.threat else { return Ok((0, Points::ALL)) };
        let mut against_threat = zone.for_threat();
        let plies = self.follow(strategy, threat, &mut against_threat);
        let plies = plies.map_err(|flaw| flaw.after(None))?;
        zone.add_threat(&against_threat);
        let mut replies = against_threat.alone;
        replies.extend(plan.answers.iter().map(|answer| answer.0));
        self.tuples.mark_gaps(defender, 3, &mut replies);
        Ok((plies, replies))
    }

    /// Goes on after `reply`, by the rules that `plan.rs` sets out.
    fn answer(
        &mut self,
        strategy: &Strategy,
        plan: PlanId,
        reply: Point,
        zone: &mut Zone,
    ) -> Checked {
        if let Some(answer) = strategy[plan].answer_to(reply) {
            return self.follow(strategy, answer, zone);
        }
        if self.five(&mut zone.alone).is_some() {
            return Ok(1);
        }
        self.mark_counter_fours(zone);
        let block = self.tuples.five(!self.attacker, None);
        match (block, strategy[plan].threat) {
            (Some(block), _) => self.attack(strategy, plan, block, zone),
            (None, Some(threat)) => self.follow(strategy, threat, zone),
            (None, None) => Err(Flaw::new(None, Fault::Unanswered)),
        }
    }

    /// A point on which the attacker would win. `blocks` gets those that could stop that.
    fn five(&self, blocks: &mut Points) -> Option<Point> {
        let five = self.tuples.five(self.attacker, None)?;
        blocks.insert(five);
        if self.rule.is_caro() {
            let size = self.tuples.board().size();
            for (dx, dy) in DIRECTIONS {
                blocks.extend((-5..=5).filter_map(|at| size.offset(five, (dx * at, dy * at))));
            }
        }
        Some(five)
    }

    /// Adds the points on which more stones would leave the defender with a four.
    fn mark_counter_fours(&self, zone: &mut Zone) {
        if zone.stones > 0 {
            self.tuples.mark_gaps(!self.attacker, 3, &mut zone.alone);
        }
        if zone.stones > 1 {
            self.tuples.mark_gaps(!self.attacker, 2, &mut zone.in_pairs);
        }
    }

    fn is_forbidden_reply(&self, point: Point) -> bool {
        referee::foul(self.tuples.board(), self.rule, !self.attacker, point).is_some()
    }
}
