//! What a player's own games teach.
