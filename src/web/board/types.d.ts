/** As `view.rs` writes it. A node is a number. */
interface View {
  place: Place;
  address: Record<string, string>;
  file: {
    name: string;
    edited: boolean;
    games: number;
    encoding: string;
    warnings: string[];
    players: [string, string];
    details: string;
    assumed: boolean;
    openingRule: string;
    result: string | null;
  };
  position: Position;
  comment: string;
  labels: { point: Point; text: string }[];
  marks: Point[];
  next: Continuation[];
  outline: OutlineItem[];
  large: boolean;
  canUndo: boolean;
  canRedo: boolean;
  onMainLine: boolean;
  review: { node: number; chance: number; mistake: Mistake | null }[];
  contest: Contest | null;
  drill: Drill | null;
}

interface Place {
  id: string;
  game: number;
  node: number;
  end: number;
}

interface Position extends Grid {
  rule: string;
  stones: { point: Point; color: Color; number: number | null }[];
  last: Move;
  toMove: Color;
  forbidden: Point[];
  five: [Point, Point] | null;
  ending: string | null;
  winner: Color | null;
  canPass: boolean;
  opening: string | null;
  book: BookMove[];
}

interface BookMove {
  point: Point;
  chance: string;
  winIn: number | null;
  opening: string | null;
  /** Whether the engine plays it. */
  played: boolean;
}

interface Continuation {
  node: number;
  point: Move;
  color: Color;
}

interface OutlineItem {
  node: number;
  number: number;
  color: Color | null;
  name: string;
  symbol: string;
  comment: string;
  level: number;
  starts: boolean;
  others: number;
}

interface Mistake {
  name: string;
  color: Color;
  label: string;
  better: Continuation | null;
}

interface Terms {
  rule: string;
  opening_rule: string;
  size: string;
  rows: string;
  color: Color;
  strength: number;
  seconds: number;
  increment: number;
}

interface Contest {
  terms: Terms;
  person: Color;
  acting: Color;
  /** The person's milliseconds, then the engine's. */
  clocks: [number, number] | null;
  over: boolean;
  winner: Color | null;
  news: string;
  instruction: string | null;
  choices: { word: string; text: string }[];
  allowed: Point[] | null;
  offers: Point[];
  canTakeBack: boolean;
}

interface Drill {
  retry: boolean;
  player: Color;
  task: string;
  stage: "asking" | "waiting" | "winning" | "doubtful" | "solved" | "failed";
  feedback: string;
  tried: number;
  hasNext: boolean;
}

/** As `thinking.rs` writes it. */
interface Line {
  first: Color;
  moves: Move[];
  /** Before the first move, and after each. */
  forbidden: Point[][];
  chance: string;
  black: number;
  /** Negative for a loss. */
  winIn: number | null;
  depth: number;
}

interface Hint {
  text: string;
  points: Move[];
  line?: Line;
}

interface Solution {
  text: string;
  line?: Line;
}

interface Draft {
  size: [number, number];
  rule: string;
  stones: { point: Point; color: Color }[];
  toMove: Color;
  /** A colour, or -1 to erase. */
  brush: number;
}

interface ListedGame {
  number: number;
  players: [string, string];
  details: string;
  moves: number;
  result: string;
  damage: string | null;
}

interface RecentWork {
  id: string;
  name: string;
  summary: string;
  seconds: number;
}
