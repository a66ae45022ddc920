// What the workers use of `bindings/wasm`. `scripts/package.sh web` puts the module itself here.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export function setHost(host: {
  file(name: string): Uint8Array | undefined;
  isStopped(): boolean;
}): void;

export class Session {
  /** @param files a `Files` of `workers/files.js` */
  constructor(files: object);
  respond(
    route: string,
    query: string,
    body: Uint8Array,
    now: number,
  ): { status: number; remarks: string; intoBytes(): Uint8Array<ArrayBuffer> };
  plan(order: string): ["job" | "news", string];
  apply(found: string, now: number): string | undefined;
  free(): void;
}

export class Engines {
  work(job: string, outlet: { tell(news: string): void; keep(found: string): void }): void;
}
