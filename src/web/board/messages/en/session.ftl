### Rust words these in English itself: see `message!` in src/message.rs.
