//! The readers' warnings and errors in the terminal's words, with the options that answer them.

use crate::cli::warn;
use crate::record::{Garbled, Hint, Loaded, Record, Refusal, Rows, RuleSource, Variation, Warning};
use anyhow::{Error, Result, anyhow};

/// Plays out the main line. The warnings come even if that fails, since they may be the cause.
pub fn referee(loaded: &mut Loaded) -> Result<Variation> {
    let game = loaded.referee();
    warn_of(loaded);
    game.map_err(|error| anyhow!(explain(&error)))
}

pub fn warn_of(loaded: &Loaded) {
    loaded.warnings().iter().for_each(|warning| warn(&worded(warning)));
}

/// The warning, with the option that would answer it.
pub fn worded(warning: &Warning) -> String {
    match warning {
        Warning::Garbled(garbled) => encoding_advice(garbled, "--encoding"),
        Warning::SeveralGames => format!("{warning} (--game chooses another)"),
        Warning::UnknownRule(_) => format!("{warning} (--rule sets one)"),
        Warning::Doubt(_) => warning.to_string(),
    }
}

/// What to say of garbled text, where `option` outranks the encoding that a file states.
pub fn encoding_advice(garbled: &Garbled, option: &str) -> String {
    let advice = match garbled {
        Garbled { is_chosen: true, .. } => return garbled.to_string(),
        Garbled { is_stated: true, .. } => {
            format!(", as the file says: {option} names its real code page")
        }
        _ => ": --encoding names the code page of a file that states none".to_owned(),
    };
    let name = garbled.encoding.name();
    format!("some text is not in {name}{advice}, such as gbk, shift_jis or windows-1251")
}

/// The error and its causes, with the option that might mend it.
pub fn explain(error: &Error) -> String {
    let mut causes: Vec<_> = error.chain().map(|cause| cause.to_string()).collect();
    if let Some((Refusal { cause, hint }, last)) = Refusal::within(error).zip(causes.last_mut()) {
        *last = match hint {
            Hint::Garbled(garbled) => {
                format!("{cause} ({})", encoding_advice(garbled, "--encoding"))
            }
            Hint::GameOver { rule, verdict } => {
                format!("{cause} (under {rule}, {verdict}; --rule sets the rule)")
            }
            Hint::SizeAssumed => format!("{cause} (--size sets the board)"),
            Hint::TurnWithMoves => {
                "--to-move goes with a list of moves, or stands alone".to_owned()
            }
        };
    }
    causes.join(": ")
}

/// A sentence that names the rule and where it came from.
pub fn rule_notice(record: &Record) -> String {
    let source = match record.rule_source {
        RuleSource::Option => "from --rule",
        RuleSource::File => "named in the file",
        RuleSource::Default => "assumed; --rule sets another",
    };
    let rows = if record.rows == Rows::Bottom { ", with row 1 at the bottom" } else { "" };
    format!("Rule: {} ({source}). Board: {}{rows}.", record.rule, record.size)
}
