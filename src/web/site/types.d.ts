// What passes between the page and its workers. Jobs, results and news stay JSON text throughout.

type SessionCall =
  | { call: "respond"; route: string; query: string; body: ArrayBuffer }
  | { call: "plan"; order: string }
  | { call: "apply"; results: string[] };

type SessionResponse = { status: number; remarks: string; bytes: Uint8Array<ArrayBuffer> };

type SessionValues = {
  respond: SessionResponse;
  plan: { job: string } | { news: string };
  /** Any news of each result. */
  apply: (string | undefined)[];
};

type SessionAnswer =
  | { value: SessionValues[keyof SessionValues] }
  | { failure: "full" | "storage" | "crash"; cause: string };

type JobOutput = { news: string } | { found: string };

type JobEnd =
  { end: "done" | "deaf" } | { end: "unfetched"; file: string } | { end: "crashed"; cause: string };

type EngineMessage = JobOutput | JobEnd | { fetched: string };
