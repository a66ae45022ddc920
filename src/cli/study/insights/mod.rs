//! `pentad insights`.

use anyhow::{Result, bail};
use clap::Args;

#[derive(Args)]
pub struct Insights {}

impl Insights {
    pub fn run(self) -> Result<()> {
        bail!("this command is not built yet")
    }
}
