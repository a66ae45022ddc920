//! Every number that shapes the proof-number search. They were tuned on published renju puzzles.

use super::transpositions::Cost;

/// Nodes for a glance at the fours of a new position.
pub const GLANCE_NODES: u64 = 24;

/// A new position costs 1, and 1 more at this value for the attacker.
pub const EASY_VALUE: Cost = 1_080.0;
/// So many points less make that e times as much,
pub const VALUE_SCALE: Cost = 480.0;
/// down to this value.
pub const WORST_VALUE: Cost = -1_800.0;

/// An attack that the policy rates so far below the best weighs e times as much,
pub const POLICY_SCALE: Cost = 550.0;
/// up to this gap. A composer's move is often one that the policy dislikes.
pub const WIDEST_GAP: Cost = 1_800.0;
/// The weight of the best-rated attack. The higher it is, the more the search favours short wins.
pub const ATTACK_WEIGHT: Cost = 2.8;
/// Further factors for a four, which is always possible and seldom helps,
pub const FOUR_WEIGHT: Cost = 1.4;
/// and for a move that makes not even an open two.
pub const REMOTE_WEIGHT: Cost = 300.0;
/// The weight of an attack that has won after the same threat and reply.
pub const HINT_WEIGHT: Cost = 0.7;

/// The weight of the dearest counter-four, beside the sum of the other replies.
pub const DELAY_WEIGHT: Cost = 0.5;
/// The cost of a move whose threat a glance can neither show nor rule out.
pub const DOUBTFUL_THREAT: Cost = 20_000.0;
/// The weight of a move that threatens nothing, where any move may be tried.
pub const QUIET_WEIGHT: Cost = 30.0;

/// The search stays with an attack until it is so many times as dear as the next,
pub const PATIENCE: Cost = 2.0;
/// and with any move until its cost has grown by this factor.
pub const GROWTH: Cost = 1.1;
