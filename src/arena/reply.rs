//! The lines of an engine that a manager acts on.

/// A point as the engine wrote it, which may be off the board.
pub type Coordinates = (i64, i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Ok,
    /// One move, or up to three stones in Swap2.
    Stones(Vec<Coordinates>),
    Swap,
    /// What follows `DECIDE`: a turn in an opening.
    Decisions(String),
    /// The engine knows the opening rule that it was asked about.
    KnowsOpeningRule,
    /// A move that the engine will play once it hears `PLAY`.
    Suggest(Coordinates),
    /// `ERROR` or `UNKNOWN`, with the rest of the line.
    Refusal(String),
}

impl Reply {
    /// `None` for messages, banners and other chatter.
    pub fn parse(line: &str) -> Option<Self> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match word.trim_end_matches(':').to_ascii_uppercase().as_str() {
            "OK" => Some(Self::Ok),
            "SWAP" => Some(Self::Swap),
            "DECIDE" => Some(Self::Decisions(rest.to_owned())),
            "OPENINGRULE" => Some(Self::KnowsOpeningRule),
            "SUGGEST" => coordinates(rest).map(Self::Suggest),
            "ERROR" | "UNKNOWN" => Some(Self::Refusal(line.to_owned())),
            _ => {
                let several = || line.split_whitespace().map(coordinates).collect();
                let stones = coordinates(line).map(|stone| vec![stone]).or_else(several)?;
                (!stones.is_empty()).then_some(Self::Stones(stones))
            }
        }
    }
}

/// Reads `x,y`. Like Piskvork, it lets a third number pass.
fn coordinates(text: &str) -> Option<Coordinates> {
    let numbers = text.split(',').map(|number| number.trim().parse().ok());
    match *numbers.collect::<Option<Vec<i64>>>()? {
        [x, y] | [x, y, _] => Some((x, y)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_told_from_chatter() {
        for line in ["7,8", "7, 8", "7,8,1"] {
            assert_eq!(Reply::parse(line), Some(Reply::Stones(vec![(7, 8)])));
        }
        assert_eq!(Reply::parse("7,8 -1,99"), Some(Reply::Stones(vec![(7, 8), (-1, 99)])));
        assert_eq!(Reply::parse("suggest 1,2"), Some(Reply::Suggest((1, 2))));
        for line in ["", "MESSAGE 7,8", "DEBUG ERROR", "1,000 nodes", "Okay 2.0", "42"] {
            assert_eq!(Reply::parse(line), None, "{line}");
        }
    }
}
