//! Lines to commands. Some commands take a block of lines that ends in `DONE`.

use super::command::{Command, Coordinates};
use super::info::Info;
use super::lines::Line;
use super::stones::Mark;
use super::text::{after_closing_quote, integers, split_word, wire_point};
use super::variant::Dialect;
use super::yixin_openings::Step;
use crate::engine::{Balance, Score};
use crate::game::Size;
use crate::opening::Action;
use anyhow::{Context, Result, anyhow, ensure};

pub const MAX_LINE_BYTES: usize = 64 * 1024;
const MAX_BLOCK_LINES: usize = Size::MAX_SIDE * Size::MAX_SIDE;

/// Yixin-Board's block commands that the engine lacks. Each gets one `UNKNOWN`, not one a line.
const UNKNOWN_BLOCKS: [&str; 10] = [
    "YXBLOCKPATH",
    "YXBLOCKPATHUNDO",
    "YXCLEARBESTMOVEDATABASE",
    "YXDELETEDATABASEALL",
    "YXDELETEDATABASEONE",
    "YXEDITLABELDATABASE",
    "YXEDITTVDDATABASE",
    "YXQUERYDATABASEONE",
    "YXQUERYDATABASETEXT",
    "YXSETBESTMOVEDATABASE",
];

/// Those that it lacks whose next line is a path.
const UNKNOWN_WITH_PATH: [&str; 10] = [
    "YXDBMERGE",
    "YXDBSPLIT",
    "YXDBTOPOS",
    "YXDBTOTXT",
    "YXDBTOTXTALL",
    "YXHASHDUMP",
    "YXHASHLOAD",
    "YXLIBTODB",
    "YXSETDATABASE",
    "YXTXTTODB",
];

/// A block that starts with a comment in quotes, which keeps its line breaks. The first point, or
/// `done`, follows the closing quote on the same line.
const COMMENT_BLOCK: &str = "YXEDITTEXTDATABASE";

/// A user's text that is still coming. No line of it is a command, whatever it says.
enum Text {
    /// After the command of this name.
    Path(String),
    Comment,
}

#[derive(Default)]
pub struct Parser {
    open: Option<Block>,
    text: Option<Text>,
    dialect: Dialect,
}

impl Parser {
    /// The dialect of the lines so far, which are ahead of what the session has carried out.
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// Takes the next line, and returns the command that it completes.
    pub fn feed(&mut self, line: &Line) -> Option<Command> {
        log::debug!("< {}", line.text.escape_debug());
        match self.text.take() {
            Some(Text::Path(name)) => return Some(Command::Unknown(name)),
            Some(Text::Comment) => return self.comment(&line.text, line.is_cut),
            None => {}
        }
        let (word, arguments) = split_word(&line.text);
        if let Some(comment) = arguments.strip_prefix('"')
            && word.eq_ignore_ascii_case(COMMENT_BLOCK)
            && self.open.is_none()
        {
            return self.comment(comment, line.is_cut);
        }
        if line.is_cut {
            let error = anyhow!("the line is longer than {} KiB", MAX_LINE_BYTES / 1024);
            let Some(block) = &mut self.open else { return Some(Command::Malformed(error)) };
            block.add(Err(error));
            return None;
        }
        let name = word.to_ascii_uppercase();
        match (name.as_str(), &mut self.open) {
            // These three may come at any moment, so an open block does not swallow them.
            ("INFO", _) => Some(info(arguments)),
            ("STOP" | "YXSTOP", _) => Some(Command::Stop),
            ("END", _) => Some(Command::End),
            ("DONE", Some(_)) => self.open.take().map(Block::close),
            (_, Some(block)) => {
                block.add(Ok(&line.text));
                None
            }
            ("YXSHOWINFO", None) => {
                self.dialect = Dialect::Yixin;
                Some(Command::YxShowInfo)
            }
            (_, None) if arguments.is_empty() && UNKNOWN_WITH_PATH.contains(&name.as_str()) => {
                self.text = Some(Text::Path(name));
                None
            }
            (_, None) => {
                self.open = Block::open(&name, arguments);
                let command = || or_malformed(&name, single_line(&name, arguments, self.dialect));
                self.open.is_none().then(command)
            }
        }
    }

