/** Options and results have the names of the `pentad` toolbox's options and JSON. */

export type Color = "black" | "white";
export type Rows = "top" | "bottom";
export type Mode = "vcf" | "vct" | "any";
/** `"h8"`, `"pass"`, or the column and the row from 0 at the top left. */
export type Move = string | readonly [column: number, row: number];
/** Moves, a game, or the contents of a file. */
export type Position = string | readonly Move[] | Game | Uint8Array | ArrayBuffer;
/** A file's bytes, or its text. */
export type Contents = Uint8Array | ArrayBuffer | string;
type Words = string | readonly string[];

export interface WarningOptions {
  /** Hears of doubts about a file, and of what a format cannot hold. The default is the console. */
  on_warning?: (sentence: string) => void;
}

export interface GameOptions extends WarningOptions {
  /** `freestyle`, `standard`, `renju`, `caro` or `caro-overline`. */
  rule?: string;
  opening_rule?: string;
  /** Such as `19` or `"20x15"`. */
  size?: number | string;
  rows?: Rows;
  encoding?: string;
  game?: number;
  variation?: number;
  black?: Words;
  white?: Words;
  to_move?: Color;
}

export interface ReadOptions extends GameOptions {
  /** The file's name, for errors. A `.pos` file is known by it alone. */
  name?: string;
}

export interface Abortable {
  signal?: AbortSignal;
}

export interface SearchOptions extends GameOptions, Abortable {
  nodes?: number;
  time_ms?: number;
}

export interface AnalyseOptions extends SearchOptions {
  ply?: number;
  swaps?: Words;
  offers?: Words;
  lines?: number;
  distinct?: boolean;
  balance?: boolean;
}

export interface SolveOptions extends SearchOptions {
  ply?: number;
  mode?: Mode;
  all?: boolean;
  defend?: boolean;
  hash_mb?: number;
  /** A name that ends in `.sgf` or `.lib`, for a win's whole tree as the result's `file`. */
  proof?: string;
}

export interface ReviewOptions extends SearchOptions {
  /** A name, for the annotated game as the result's `file`. */
  sgf?: string;
}

export interface EngineOptions {
  /** From 0 to 100. */
  strength?: number;
  seed?: number;
  book?: boolean;
  /** The score points that it gives up to avoid a draw, from -400 to 400. */
  contempt?: number;
  hash_mb?: number;
}

/** The stones that stood before the first move. */
export interface Setup {
  black: string[];
  white: string[];
  to_move: Color;
}

/** How a game ended. A draw has no winner. */
export interface Result {
  winner: Color | null;
  reason: string;
}

interface AboutGame {
  version: number;
  rule: string;
  rule_source: "option" | "file" | "default";
  size: string;
  moves: string[];
  rows?: "bottom";
  setup?: Setup;
}

export interface Score {
  /** Such as `+35` or `+M7`. */
  eval: string;
  /** The expected result, from 0 to 1. */
  win_chance: number;
}

export interface Line extends Score {
  move: string;
  draw_chance: number | null;
  depth: number;
  pv: string[];
}

/** What an opening rule asks now, with the choices, best first. */
export interface Decision {
  opening_rule: string;
  taken: string[];
  task: "place" | "swap" | "swap-or-add" | "swap-or-offer" | "name" | "offer" | "keep";
  color: Color;
  choices: { actions: string[]; win_chance: number; then: string[] }[];
}

export interface Analysis extends AboutGame {
  ply: number;
  to_move: Color;
  best: string;
  lines: Line[];
  decision?: Decision;
}

export interface Solution extends AboutGame {
  ply: number;
  to_move: Color;
  mode: Mode;
  attacker: Color;
  result: "win" | "none" | "unknown";
  line: string[];
  shortest: boolean;
  nodes: number;
  time_ms: number;
  wins?: string[];
  defences?: string[];
  undecided?: string[];
  file?: Uint8Array;
}

export interface Proof {
  version: number;
  result: "win";
  attacker: Color;
  rule: string;
  plies: number;
}

export interface Mistake {
  number: number;
  color: Color;
  move: string;
  verdict: string;
  symbol: string;
  comment: string;
  better: string[];
}

