//! An SVG drawing as PNG.

use anyhow::{Context, Result};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, Source};
use resvg::usvg::{FontdbResolver, GlyphId, Group, Node, Options, Resolvers, Tree};
use std::sync::Arc;

/// Pixels to a unit of the drawing: sharp on a phone and in print. The page has the same.
const SCALE: u8 = 2;

pub struct Png {
    pub bytes: Vec<u8>,
    /// Whether some letter is in no font, and drawn as a box.
    pub lacks_letters: bool,
}

impl Png {
    pub fn of(svg: &str) -> Result<Self> {
        let mut fonts = Database::new();
        fonts.load_font_source(Source::Binary(Arc::new(dejavu::sans::regular())));
        // Listing them takes longer than the drawing does.
        if !svg.is_ascii() {
            fonts.load_system_fonts();
        }
        let font = FontdbResolver::new(|| fonts);
        let tree = Tree::from_str(
            svg,
            &Options::default(),
            &Resolvers { font: &font, ..Resolvers::default() },
        )?;
        let size = tree.size().to_int_size();
        let [width, height] = [size.width(), size.height()].map(|side| side * u32::from(SCALE));
        let mut pixels = Pixmap::new(width, height).context("the picture has no size")?;
        resvg::render(
            &tree,
            Transform::from_scale(SCALE.into(), SCALE.into()),
            &mut pixels.as_mut(),
        );
        Ok(Self { bytes: pixels.encode_png()?, lacks_letters: lacks_letters(tree.root()) })
    }
}

fn lacks_letters(group: &Group) -> bool {
    const MISSING: GlyphId = GlyphId(0);
    group.children().iter().any(|node| match node {
        Node::Group(group) => lacks_letters(group),
        Node::Text(text) => {
            let mut glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            glyphs.any(|glyph| glyph.id == MISSING)
        }
        _ => false,
    })
}