    /// Takes a line of a comment. A cut one ends its block: the end may be in the part that is lost.
    fn comment(&mut self, text: &str, is_cut: bool) -> Option<Command> {
        match after_closing_quote(text) {
            _ if is_cut => return Some(Command::Unknown(COMMENT_BLOCK.to_owned())),
            Some(rest) if rest.trim().eq_ignore_ascii_case("DONE") => {
                return Some(Command::Unknown(COMMENT_BLOCK.to_owned()));
            }
            Some(_) => self.open = Block::open(COMMENT_BLOCK, ""),
            None => self.text = Some(Text::Comment),
        }
        None
    }

    /// At the end of input, the refusal of a command that is not whole.
    pub fn finish(self) -> Option<Command> {
        let (name, missing) = match self.text {
            Some(Text::Path(name)) => (name, "the path"),
            Some(Text::Comment) => (COMMENT_BLOCK.to_owned(), "the closing quote"),
            None => (self.open?.name, "DONE"),
        };
        Some(or_malformed(&name, Err(anyhow!("the input ends before {missing}"))))
    }
}

fn or_malformed(name: &str, command: Result<Command>) -> Command {
    command.with_context(|| name.to_owned()).unwrap_or_else(Command::Malformed)
}

fn info(arguments: &str) -> Command {
    let (key, value) = split_word(arguments);
    let info = Info::parse(key, value).with_context(|| format!("INFO {key} is ignored"));
    info.transpose().map_or(Command::Ignored, Command::Info)
}

fn single_line(name: &str, arguments: &str, dialect: Dialect) -> Result<Command> {
    Ok(match name {
        "START" => Command::Start(board_size(arguments, dialect)?),
        "RECTSTART" => {
            let [width, height] = integers(arguments, "width,height")?;
            Command::Start(Size::new(width, height)?)
        }
        "RESTART" => Command::Restart,
        "BEGIN" => Command::Begin,
        "TURN" => Command::Turn(coordinates(arguments)?),
        "TAKEBACK" => Command::Takeback(coordinates(arguments)?),
        "PLAY" => Command::Play(coordinates(arguments)?),
        "OPENINGRULE" => Command::OpeningRule(arguments.parse()?),
        "OPENING" => {
            let (rule, actions) = split_word(arguments);
            Command::Opening(rule.parse()?, Action::parse_all(actions, wire_point)?)
        }
        "ABOUT" => Command::About,
        "DONE" => return Err(anyhow!("no block is open")),
        "YXSHOWFORBID" => Command::YxShowForbid,
        "YXNBEST" => {
            let [lines] = integers(arguments, "a number of lines")?;
            ensure!(lines > 0, "expected 1 line or more, got {lines}");
            Command::YxNBest(lines.min(MAX_BLOCK_LINES as i64) as usize)
        }
        "YXBALANCEONE" => Command::YxBalance(balance(arguments, false)?),
        "YXBALANCETWO" => Command::YxBalance(balance(arguments, true)?),
        "YXSEARCHDEFEND" => Command::YxSearchDefend,
        "YXSWAP2STEP1" => Command::YxOpening(Step::Swap2Open, Vec::new()),
        "YXSWAP2STEP2" => Command::YxOpening(Step::Swap2AfterThree, Vec::new()),
        "YXSWAP2STEP3" => Command::YxOpening(Step::Swap2AfterFive, Vec::new()),
        "YXSOOSORVSTEP1" => Command::YxOpening(Step::SoosorvOpen, Vec::new()),
        "YXHASHCLEAR" => Command::YxHashClear,
        "YXBLOCKRESET" => Command::YxBlockReset,
        "YXBLOCKPATHRESET" => Command::Ignored,
        _ => Command::Unknown(name.to_owned()),
    })
}

