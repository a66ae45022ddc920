//! Pentad's pages: the widgets that they share, the files of `pentad board`, and a self-contained
//! page that replays games.

pub mod assets;
pub mod insights;
mod replay;
pub mod review;
#[cfg(test)]
mod typescript;

pub use replay::{Criticism, Note, Replay};

use serde::Serialize;
use std::cell::RefCell;
use std::fmt;

/// A file of a page: its path below `src/`, and its text.
type Asset = (&'static str, &'static str);

/// What every page has. A script comes after those that it imports.
const SHARED_ASSETS: [Asset; 6] = [
    ("web/theme.css", include_str!("theme.css")),
    ("web/board.css", include_str!("board.css")),
    ("web/dom.js", include_str!("dom.js")),
    ("web/gestures.js", include_str!("gestures.js")),
    ("web/board.js", include_str!("board.js")),
    ("web/graph.js", include_str!("graph.js")),
];

const OWN_ASSETS: [Asset; 3] = [
    ("web/viewer.css", include_str!("viewer.css")),
    ("web/games.js", include_str!("games.js")),
    ("web/viewer.js", include_str!("viewer.js")),
];

/// The part of a page that `page.html` needs. A template that extends it has one called `viewer`,
/// and a `title`.
pub struct Viewer<'a> {
    games: RefCell<&'a mut dyn Iterator<Item = Replay>>,
    /// The page's own files.
    extras: &'static [Asset],
}

impl<'a> Viewer<'a> {
    /// The games are written as they come, so that only one is in memory at a time.
    pub fn new(games: &'a mut dyn Iterator<Item = Replay>) -> Self {
        Self { games: RefCell::new(games), extras: &[] }
    }

    pub fn with(self, extras: &'static [Asset]) -> Self {
        Self { extras, ..self }
    }

    pub fn style(&self) -> String {
        self.assets(".css").collect()
    }

    /// The page is one file, so its modules become one, which has nothing left to import.
    pub fn script(&self) -> String {
        let after_imports = |script: &'static str| script.rsplit(".js\";\n").next();
        self.assets(".js").filter_map(after_imports).collect()
    }

    fn assets(&self, extension: &str) -> impl Iterator<Item = &'static str> {
        let all = SHARED_ASSETS.iter().chain(self.extras).chain(&OWN_ASSETS);
        all.filter_map(move |&(path, text)| path.ends_with(extension).then_some(text))
    }
}

/// Without a `<`, nothing in the data can end its script element.
fn script_json(data: &impl Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string(data)?.replace('<', "\\u003c"))
}

/// A line of JSON for each game.
impl fmt::Display for Viewer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for game in &mut *self.games.borrow_mut() {
            writeln!(f, "{}", script_json(&game).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rule, Size};
    use crate::record::Record;
    use askama::Template;

    #[derive(Template)]
    #[template(path = "web/page.html")]
    struct Page<'a> {
        title: &'a str,
        viewer: Viewer<'a>,
    }

    #[test]
    fn users_text_stays_text() {
        let hostile = "</script><script>alert('{{ title }}')</script><!--";
        let mut record = Record::new(Rule::Renju, Size::STANDARD);
        record.players[0] = hostile.to_owned();
        let mut games = std::iter::once(Replay::from(&record));
        let html = Page { title: hostile, viewer: Viewer::new(&mut games) }.to_string();

        assert_eq!(html.matches("<script").count(), 2);
        assert!(!html.contains("<!--"));
        let data = html.lines().find(|line| line.starts_with("{\"players\"")).unwrap();
        let game: serde_json::Value = serde_json::from_str(data).unwrap();
        assert_eq!(game["players"][0], hostile);
    }
}
