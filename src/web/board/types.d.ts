// What the page adds to the types of wire.d.ts.

type ListAsk = Extract<Ask, { ask: "recent" | "forget" | "recover" }>;
type GamesAsk = Extract<Ask, { ask: "games" }>;
type AboutKept = Extract<Ask, { ask: "kept" }>;
type AboutDiagram = Extract<Ask, { ask: "diagram" }>;
type ExploreAsk = Extract<Ask, { ask: "explorer"; want: "moves" }>;
type CollectionsAsk = Extract<Ask, { ask: "explorer"; want: "collections" | "remove" }>;
type AboutAudit = Extract<Ask, { ask: "audit" }>;
type ViewAsk = Exclude<
  Ask,
  ExploreAsk | CollectionsAsk | ListAsk | GamesAsk | AboutKept | AboutDiagram | AboutAudit
>;
type Reply<T> = T extends ListAsk
  ? RecentWork[]
  : T extends GamesAsk
    ? GameList
    : T extends AboutKept
      ? KeptReply
      : T extends AboutDiagram
        ? DiagramReply
        : T extends ExploreAsk
          ? Explored
          : T extends CollectionsAsk
            ? CollectionList
            : T extends AboutAudit
              ? AuditReply
              : View;

/** The position editor's board. */
interface Draft {
  size: [number, number];
  rule: string;
  stones: { point: Point; color: Color }[];
  toMove: Color;
  /** A colour, or -1 to erase. */
  brush: number;
}

interface PanelTerms {
  id: string;
  /** The key of its tab's text. */
  title: string;
  isOffered: (view: View) => boolean;
  body?: HTMLElement;
}

/** What a feature adds to the board. */
type Marks = Pick<Scene, "rings" | "badges">;
