// scripts/site.sh, as the README has people run it.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { bundle } from "../tools/bundle.js";
import { ROOT, shipped } from "./support/files.js";

const SCRIPT = join(ROOT, "scripts/site.sh");

function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-site-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const run = (args, env) =>
    spawnSync(SCRIPT, args, { cwd: folder, env: { ...process.env, ...env }, encoding: "utf8" });
  return { folder, run };
}

test("build and rebuild leave a folder's other files alone", async (t) => {
  const { folder, run } = scratch(t);
  mkdirSync(join(folder, "my site/data"), { recursive: true });
  const mine = join(folder, "my site/data/notes.txt");
  writeFileSync(mine, "mine");
  assert.equal(run(["build", "my site"]).status, 0);
  assert.equal(run(["build", "my site"]).status, 0);
  assert.equal(readFileSync(mine, "utf8"), "mine");
  const { tables } = JSON.parse(readFileSync(join(folder, "my site/catalogue.json")));
  assert.equal(tables.length, JSON.parse(await shipped("index.json")).tables.length);
  for (const file of ["tricolour/06.htb", "london/01.pairs.htb"]) {
    assert.deepEqual(readFileSync(join(folder, "my site/data", file)), await shipped(file));
  }
});

test("each script carries our licence and fzstd's", async () => {
  const files = await bundle();
  for (const name of ["page.js", "hanoi-board.js"]) {
    assert.match(files.get(name), /\/\*! hanoi-tables\n\nMIT License.*\nfzstd\n\nMIT License/s);
  }
});

test("build will not overwrite someone else's page", (t) => {
  const { folder, run } = scratch(t);
  writeFileSync(join(folder, "index.html"), "mine");
  const { status, stderr } = run(["build", "."]);
  assert.equal(status, 2);
  assert.match(stderr, /index\.html is not from an earlier build/);
  assert.deepEqual(readdirSync(folder), ["index.html"]);
  assert.equal(readFileSync(join(folder, "index.html"), "utf8"), "mine");
});

test("a wrong command, a missing index or one that points outside its folder is explained", (t) => {
  const { folder, run } = scratch(t);
  const refusal = (args) => {
    const { status, stderr } = run(args, { HANOI_TABLES_DATA: folder });
    assert.equal(status, 2);
    return stderr;
  };
  assert.match(refusal(["publish"]), /^usage/);
  assert.match(refusal(["build", "out"]), /cannot read .*index\.json/);
  writeFileSync(join(folder, "index.json"), '{"format":1,"tables":[{"file":"../01.htb"}]}');
  assert.match(refusal(["build", "out"]), /not a data file/);
  assert.deepEqual(readdirSync(folder), ["index.json"]);
});

test("serve gives the page and its tables on loopback", { timeout: 60_000 }, async (t) => {
  const server = spawn(SCRIPT, ["serve"], {
    env: { ...process.env, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(() => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line);
  assert.match(await (await fetch(url)).text(), /Coloured Towers of Hanoi/);
  const table = await (await fetch(`${url}data/bicolour/03.htb`)).arrayBuffer();
  assert.deepEqual(Buffer.from(table), await shipped("bicolour/03.htb"));
});
