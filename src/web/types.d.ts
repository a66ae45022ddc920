/** `[x, y]` from the top left. */
type Point = [number, number];
/** A pass is null. */
type Move = Point | null;
/** 0 for Black, 1 for White. */
type Color = number;

interface Grid {
  size: [number, number];
  rows: "top" | "bottom";
}

/** `kind` is a class of board.css. */
interface Piece {
  point: Move;
  kind?: string;
  text?: string | number | null;
}

interface Stone extends Piece {
  color: Color;
}

/** All that a board shows. */
interface Scene extends Grid {
  stones: Stone[];
  rings?: Piece[];
  /** Text on a point: labels, marks and the engine's figures. */
  badges?: Piece[];
  forbidden?: Point[];
  /** If given, all other points are shaded. */
  allowed?: Point[] | null;
  /** The ends of the winning row. */
  five?: [Point, Point] | null;
}
