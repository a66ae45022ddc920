//! Boards, lines of play and figures as a terminal shows them.
