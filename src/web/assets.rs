//! The page's files, which are built into the program. Nothing is served from the disk.

use super::{Asset, SHARED_ASSETS};

macro_rules! page_files {
    ($($name:literal),* $(,)?) => {
        &[$((concat!("web/board/", $name), include_str!(concat!("board/", $name)))),*]
    };
}

const PAGE_FILES: &[Asset] = page_files![
    "analysis.js",
    "cards.css",
    "clock.js",
    "collection.js",
    "comment.js",
    "dialogs.css",
    "dialogs.js",
    "editor.js",
    "exercise.js",
    "game.js",
    "icons.svg",
    "index.html",
    "job.js",
    "keys.js",
    "layout.css",
    "main.js",
    "moves.js",
    "new-game.js",
    "notes.js",
    "notice.js",
    "open.js",
    "recent.js",
    "review.js",
    "save.js",
    "scene.js",
    "server.js",
    "session.js",
    "state.js",
    "turns.js",
];

const TYPES: [(&str, &str); 4] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
];

/// The type and the text of the file that has this path below `src`, so that imports read the
/// same in the browser and in the source.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let path = if path == "/" { "web/board/index.html" } else { path.strip_prefix('/')? };
    let (_, text) = PAGE_FILES.iter().chain(&SHARED_ASSETS).find(|asset| asset.0 == path)?;
    Some((TYPES.iter().find(|(extension, _)| path.ends_with(extension))?.1, text))
}
