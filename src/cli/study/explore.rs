//! `pentad explore`.

use anyhow::{Result, bail};
use clap::Args;

#[derive(Args)]
pub struct Explore {}

impl Explore {
    pub fn run(self) -> Result<()> {
        bail!("this command is not built yet")
    }
}