/// Reads the `15` or `20 15` after `START`.
fn board_size(text: &str, dialect: Dialect) -> Result<Size> {
    match (integers(text, "width height"), dialect) {
        (Ok([width, height]), Dialect::Gomocup) => Size::new(width, height),
        // Yixin-Board gives the size columns first, but each point row first.
        (Ok([columns, rows]), Dialect::Yixin) => Size::new(rows, columns),
        (Err(_), _) => integers(text, "a board size").and_then(|[side]| Size::square(side)),
    }
}

/// Reads the score to aim at, which is 0 unless given.
fn balance(text: &str, with_reply: bool) -> Result<Balance> {
    let [target] = if text.is_empty() { [0] } else { integers(text, "a score")? };
    let most = i64::from(Score::LEAST_WIN.value());
    Ok(Balance { target: Score(target.clamp(-most, most) as i32), with_reply })
}

fn coordinates(text: &str) -> Result<Coordinates> {
    integers(text, "x,y")
}

fn marked_coordinates(text: &str) -> Result<(Coordinates, Mark)> {
    let [x, y, field] = integers(text, "x,y,field")?;
    let mark = Mark::from_field(field);
    Ok(([x, y], mark.with_context(|| format!("the field of {x},{y} is {field}: use 1, 2 or 3"))?))
}

/// A command whose lines are still coming. Its first bad line spoils it.
struct Block {
    name: String,
    command: Result<Command>,
}

impl Block {
    fn open(name: &str, arguments: &str) -> Option<Self> {
        let block = |command| Some(Self { name: name.to_owned(), command });
        let soosorv = |step| Command::YxOpening(step, Vec::new());
        let number = || {
            let [number] = integers(arguments, "the number of fifth moves")?;
            usize::try_from(number).context("the number of fifth moves is negative")
        };
        let command = match name {
            "BOARD" => Command::Board(Vec::new()),
            "YXBOARD" => Command::YxBoard(Vec::new()),
            "SWAP2BOARD" => Command::Swap2Board(Vec::new()),
            "YXBLOCK" => Command::YxBlock(Vec::new()),
            "YXBLOCKUNDO" => Command::YxBlockUndo(Vec::new()),
            "YXSOOSORVSTEP2" => soosorv(Step::SoosorvFirstSwap),
            "YXSOOSORVSTEP3" => soosorv(Step::SoosorvFourthMove),
            "YXSOOSORVSTEP4" => return block(number().map(Step::SoosorvSecondSwap).map(soosorv)),
            "YXSOOSORVSTEP5" => return block(number().map(Step::SoosorvOffer).map(soosorv)),
            "YXSOOSORVSTEP6" => soosorv(Step::SoosorvKeep),
            "YXQUERYDATABASEALL" | "YXQUERYDATABASEALLT" => Command::Ignored,
            _ if name == COMMENT_BLOCK || UNKNOWN_BLOCKS.contains(&name) => {
                Command::Unknown(name.to_owned())
            }
            _ => return None,
        };
        block(Ok(command))
    }

    fn add(&mut self, line: Result<&str>) {
        let added = match &mut self.command {
            Ok(Command::Board(list) | Command::YxBoard(list)) => {
                push(list, line.and_then(marked_coordinates))
            }
            Ok(
                Command::Swap2Board(list)
                | Command::YxBlock(list)
                | Command::YxBlockUndo(list)
                | Command::YxOpening(_, list),
            ) => push(list, line.and_then(coordinates)),
            _ => Ok(()),
        };
        if let Err(error) = added {
            self.command = Err(error);
        }
    }

    fn close(self) -> Command {
        or_malformed(&self.name, self.command)
    }
}

fn push<T>(list: &mut Vec<T>, entry: Result<T>) -> Result<()> {
    ensure!(list.len() < MAX_BLOCK_LINES, "more than {MAX_BLOCK_LINES} points");
    list.push(entry?);
    Ok(())
}
