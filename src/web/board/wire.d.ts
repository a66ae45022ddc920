// Generated from src/study/session/. To renew it: RENEW=1 cargo test --lib typescript

/**
 * Where a window stands. Each request says so, and several windows can share a session.
 */
type Place = { id: string, game: number,
/**
 * The state of the game that the window saw, and in which its nodes have their numbers.
 */
revision: number,
/**
 * Tells a window's own changes, which it need not have seen yet, from another's.
 */
window: number, node: number, end: number, };

/**
 * A position as the page's address holds it. It is whole without `id`, so an address still opens
 * where its document is unknown.
 */
type Address = { id: string, game: string,
/**
 * Only where the moves alone would lead to another node.
 */
node: string, rule: string, size: string, rows: string, black: string, white: string, turn: string, moves: string, };

/**
 * How a game against the engine is to be played.
 */
type Terms = { rule: string, opening_rule: string, size: string, rows: string,
/**
 * The person's colour before any swap.
 */
color: number, strength: number,
/**
 * In place of the strength, for a game from the terminal.
 */
level?: number,
/**
 * Each player's time, or 0 for no clock.
 */
seconds: number, increment: number, };

type Ask = { "ask": "visit", address: Partial<Address>, } | { "ask": "newGame", terms: Terms, place: Place | null, } | { "ask": "command", place: Place, command: Command, } | { "ask": "remember", place: Place, } | { "ask": "games", place: Place, query: string, skip: number, } | { "ask": "nextPuzzle", place: Place, } | { "ask": "reread", place: Place, encoding: string, } | { "ask": "afresh", place: Place, } | { "ask": "recent" } | { "ask": "forget", id: string, } | { "ask": "recover", id: string, };

type Command = { "do": "show" } | { "do": "go", node: number, } | { "do": "step", to: Direction, } | { "do": "play", moves: Array<Move>, } | { "do": "rows", rows: "top" | "bottom", } | { "do": "clock", running: boolean, } | { "do": "decide", word: string, } | { "do": "takeBack" } | { "do": "resign" } | { "do": "leave" } | { "do": "resume" } | { "do": "dismiss" } | { "do": "change", change: Change, };

/**
 * What must wait until no game is being played.
 */
type Change = { "kind": "comment", node: number, text: string, burst: string | null, } | { "kind": "label", point: Move, text: string, } | { "kind": "mark", point: Move, } | { "kind": "delete" } | { "kind": "restore", revision: number, } | { "kind": "promote" } | { "kind": "turn", turning: "rotate" | "mirror" | "flip", } | { "kind": "rule", rule: string, } | { "kind": "players", names: [string, string], } | { "kind": "undo" } | { "kind": "redo" } | { "kind": "puzzle" } | { "kind": "retry", color: number, } | { "kind": "nextMistake" };

type Direction = "first" | "back" | "forward" | "last" | "up" | "down" | "mistake";

/**
 * Asks for a job.
 */
type Order = { place: Place, } & ({ "job": "analyse", lines: number, threat: boolean, seconds: number | null, } | { "job": "answer" } | { "job": "hint" } | { "job": "review" } | { "job": "solve" } | { "job": "prove" });

type Thinking = { "job": "analyse", lines: number, threat: boolean, seconds: number | null, } | { "job": "answer" } | { "job": "hint" } | { "job": "review" } | { "job": "solve" } | { "job": "prove" };

/**
 * Asks for the work as a file.
 */
type Saving = { place: Place,
/**
 * Its extension names the format.
 */
name: string,
/**
 * Every game of a collection.
 */
all: boolean, };

type View = { place: Place, address: Address, file: FileView, position: Position, large: boolean, canUndo: boolean, canRedo: boolean, onMainLine: boolean, play: PlayView | null,
/**
 * A game against the engine that has been set aside.
 */
keptGame: KeptGame | null, exercise: ExerciseView | null,
/**
 * Whether the job `answer` has something to do.
 */
enginesTurn: boolean, comment: string, labels: Array<PointLabel>, marks: Array<[number, number]>, next: Array<Continuation>, outline: Array<OutlineItem>, review: Array<Reviewed>, };

