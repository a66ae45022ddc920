//! Weight files, and the ones built in. `docs/learning.md` gives the layout.

use super::architecture::{Part, SIZES, Sizes};
use crate::files::{Limit, read_bytes};
use crate::game::Rule;
use crate::text::printable;
use anyhow::{Context, Result, bail, ensure};
use std::array::from_fn;
use std::path::Path;

const MAGIC: &[u8; 8] = b"PENTADNN";
const LIMIT: Limit = Limit::mib(16);
const TOO_SHORT: &str = "the file is damaged: it ends in its header";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Version {
    /// Always of [`FIRST_SIZES`].
    FixedSizes = 1,
    StatedSizes = 2,
}

const FIRST_SIZES: Sizes = Sizes { channels: 16, tile: 32, trunk: 32, outputs: 1, embeddings: 1 };

#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// The rule they were trained for.
    pub rule: Rule,
    pub sizes: Sizes,
    /// In the order of [`Part::all`].
    pub numbers: Vec<i16>,
    version: Version,
}

impl Weights {
    /// Weights of this build's sizes.
    #[cfg(any(test, feature = "tools"))]
    pub fn new(rule: Rule, numbers: Vec<i16>) -> Self {
        Self { rule, sizes: SIZES, numbers, version: Version::StatedSizes }
    }

    pub fn built_in(rule: Rule) -> Self {
        #[cfg(not(target_arch = "wasm32"))]
        let bytes = built_in_file(rule).1;
        #[cfg(target_arch = "wasm32")]
        let bytes = crate::host::file(weights_name(rule)).expect("the host has the weights");
        Self::decode(bytes).expect("the built-in weights are whole")
    }

    /// Tells these built-in weights from any others, even where they have yet to be fetched.
    #[cfg(feature = "study")]
    pub fn built_in_checksum(rule: Rule) -> u64 {
        HEADINGS[rule as usize].1
    }

    /// Whether the weights are for `rule`. The two kinds of caro share theirs.
    pub fn suit(&self, rule: Rule) -> bool {
        self.rule == rule || (self.rule.is_caro() && rule.is_caro())
    }

    pub fn read(path: &Path) -> Result<Self> {
        let weights = read_bytes(path, LIMIT).and_then(|bytes| Self::decode(&bytes));
        weights.with_context(|| {
            format!("cannot load weights from {}", printable(&path.to_string_lossy()))
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let Some([version, rule, rest @ ..]) = bytes.strip_prefix(MAGIC) else {
            bail!("not a Pentad weights file");
        };
        let version = match version {
            1 => Version::FixedSizes,
            2 => Version::StatedSizes,
            _ => bail!("weights format {version} needs a newer Pentad"),
        };
        let (checksum, body) = rest.split_first_chunk().context(TOO_SHORT)?;
        let (sizes, numbers) = match version {
            Version::FixedSizes => (FIRST_SIZES, body),
            Version::StatedSizes => decode_sizes(body)?,
        };
        let count: usize = Part::all().map(|part| part.count(sizes)).sum();
        let length = bytes.len() - numbers.len() + count * size_of::<i16>();
        ensure!(bytes.len() == length, "the file is damaged: it should be {length} bytes long");
        let is_whole = *checksum == crate::checksum(body).to_le_bytes();
        ensure!(is_whole, "the file is damaged: its checksum is wrong");
        let rule = Rule::from_code((*rule).into()).context("the file names an unknown rule")?;
        let numbers = numbers.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        Ok(Self { rule, sizes, numbers, version })
    }

    /// Weights that were read give their file's bytes again.
    #[cfg(any(test, feature = "tools"))]
    pub fn encode(&self) -> Vec<u8> {
        let sizes = listed(self.sizes).map(|size| size as i16);
        let sizes = if self.version == Version::FixedSizes { &[][..] } else { &sizes };
        let numbers = sizes.iter().chain(&self.numbers);
        let body: Vec<u8> = numbers.flat_map(|number| number.to_le_bytes()).collect();
        let checksum = crate::checksum(&body).to_le_bytes();
        [MAGIC, &[self.version as u8, self.rule.code()][..], &checksum, &body].concat()
    }
}

const fn built_in_file(rule: Rule) -> (&'static str, &'static [u8]) {
    match rule {
        Rule::Freestyle => ("freestyle.weights", include_bytes!("freestyle.weights")),
        Rule::Standard => ("standard.weights", include_bytes!("standard.weights")),
        Rule::Renju => ("renju.weights", include_bytes!("renju.weights")),
        Rule::Caro | Rule::CaroOverline => ("caro.weights", include_bytes!("caro.weights")),
    }
}

/// Each rule's file name and checksum. The compiler reads them, so they bring no file with them.
#[cfg(any(feature = "study", target_arch = "wasm32"))]
const HEADINGS: [(&str, u64); Rule::ALL.len()] = {
    let (mut headings, mut index) = ([("", 0); _], 0);
    while index < Rule::ALL.len() {
        let (name, bytes) = built_in_file(Rule::ALL[index]);
        let checksum = bytes.split_at(MAGIC.len() + 2).1.first_chunk().unwrap();
        headings[Rule::ALL[index] as usize] = (name, u64::from_le_bytes(*checksum));
        index += 1;
    }
    headings
};

/// The file that the host is asked for.
#[cfg(target_arch = "wasm32")]
pub fn weights_name(rule: Rule) -> &'static str {
    HEADINGS[rule as usize].0
}

fn listed(Sizes { channels, tile, trunk, outputs, embeddings }: Sizes) -> [usize; 5] {
    [channels, tile, trunk, outputs, embeddings]
}

/// The sizes at the start of `body`, and the rest of it.
fn decode_sizes(body: &[u8]) -> Result<(Sizes, &[u8])> {
    let (stated, rest) = body.split_first_chunk::<10>().context(TOO_SHORT)?;
    let stated = from_fn(|index| u16::from_le_bytes(stated.as_chunks().0[index]).into());
    let largest = listed(SIZES);
    ensure!(!stated.contains(&0), "the file is damaged: its sizes are {stated:?}");
    ensure!(
        stated.iter().zip(&largest).all(|(stated, largest)| stated <= largest),
        "its sizes are {stated:?}, and this Pentad runs networks up to {largest:?}"
    );
    let [channels, tile, trunk, outputs, embeddings] = stated;
    Ok((Sizes { channels, tile, trunk, outputs, embeddings }, rest))
}
