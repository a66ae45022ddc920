//! The options that choose among the games of a collection.

use super::input::parse_color;
use crate::game::{Color, Rule};
use crate::opening::OpeningRule;
use crate::study::filter::{Date, Filter};
use anyhow::{Result, ensure};
use clap::Args;

#[derive(Args, Clone)]
#[command(next_help_heading = "Which games")]
pub struct WhichGames {
    /// Those of this player: the whole name, in any case
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Those in which the player had this colour
    #[arg(long, alias = "colour", value_name = "black|white", requires = "player")]
    #[arg(value_parser = parse_color)]
    color: Option<Color>,
    /// Those played on or after this date, such as 2021-11-07, 2021-11 or 2021
    #[arg(long, alias = "from", value_name = "DATE")]
    since: Option<Date>,
    /// Those played on or before this date
    #[arg(long, alias = "to", value_name = "DATE")]
    until: Option<Date>,
    /// Those under freestyle, standard, renju, caro or caro-overline, and any that name no rule
    #[arg(long)]
    rule: Option<Rule>,
    /// Those under taraguchi-10, soosorv-8, yamaguchi, rif, swap2, swap, pro or long-pro
    #[arg(long, value_name = "NAME")]
    opening_rule: Option<OpeningRule>,
}

impl WhichGames {
    pub fn filter(self) -> Result<Filter> {
        let Self { player, color, since, until, rule, opening_rule } = self;
        let filter = Filter { player, color, since, until, rule, opening_rule };
        ensure!(filter.has_days(), "--since is later than --until");
        Ok(filter)
    }
}
