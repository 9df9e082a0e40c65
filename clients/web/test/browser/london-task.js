// examples/london-task.html, from the first problem to the grading of its log.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Pairs } from "hanoi-tables";
import { NEEDS_COMMAND, runLine } from "../support/command.js";
import { projectFile, shipped } from "../support/files.js";
import { SITE, visit } from "../support/harness.js";
import { answer } from "../support/host.js";

const SHALLICE_MINIMA = [2, 2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5];
// By trial: what the subject does first. Peg C holds one ball, so the second AC is refused.
const DETOURS = { 3: ["BC", "CB"], 9: ["AC", "AC", "CA"] };

const manual = String(await projectFile("docs/board.md"));
const [GRADING] = /^hanoi-tables check .*log\.csv$/m.exec(manual);

async function openTask(t) {
  const task = await projectFile("examples/london-task.html");
  const prepare = (host) => host.on("london-task.html", answer(task));
  return visit(t, `${SITE}london-task.html`, { prepare });
}

test("the manual's command grades a subject's twelve trials", NEEDS_COMMAND, async (t) => {
  const pairs = Pairs.fromBytes(await shipped("london/01.pairs.htb"));
  const player = await openTask(t);
  await player.type("s1", "#subject");
  for (let trial = 1; trial <= SHALLICE_MINIMA.length; trial++) {
    await player.until("trial", `Problem ${trial} of 12`);
    await player.board((board) => board.ready);
    const { position, goal } = await player.game();
    const best = [...pairs.towards(goal).solution(position)].map(({ move }) => move);
    await player.page.keyboard.type([...(DETOURS[trial] ?? []), ...best].join(""));
    // A solved problem takes no more moves.
    await player.click("AB", "BA");
    await player.press("#next");
  }
  assert.ok(await player.shown("#save"));
  const log = await player.on("#save", async (link) => (await fetch(link.href)).text());

  const [header, ...rows] = runLine(GRADING.replace("log.csv", "-"), log).map((row) =>
    row.split(","),
  );
  const column = (name) => rows.map((row) => row[header.indexOf(name)]);
  const figures = (name) => column(name).map(Number);
  assert.deepEqual(column("subject"), Array(12).fill("s1"));
  assert.deepEqual(figures("minimum"), SHALLICE_MINIMA);
  assert.deepEqual(figures("distance"), Array(12).fill(0));
  assert.deepEqual(figures("moves"), [2, 2, 5, 3, 4, 4, 4, 4, 7, 5, 5, 5]);
  assert.deepEqual(figures("attempts"), [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0]);
});

test("a code that a spreadsheet could run or split does not begin the task", async (t) => {
  const player = await openTask(t);
  for (const code of ["=1+1", "a,b", ""]) {
    await player.type(code, "#subject");
    assert.ok(!(await player.shown("#task")), code);
  }
});
