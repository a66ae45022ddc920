//! Other people's text: decoding it, naming a place in it, and repeating it safely. Nothing here
//! knows a disk or a terminal.
