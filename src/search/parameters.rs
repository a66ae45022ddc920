//! Every number that shapes the search.
//!
//! Depths are in 32nds of a ply. Margins are in score points. A move's rating is its policy
//! logit at 256 to a nat, plus bonuses; its *gap* is how far it is rated below the node's best.
//!
//! The Elo above a group is what switching it off costs. `docs/tuning.md` has the method.

use std::ops::RangeInclusive;

/// A depth, in 32nds of a ply.
pub type Depth = i32;
pub const PLY: Depth = 32;

/// The longest line searched.
pub const MAX_PLY: usize = 128;
/// The last iteration.
pub const MAX_DEPTH: u32 = 100;

/// How far below alpha an evaluation can count against a move, and how far above for it.
pub const DEFICITS: RangeInclusive<i32> = -240..=480;
/// The score points below alpha at which a node is reduced the most.
pub const FULL_DEFICIT: i32 = 240;
/// The score points from even at which the futility margin stops growing.
pub const FULL_LEAD: i32 = 720;
/// The score points above alpha at which a second search is extended not at all, and the most.
pub const NO_SURPRISE: i32 = 36;
pub const FULL_SURPRISE: i32 = 120;

/// Declares each parameter beside its value.
macro_rules! parameters {
    ($($(#[$doc:meta])* $name:ident = $value:expr;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Parameters {
            /// Off, nothing is pruned, reduced or extended, and the search is exact.
            pub selective: bool,
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Parameters {
            pub const DEFAULT: Self = Self { selective: true, $($name: $value,)* };

            /// Outside a tuning build the numbers are constants, which the compiler folds.
            #[inline(always)]
            pub fn in_force(&self) -> &Self {
                if cfg!(any(test, feature = "tuning")) { self } else { &Self::DEFAULT }
            }

            #[cfg(feature = "tuning")]
            pub fn set(&mut self, name: &str, value: i32) -> anyhow::Result<()> {
                match name {
                    $(stringify!($name) => self.$name = value,)*
                    _ => anyhow::bail!("the search has no parameter {name:?}"),
                }
                Ok(())
            }
        }
    };
}

parameters! {
    /// Half the width of an iteration's first window.
    aspiration = 40;

    /// A shallower search settles a node if it ended this far outside the window, and further for
    /// each ply that it lacks. The whole margin scales with the spread.
    shallow_margin = 36;
    shallow_margin_per_ply = 92;

    /// A search of this depth is believed for half of what it finds above beta.
    half_believed_depth = 40;

    // Razoring: 17 Elo.
    /// A node this far below alpha only looks for a win by fours. The part for each ply scales
    /// with the spread.
    razor_margin = 115;
    razor_margin_per_ply = 145;

    // Reverse futility: 75 Elo.
    /// A node this far above beta is taken as a cut-off. The whole margin scales with the spread.
    futility_margin = 24;
    futility_margin_per_ply = 44;
    /// Taken off that margin when our evaluation has risen since our last move.
    futility_improving = 52;
    /// Added to it when the opponent threatens an open four or a four-three.
    futility_threatened = 102;
    /// Added for each 100 points by which beta is from even, where scores swing more.
    futility_per_lead = 16;

    // 14 Elo.
    /// Taken off the depth of a node that has no hash move.
    unexplored_reduction = 24;

    /// Taken off the depth of a node for each step by which its spread is below the usual.
    calm_reduction = 4;
    /// Only a deeper node than this is reduced so.
    calm_depth = 64;

    // Pruning late moves.
    /// A move is pruned if its *doubt* passes this: the log-odds, at 256 to a nat, against its
    /// raising alpha.
    doubt_limit = 910;
    doubt_limit_per_ply = 158;
    doubt_limit_per_spread = 52;
    /// At the root each ply counts as this depth, and the head start is added.
    root_width = 48;
    root_head_start = 48;

    // The doubt's terms, which started from a logistic regression on the moves of real searches.
    /// That of a quiet first move, at an evaluation of alpha.
    least_doubt = 500;
    /// For each doubling of the move's number, each nat of gap, and 100 points below alpha.
    doubt_by_number = 275;
    doubt_by_gap = 122;
    doubt_by_deficit = 192;
    /// For each step of the spread: added to those 100 points.
    deficit_per_spread = 14;
    /// Taken off at a node that is not expected to fail low, and at one that faces a threat.
    hope_of_cut_off = 295;
    hope_of_defence = 65;
    /// Taken off for a four and for an open three,
    hope_of_four = 290;
    hope_of_three = 190;
    /// and for those when they answer a threat.
    hope_of_delaying_four = 0;
    hope_of_counter_three = 300;
    /// Taken off besides for a first move where a cut-off is expected, and for a hash move.
    hope_of_first_cut_off = 200;
    hope_of_hash_move = 340;

    // Lessons about moves: 22 Elo.
    /// Only a move within this gap of the best is rated by its lessons.
    lesson_gap = 520;
    lesson_gap_per_ply = 120;
    /// Rating for a lesson, in 16ths.
    lesson_weight = 18;
    /// The 16ths of it that come off a late move's doubt, beyond what its better rating takes off.
    late_lesson_share = 7;
    /// How far a complete surprise moves each of a move's records, at 128 to a nat.
    lesson_near = 68;
    lesson_wide = 88;
    lesson_reply = 34;

    // Reducing late moves: 59 Elo.
    /// Scales log2(depth) x log2(move number).
    late_reduction = 4;
    /// Scales log2(depth) x nats of gap.
    gap_reduction = 5;
    /// Added where a cut-off is expected.
    cut_node_reduction = 24;
    /// Taken off on the principal variation, and besides that at the root.
    principal_relief = 32;
    root_relief = 14;
    /// Taken off for a four or an open three.
    forcing_relief = 24;
    /// Taken off for a real defence against a threat.
    defence_relief = 8;
    /// Added for a four that only puts off the opponent's threat.
    delaying_reduction = 36;
    /// Added for each step of the spread above the usual, and taken off for each below.
    spread_reduction = 3;
    /// Added for an evaluation [`FULL_DEFICIT`] below alpha, and taken off for one as far above.
    deficit_reduction = 18;

    /// Added to the depth of a reduced move that has passed alpha by [`FULL_SURPRISE`]. One that
    /// has barely passed it loses some.
    surprise_extension = 30;

    // 45 Elo.
    /// Given back to the forced reply to a four.
    forced_extension = 41;

    // Extending threes and defences: 27 Elo.
    /// Given back to a reply to an open three or a four-three.
    defence_extension = 12;
    /// Given back to a four that puts off such a threat, lest it push the threat past the horizon.
    delaying_extension = 8;
    /// Given back to an open three.
    three_extension = 8;
    /// Given to a node whose evaluation is [`FULL_DEFICIT`] below alpha: only tactics can save it.
    deficit_extension = 10;

    // Singular extension: 12 Elo.
    /// The least depth at which the hash move is tested for being the only good one.
    singular_depth = 288;
    singular_margin_per_ply = 7;
    singular_extension = 28;

    // Ordering by history: 56 Elo.
    /// Rating for the move that last refuted a sibling.
    killer_bonus = 190;
    /// Rating for each doubling of the nodes that a root move has taken to refute.
    resistance_bonus = 130;
    /// Rating for a perfect record, for the opponent's on that square, and for one after our own
    /// last move.
    history_weight = 330;
    opponent_history_weight = 140;
    follow_up_weight = 200;
    /// How far a cut-off moves a record, where a perfect one is 8,192.
    history_step = 230;
    history_step_per_ply = 130;
    /// The 16ths of that for a node's first move, whose cut-off was no surprise.
    first_move_share = 5;
    /// How far a win by fours moves the record of its first move.
    winning_step = 290;
    /// The rarer records after our own last move change this many times as fast.
    follow_up_gain = 3;

    // Correcting the evaluation: 23 Elo.
    /// What each correction of the evaluation counts for, in 16ths, by the move whose
    /// surroundings it goes with.
    correction_last = 9;
    correction_last_wide = 10;
    correction_second = 9;
    correction_third = 5;
    correction_fourth = 3;
    /// The share of an error that is learned for each ply of depth, in 256ths.
    correction_rate = 7;
    /// A deeper search teaches no more than one of this depth.
    correction_depth = 96;
    /// A larger error counts as this one.
    correction_clip = 360;
    /// The error that a win by fours counts as, where a glance finds one.
    correction_win = 200;

    // 57 Elo at the leaves.
    /// Moves that a new node may spend looking for a win by fours.
    glance_nodes = 32;

    // Looking through all fours: too little to measure, but it leaves no blind spot.
    /// The least depth at which a principal node looks through all fours, and the moves that it may
    /// spend. They double with every two plies.
    four_depth = 160;
    four_nodes = 40;
    /// The root's moves for that in each iteration, in 16ths of all its moves so far.
    root_four_share = 6;

    /// The solver's share of the nodes for our win and for the opponent's, in 256ths.
    solver_attack_share = 10;
    solver_defence_share = 4;
    /// Each grows for every 100 points by which that side is past the lead, where a proof is likely and
    /// a better score gains little.
    solver_lead = 500;
    solver_share_per_lead = 16;
    most_solver_share = 96;
    /// It waits until its share is this large, since time is dearest in a short search.
    least_solver_nodes = 4_000;
    /// The most that it may spend on finding one step of its proof again.
    solver_step_nodes = 100_000;

    /// The percentage of its even share of the match clock after which a move starts no iteration. It
    /// shrinks while the best move stays, and grows for each 100 points by which the score has fallen.
    unsettled_share = 160;
    share_per_stable_iteration = 10;
    share_per_fall = 100;

    /// Threads divide the moves of a node of this depth. A shallower one is sooner searched.
    divided_depth = 64;
}
