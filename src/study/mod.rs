//! Playing and studying games in person.
