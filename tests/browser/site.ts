// The built site, served as a plain static host would: from a sub-folder, with no special headers.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const FOLDER = "/class/4b/";
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

export class Site {
  address = "";
  /** Each file that has been sent, by its path within the site. */
  readonly sent = new Map<string, Buffer>();
  /** A test may change what is sent, or give nothing for a 404. */
  edit: (path: string, contents: Buffer) => Buffer | undefined = (_, contents) => contents;
  readonly #server = createServer((request, response) => void this.#answer(request, response));

  async start(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${FOLDER}`;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname } = new URL(request.url ?? "", this.address);
    const path = pathname.slice(FOLDER.length) || "index.html";
    const file = pathname.startsWith(FOLDER) ? await readFile(`${ROOT}target/web/${path}`).catch(() => {}) : undefined;
    const contents = file && this.edit(path, file);
    if (!contents) return void response.writeHead(404).end();
    this.sent.set(path, contents);
    response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" }).end(contents);
  }
}
