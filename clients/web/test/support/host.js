// A web host of a test's own, on loopback, which can be made to fail as real ones do.

import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { bundle } from "../../tools/bundle.js";
import { catalogueOf } from "../../tools/folder.js";
import { projectFile, shipped } from "./files.js";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".csv": "text/csv",
};
// `hanoi-tables generate` wrote these. Gems is examples/puzzles/swap.toml in amber and jade.
// Six-pegs, one-way and either-peg are from the puzzle files in test/tables/.
const OTHER_TABLES = {
  "merge/03.htb": "clients/web/test/tables/merge/03.htb",
  "gems/02.htb": "clients/web/test/tables/gems/02.htb",
  "six-pegs/03.htb": "clients/web/test/tables/six-pegs/03.htb",
  "one-way/02.htb": "clients/web/test/tables/one-way/02.htb",
  "one-way/02.pairs.htb": "clients/web/test/tables/one-way/02.pairs.htb",
  "one-way/03.htb": "clients/web/test/tables/one-way/03.htb",
  "either-peg/02.htb": "clients/web/test/tables/either-peg/02.htb",
  "every-key/03.htb": "tests/fixtures/v3/every-key-03.htb",
  "cyclic-bicolour/03.htb": "tests/vectors/tables/cyclic-bicolour-03.htb",
  "classic/48.htb": "tests/vectors/tables/classic-48.htb",
};
const built = await bundle();
built.set("catalogue.json", catalogueOf(JSON.parse(await shipped("index.json")).tables));

/** The built page is in /any/deep/path/, and the script and tables are in /foreign/ as well. */
function fileAt(path) {
  const [, data] =
    /^\/(?:any\/deep\/path\/data|foreign\/tables)\/([\w/-]+\.[\w.]+)$/.exec(path) ?? [];
  if (data) return data in OTHER_TABLES ? projectFile(OTHER_TABLES[data]) : shipped(data);
  return built.get(/^\/(?:any\/deep\/path|foreign)\/(.*)/.exec(path)?.[1]);
}

export const answer =
  (body, status = 200, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(body);

export const hangUp = (response) => response.destroy();

const usedOrigins = new Set();

export class Host {
  /** The path of every request, and every file that was sent. */
  asked = [];
  sent = [];
  headers = { "cache-control": "no-store" };
  #faults = new Map();
  #server = createServer((request, response) => void this.#serve(request, response));

  static async start(t) {
    const host = new Host();
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    host.url = `http://127.0.0.1:${host.#server.address().port}/`;
    // A port that is used again would bring an earlier test's local storage with it.
    if (usedOrigins.has(host.url)) {
      host.#server.close();
      return Host.start(t);
    }
    usedOrigins.add(host.url);
    t.after(() => host.#server.close().closeAllConnections());
    return host;
  }

  /** Until `mend`, leaves a path that ends so to `handle(response)`. */
  on(ending, handle) {
    this.#faults.set(ending, handle);
  }

  mend() {
    this.#faults.clear();
  }

  /** Leaves a request unanswered. Once it has come, this gives its response. */
  hold(ending) {
    return new Promise((resolve) => this.on(ending, resolve));
  }

  async #serve(request, response) {
    const path = new URL(request.url, this.url).pathname.replace(/\/$/, "/index.html");
    this.asked.push(path);
    for (const [name, value] of Object.entries(this.headers)) response.setHeader(name, value);
    response.setHeader("content-type", TYPES[extname(path)] ?? "application/octet-stream");
    const handle = [...this.#faults].find(([ending]) => path.endsWith(ending))?.[1];
    if (handle) return handle(response);
    const body = await Promise.resolve(fileAt(path)).catch(() => undefined);
    if (body) this.sent.push(body);
    response.writeHead(body ? 200 : 404).end(body);
  }
}
