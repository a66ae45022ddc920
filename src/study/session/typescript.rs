//! The page's types are these, and a test keeps its copy of them current.

use super::{command, job, view};
use crate::record::{Move, NodeId, Rows, Turning};
use crate::study::document::{GameList, ListedGame, Stage};
use ts_rs::{Config, TS};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/web/board/wire.d.ts");

/// For the types of `record/`, which knows no page.
macro_rules! known_as {
    ($($rust:ty => $name:expr),*) => {$(
        impl TS for $rust {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &Config) -> String {
                $name.to_owned()
            }

            fn inline(config: &Config) -> String {
                <Self as TS>::name(config)
            }
        }
    )*};
}

known_as!(
    Move => "Move",
    NodeId => "number",
    Rows => r#""top" | "bottom""#,
    Turning => r#""rotate" | "mirror" | "flip""#
);

macro_rules! declarations {
    ($($rust:ty),*) => {{
        let config = Config::new().with_large_int("number");
        [$(<$rust>::docs().unwrap_or_default() + &<$rust>::decl(&config)),*]
    }};
}

fn generated() -> String {
    use {command::*, job::*, view::*};
    let declarations = declarations!(
        Place,
        Address,
        Terms,
        Ask,
        Command,
        Change,
        Direction,
        Order,
        Thinking,
        Saving,
        View,
        FileView,
        Warning,
        WarningKind,
        Position,
        NumberedStone,
        PointLabel,
        BookMove,
        Continuation,
        OutlineItem,
        Reviewed,
        RemarkView,
        PlayView,
        Choice,
        KeptGame,
        ExerciseView,
        RecentWork,
        GameList,
        ListedGame,
        News,
        Hint,
        Solution,
        Line
    );
    let stages = Stage::ALL.map(|stage| format!("{:?}", stage.name())).join(" | ");
    let all = format!(
        "// Generated from src/study/session/. To renew it: RENEW=1 cargo test --lib typescript\n\n\
         {}\n\ntype Stage = {stages};\n",
        declarations.join("\n\n")
    );
    all.replace(" \n", "\n")
}

#[test]
fn the_pages_types_are_current() {
    if std::env::var_os("RENEW").is_some() {
        std::fs::write(PATH, generated()).unwrap();
    }
    let kept = std::fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    assert!(kept == generated(), "wire.d.ts is stale: run RENEW=1 cargo test --lib typescript");
}