type FileView = { name: string, edited: boolean, editedGames: Array<number>, games: number, encoding: string,
/**
 * Whether some text is not in the encoding that was assumed.
 */
garbled: boolean, warnings: Array<Warning>, players: [string, string], details: string, assumed: boolean, openingRule: string, result: string | null, };

type Warning = { kind: WarningKind, text: string, };

type WarningKind = "garbled" | "damaged" | "other";

type Position = { rule: string, size: [number, number], rows: "top" | "bottom", stones: Array<NumberedStone>, last: Move, toMove: number, forbidden: Array<[number, number]>,
/**
 * The ends of the winning row.
 */
five: [[number, number], [number, number]] | null, ending: string | null, winner: number | null, canPass: boolean, book: Array<BookMove>,
/**
 * The name of the classic opening.
 */
opening: string | null,
/**
 * The opening rule that a game from here would still be under.
 */
openingRule: string | null, };

type NumberedStone = { point: [number, number], color: number,
/**
 * `null` if it was set up.
 */
number: number | null, };

type PointLabel = { point: [number, number], text: string, };

type BookMove = { point: [number, number], chance: string, winIn: number | null, opening: string | null,
/**
 * Whether the engine plays it.
 */
played: boolean, };

type Continuation = { node: number, point: Move, color: number, };

type OutlineItem = { node: number, number: number,
/**
 * `null` for a set-up, and for the end of a game.
 */
color: number | null, name: string, symbol: string, comment: string,
/**
 * How many variations deep it lies.
 */
level: number,
/**
 * Whether it starts a row.
 */
starts: boolean,
/**
 * How many moves beside it are left out.
 */
others: number, };

type Reviewed = { node: number,
/**
 * Black's. Only a proof gives 0 or 1.
 */
chance: number, remarks: Array<RemarkView>, };

type RemarkView = { name: string, color: number, label: string,
/**
 * It is none if the verdict stayed open.
 */
isMistake: boolean, canRetry: boolean, better: Continuation | null, };

type PlayView = { terms: Terms, person: number, acting: number,
/**
 * The person's milliseconds, then the engine's.
 */
clocks: [number, number] | null, over: boolean, winner: number | null, news: string, instruction: string | null, choices: Array<Choice>, allowed: Array<[number, number]> | null, offers: Array<[number, number]>, canTakeBack: boolean, };

/**
 * A decision of the opening that names no point.
 */
type Choice = { word: string, text: string, };

type KeptGame = { terms: Terms, over: boolean, };

type ExerciseView = { retry: boolean, player: number, task: string, stage: Stage, feedback: string, tried: number, hasNext: boolean, };

type RecentWork = { id: string, name: string, summary: string,
/**
 * Since 1970.
 */
seconds: number, damage: string | null, };

/**
 * One page of the games that were found.
 */
type GameList = { count: number, games: Array<ListedGame>, };

type ListedGame = { number: number, players: [string, string],
/**
 * The date, the event and the like.
 */
details: string, moves: number, result: string,
/**
 * Why the game cannot be read.
 */
damage: string | null, };

type News = { "news": "threat", threat: Line, } | { "news": "lines", lines: Array<Line>, speed: number | null, } | { "news": "hint" } & Hint | { "news": "solution" } & Solution | { "news": "progress", progress: number, } | { "news": "opened", id: string, } | { "news": "stale" } | { "news": "error", error: string, };

type Hint = { text: string, points: Array<Move>, line: Line | null, };

type Solution = { text: string, line: Line | null, };

/**
 * The figures are for the side to move.
 */
type Line = { first: number, moves: Array<Move>,
/**
 * Before the first move, and after each.
 */
forbidden: Array<Array<[number, number]>>, chance: string,
/**
 * Black's chance. Only a proof gives 0 or 1.
 */
black: number,
/**
 * Negative for a loss.
 */
winIn: number | null, depth: number, };

type Stage = "asking" | "waiting" | "winning" | "doubtful" | "solved" | "failed" | "open";
