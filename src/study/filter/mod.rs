//! Choosing games by player, colour, date and rule.

mod date;

pub use date::Date;

use crate::game::{Color, Rule};
use crate::opening::OpeningRule;
use crate::record::{Record, RuleSource};

/// What is `None` leaves no game out.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// A whole name, in any case.
    pub player: Option<String>,
    /// The colour that this player had.
    pub color: Option<Color>,
    /// Both ends count. A game passes only if its date surely lies between them.
    pub since: Option<Date>,
    pub until: Option<Date>,
    /// A game whose file names no rule may be of any.
    pub rule: Option<Rule>,
    pub opening_rule: Option<OpeningRule>,
}

/// When and how a game was played, as far as its file says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conditions {
    pub date: Option<Date>,
    pub rule: Option<Rule>,
    pub opening_rule: Option<OpeningRule>,
}

impl Conditions {
    pub fn of(record: &Record) -> Self {
        let opening_rule = record.opening.known_rule();
        let stated = (record.rule_source != RuleSource::Default).then_some(record.rule);
        let rule = stated.or(opening_rule.and_then(OpeningRule::game_rule));
        Self { date: Date::of(record), rule, opening_rule }
    }
}

impl Filter {
    pub fn admits(&self, record: &Record) -> bool {
        self.admits_players(|color| self.names(record.player(color)))
            && self.admits_conditions(Conditions::of(record))
    }

    /// Whether any day lies between the dates.
    pub fn has_days(&self) -> bool {
        self.since
            .zip(self.until)
            .is_none_or(|(since, until)| since.first_day() <= until.last_day())
    }

    /// The colour that the player had in this game.
    pub fn color_in(&self, record: &Record) -> Option<Color> {
        self.color_among(|color| self.names(record.player(color)))
    }

    /// Whether `name` is the player's.
    pub fn names(&self, name: &str) -> bool {
        fn letters(name: &str) -> impl Iterator<Item = char> {
            let words = name.split_whitespace().flat_map(|word| word.chars().chain([' ']));
            words.flat_map(char::to_lowercase)
        }
        self.player.as_deref().is_some_and(|player| letters(player).eq(letters(name)))
    }

    pub fn admits_players(&self, is_player: impl Fn(Color) -> bool) -> bool {
        self.player.is_none() || self.color_among(is_player).is_some()
    }

    fn color_among(&self, is_player: impl Fn(Color) -> bool) -> Option<Color> {
        let is_wanted = |color| self.color.is_none_or(|wanted| wanted == color);
        Color::BOTH.into_iter().find(|&color| is_wanted(color) && is_player(color))
    }

    pub fn admits_conditions(&self, Conditions { date, rule, opening_rule }: Conditions) -> bool {
        let is_late_enough =
            |since: Date| date.is_some_and(|it| it.first_day() >= since.first_day());
        let is_early_enough =
            |until: Date| date.is_some_and(|it| it.last_day() <= until.last_day());
        self.since.is_none_or(is_late_enough)
            && self.until.is_none_or(is_early_enough)
            && self.rule.zip(rule).is_none_or(|(wanted, rule)| wanted == rule)
            && self.opening_rule.is_none_or(|wanted| Some(wanted) == opening_rule)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{Choices, Source};

    fn admits(filter: &Filter, facts: &str) -> bool {
        let text = format!("(;GM[4]FF[4]{facts};B[hh])").into_bytes();
        let source = Source::from_bytes(text, "a.sgf".as_ref(), Choices::default()).unwrap();
        filter.admits(&source.chosen_game().unwrap().record)
    }

    #[test]
    fn a_player_is_a_whole_name_in_any_case() {
        let mut filter = Filter { player: Some(" илья  MURATOV".into()), ..Filter::default() };
        assert!(admits(&filter, "PB[Илья Muratov]") && admits(&filter, "PW[Илья Muratov]"));
        assert!(!admits(&filter, "PB[Илья Muratov2]PW[Muratov]") && !admits(&filter, ""));
        filter.color = Some(Color::White);
        assert!(!admits(&filter, "PB[Илья Muratov]") && admits(&filter, "PW[Илья Muratov]"));
    }

    #[test]
    fn a_date_must_surely_lie_between_both_ends() {
        let [since, until] = ["2020-06", "2021"].map(|date| date.parse().ok());
        let filter = Filter { since, until, ..Filter::default() };
        let inside =
            ["2020-06-01", "2021.12.31", "2021-??-??", "20200615", "2021年3月4日", "2020-06"];
        let outside = ["2020-05-31", "2022-01-01", "2020", "7 May 2021", "0000-00-00", ""];
        for date in inside.into_iter().chain(outside) {
            assert_eq!(admits(&filter, &format!("DT[{date}]")), inside.contains(&date), "{date}");
        }
        for text in ["2021-13", "21", "2021-02-32", "2021-", "20211301", "soon"] {
            assert!(text.parse::<Date>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_game_that_names_no_rule_may_be_of_any() {
        let mut filter = Filter { rule: Some(Rule::Standard), ..Filter::default() };
        assert!(admits(&filter, "RU[standard]") && admits(&filter, ""));
        assert!(!admits(&filter, "RU[freestyle]") && !admits(&filter, "RU[Yamaguchi]"));
        filter = Filter { opening_rule: Some(OpeningRule::Soosorv(8)), ..Filter::default() };
        assert!(admits(&filter, "RU[Soosyrv-8]") && !admits(&filter, "RU[renju]"));
    }
}