export interface ReviewedDecision {
  ply: number;
  color: Color;
  taken: { actions: string; win_chance: number };
  best: { actions: string; win_chance: number };
  verdict: string | null;
  symbol: string | null;
  comment: string | null;
}

export interface Review extends AboutGame {
  game: number;
  black: string;
  white: string;
  result: Result | null;
  /** Black's score at the start and after each move. */
  positions: Score[];
  mistakes: Mistake[];
  unproved: Mistake[];
  decisions: ReviewedDecision[];
  losing_move: number | null;
  file?: Uint8Array;
}

export interface Evaluations {
  width: number;
  height: number;
  /** For each position, the expected result of the side to move, from 0 to 1. */
  value: Float32Array;
  /** At `(position * height + row) * width + column`, the chance that this move is best. */
  policy: Float32Array;
}

/** The best moves, in 2 seconds unless a limit is given. */
export function analyse(position?: Position, options?: AnalyseOptions): Promise<Analysis>;
/** Proves a forced win, or that there is none, in 30 seconds unless a limit is given. */
export function solve(position?: Position, options?: SolveOptions): Promise<Solution>;
/** Verifies a proof with the plain referee, and rejects one that does not hold. */
export function check(proof: Contents | Game, options?: ReadOptions & Abortable): Promise<Proof>;
/** Evaluates every move of a game, and names the mistakes. A limit is for each position. */
export function review(position: Position, options?: ReviewOptions): Promise<Review>;
/** The network's value and policy, with no search, for positions on boards of one size. */
export function evaluate(
  positions: readonly Position[],
  options?: GameOptions & Abortable,
): Promise<Evaluations>;
/** The fixed searches of `pentad bench`, whose signature is the same on every platform. */
export function bench(
  options?: { nodes?: number } & Abortable,
): Promise<{ nodes: number; time_ms: number; signature: string }>;

/** The first game of a file, or the one that `game` chooses. */
export function read(contents: Contents, options?: ReadOptions): Game;
/** Every game of a collection. With `skip_damaged`, a bad game gets a warning, not an error. */
export function read_all(
  contents: Contents,
  options?: ReadOptions & { skip_damaged?: boolean },
): Game[];
/** The contents of a `.sgf`, `.lib`, `.db`, `.pos`, `.psq` or `.txt` file of this name. */
export function to_bytes(
  name: string,
  games: Game | readonly Game[],
  options?: WarningOptions & { encoding?: string },
): Uint8Array;

/** A game that can be played on. It keeps the variations and comments of its file. */
export class Game {
  constructor(position?: Position, options?: GameOptions);
  readonly rule: string;
  readonly size: string;
  readonly rows: Rows;
  readonly setup: Setup | null;
  readonly moves: string[];
  readonly to_move: Color;
  /** Row by row, without the forbidden ones. `pass` is listed only if there is no other. */
  readonly legal_moves: string[];
  /** The points on which Black, if it is to move under renju, would commit a foul. */
  readonly forbidden_moves: string[];
  /** Whether the position ends the game. A resignation shows only in `result`. */
  readonly is_over: boolean;
  readonly result: Result | null;
  /** `board[row][column]`, from the top left. */
  readonly board: (Color | null)[][];
  /** What else its file says, by SGF property, such as `DT` for the date. */
  readonly details: Record<string, string>;
  players: readonly [black: string, white: string];
  /** One that is not legal throws, and changes nothing. */
  play(move: Move): void;
  /** Takes back the last move, with the variations that start there, and returns it. */
  undo(): string;
  point(move: string): [column: number, row: number];
  copy(): Game;
}

/** A player that keeps its hash table from call to call, in a worker of its own. */
export class Engine {
  constructor(options?: EngineOptions);
  /** The move that it plays at its strength, in 2 seconds unless a limit is given. */
  move(position?: Position, options?: SearchOptions): Promise<string>;
  /** At full strength, building on its earlier searches. */
  analyse(position?: Position, options?: AnalyseOptions): Promise<Analysis>;
  /** Forgets all earlier searches. */
  clear(): Promise<void>;
  /** Frees its worker now, and rejects the calls that wait for it. */
  close(): void;
}
