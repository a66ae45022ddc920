//! What was played in a position, across collections of games.
