//! The page's files, which are built into the program. Nothing is served from the disk.

use include_dir::{Dir, include_dir};

/// Cargo notices a new file here only once another has changed, as the one that imports it does.
static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web");

const TYPES: [(&str, &str); 5] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
    (".ftl", "text/plain; charset=utf-8"),
];

/// The type and the bytes of the file that has this path below `src`, so that imports read the
/// same in the browser and in the source.
pub fn find(path: &str) -> Option<(&'static str, &'static [u8])> {
    let path = if path == "/" { "board/index.html" } else { path.strip_prefix("/web/")? };
    let (_, kind) = TYPES.iter().find(|(extension, _)| path.ends_with(extension))?;
    Some((kind, FILES.get_file(path)?.contents()))
}
