// The plainest of file hosts: dist/web in a subfolder, with no header but the types it knows.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const SITE = "dist/web";
const FOLDER = "/games/pentad/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

export class FileHost {
  /** The path of each file that was asked for. */
  asked = [];
  /** Files to serve in place of the site's own, by path. A missing one is `null`. */
  changes = new Map();
  #server = null;
  #port = 0;

  read(path) {
    if (this.changes.has(path)) return this.changes.get(path);
    return existsSync(join(SITE, path)) ? readFileSync(join(SITE, path)) : null;
  }

  /** Returns the site's address, which stays the same. */
  async listen() {
    if (!existsSync(SITE)) throw new Error(`build ${SITE} first: scripts/package.sh web`);
    this.#server ??= createServer((request, response) => {
      const { pathname } = new URL(request.url, "http://host");
      const path = pathname.slice(FOLDER.length) || "index.html";
      const bytes = pathname.startsWith(FOLDER) ? this.read(path) : null;
      if (!bytes) return response.writeHead(404).end();
      this.asked.push(path);
      response.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream");
      response.end(bytes);
    }).listen(this.#port, "127.0.0.1");
    if (!this.#server.listening) await once(this.#server, "listening");
    this.#port = this.#server.address().port;
    return `http://127.0.0.1:${this.#port}${FOLDER}`;
  }

  async close() {
    const server = this.#server;
    this.#server = null;
    server?.close().closeAllConnections();
    if (server) await once(server, "close");
  }
}
