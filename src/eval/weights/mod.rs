//! Weight files, and the ones built in. `docs/learning.md` gives the layout.

use super::architecture::{CHANNELS, CLASSES, HEAD_ROWS};
use super::machine::WIDTH;
use crate::game::Rule;
use crate::position::LAYOUTS;
use anyhow::{Context, Result, bail, ensure};
use std::fs::File;
use std::io::Read;
use std::path::Path;

const MAGIC: &[u8; 8] = b"PENTADNN";
const VERSION: u8 = 1;
const HEADER_BYTES: usize = 18;

/// A network's numbers in file order: layouts, classes, Black's head, White's head.
#[derive(Clone, Debug, PartialEq)]
pub struct Numbers<T>(pub Vec<T>);

impl<T> Numbers<T> {
    pub const CLASSES_START: usize = LAYOUTS * CHANNELS;
    pub const HEADS_START: usize = Self::CLASSES_START + CLASSES * CHANNELS;
    pub const COUNT: usize = Self::HEADS_START + 2 * HEAD_ROWS * WIDTH;

    pub fn layouts(&self) -> &[[T; CHANNELS]] {
        self.0[..Self::CLASSES_START].as_chunks().0
    }

    pub fn classes(&self) -> &[[T; CHANNELS]] {
        self.0[Self::CLASSES_START..Self::HEADS_START].as_chunks().0
    }

    /// For each side to move. A head reads and writes rows with the mover's view first.
    pub fn heads(&self) -> &[[[T; WIDTH]; HEAD_ROWS]] {
        self.0[Self::HEADS_START..].as_chunks().0.as_chunks().0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// The rule they were trained for.
    pub rule: Rule,
    pub numbers: Numbers<i16>,
}

impl Weights {
    const FILE_BYTES: usize = HEADER_BYTES + 2 * Numbers::<i16>::COUNT;

    pub fn built_in(rule: Rule) -> Self {
        let bytes: &[u8] = match rule {
            Rule::Freestyle => include_bytes!("freestyle.weights"),
            Rule::Standard => include_bytes!("standard.weights"),
            Rule::Renju => include_bytes!("renju.weights"),
            Rule::Caro | Rule::CaroOverline => include_bytes!("caro.weights"),
        };
        Self::decode(bytes).expect("the built-in weights are whole")
    }

    /// Whether the weights are for `rule`. The two kinds of caro share theirs.
    pub fn suit(&self, rule: Rule) -> bool {
        self.rule == rule || (self.rule.is_caro() && rule.is_caro())
    }

    pub fn read(path: &Path) -> Result<Self> {
        let read = || {
            let mut bytes = Vec::new();
            File::open(path)?.take(Self::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
            Self::decode(&bytes)
        };
        read().with_context(|| format!("cannot load weights from {}", path.display()))
    }

    fn decode(bytes: &[u8]) -> Result<Self> {
        let Some([version, rule, rest @ ..]) = bytes.strip_prefix(MAGIC) else {
            bail!("not a Pentad weights file");
        };
        ensure!(*version == VERSION, "weights format {version} needs a newer Pentad");
        ensure!(
            bytes.len() == Self::FILE_BYTES,
            "the file is damaged: it should be {} bytes long",
            Self::FILE_BYTES
        );
        let (checksum, numbers) = rest.split_at(size_of::<u64>());
        ensure!(
            checksum == crate::checksum(numbers).to_le_bytes(),
            "the file is damaged: its checksum is wrong"
        );
        Ok(Self {
            rule: Rule::from_code((*rule).into()).context("the file names an unknown rule")?,
            numbers: Numbers(
                numbers.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect(),
            ),
        })
    }

    #[cfg(feature = "tools")]
    pub fn encode(&self) -> Vec<u8> {
        let numbers: Vec<u8> =
            self.numbers.0.iter().flat_map(|number| number.to_le_bytes()).collect();
        let checksum = crate::checksum(&numbers).to_le_bytes();
        [MAGIC, &[VERSION, self.rule.code()][..], &checksum, &numbers].concat()
    }
}
