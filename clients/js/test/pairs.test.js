// What the shared vectors cannot say about pairs: the shipped tables, and mixing them with others.

import assert from "node:assert/strict";
import { test } from "node:test";
import { reactive } from "@vue/reactivity";
import { HanoiError, load, loadPairs, Pairs, Table } from "hanoi-tables";
import { eachBitFlipped, shipped } from "./files.js";

/** Tim Shallice's twelve problems (1982), each a goal and its minimum from `gr/b/`. */
const SHALLICE = {
  "/bg/r": 2,
  "g/r/b": 2,
  "gb/r/": 3,
  "g/rb/": 3,
  "rg/b/": 4,
  "b/rg/": 4,
  "rb//g": 4,
  "/rb/g": 4,
  "rgb//": 5,
  "rbg//": 5,
  "bg/r/": 5,
  "b/r/g": 5,
};

function counts(table) {
  return Array.from({ length: table.eccentricity + 1 }, (_, distance) => table.count(distance));
}

function everyPosition(table) {
  return counts(table).flatMap((count, distance) =>
    Array.from({ length: count }, (_, index) => table.positionAt(distance, index)),
  );
}

test("every shipped pairs table agrees with the index, and with the generated table", async () => {
  const entries = JSON.parse(shipped("index.json")).pairs;
  assert.ok(entries.length >= 26);
  for (const { puzzle, sizes, diameter } of entries) {
    const pairs = await loadPairs(puzzle, sizes);
    assert.deepEqual([pairs.puzzle, pairs.sizes, pairs.diameter], [puzzle, sizes, diameter]);
    const generated = await load(puzzle, sizes);
    const table = pairs.towards(generated.goal);
    assert.deepEqual(counts(table), counts(generated));
    const farthest = generated.positionAt(generated.eccentricity, 0);
    assert.equal(pairs.distance(farthest, generated.goal), generated.eccentricity);
    const line = (each) => Array.from(each.solution(farthest), ({ move }) => move);
    assert.deepEqual(line(table), line(generated));
  }
});

test("the saved files of format version 4 open, with their diameters", () => {
  for (const [name, diameter] of Object.entries({
    "bicolour-02": 14,
    "london-01": 8,
    "lundon-03": 20,
  })) {
    const pairs = Pairs.fromBytes(shipped(`../tests/fixtures/v4/${name}.pairs.htb`));
    assert.equal(pairs.diameter, diameter);
  }
});

test("the Tower of London has its published distances", async () => {
  const london = await loadPairs("london", 1);
  for (const [goal, minimum] of Object.entries(SHALLICE)) {
    assert.equal(london.distance("gr/b/", goal), minimum);
    assert.equal([...london.towards(goal).solution("gr/b/")].length, minimum);
  }
  const positions = everyPosition(london.towards(london.start));
  const pairsAt = new Array(9).fill(0);
  for (const from of positions) for (const to of positions) pairsAt[london.distance(from, to)]++;
  assert.deepEqual(pairsAt, [36, 108, 168, 216, 174, 168, 186, 174, 66]);
});

test("pairs, their tables and the generated table take each other's positions", async () => {
  for (const [puzzle, sizes] of Object.entries({ london: 1, bicolour: 2 })) {
    const generated = await load(puzzle, sizes);
    const pairs = await loadPairs(puzzle, sizes);
    const table = pairs.towards(generated.goal);
    const minimum = generated.distance(generated.start);
    const after = pairs.towards(pairs.start).moves(pairs.start)[0].position;
    assert.equal(table.distance(after), generated.distance(after));
    for (const { start } of [generated, pairs, table]) {
      assert.equal(generated.distance(start), minimum);
      assert.equal(table.distance(start), minimum);
      assert.equal(pairs.distance(pairs.position(start.pegs), table.goal), minimum);
    }
  }
});

test("a goal that is another table's position must be of this size, and possible", async () => {
  const pairs = await loadPairs("bicolour", 2);
  const { start } = await load("bicolour", 3);
  assert.throws(() => pairs.towards(start), { kind: "not-covered", message: /it has 3 sizes/ });
  assert.throws(() => pairs.towards(undefined), { kind: "bad-position" });
  const london = await loadPairs("london", 1);
  assert.throws(() => london.towards("r//gb"), /peg C holds only 1 disc/);
});

test("a file of the other kind names what opens it", () => {
  const opening = (name) => ({ kind: "wrong-kind", message: RegExp(`with ${name}.fromBytes$`) });
  assert.throws(() => Table.fromBytes(shipped("london/01.pairs.htb")), opening("Pairs"));
  assert.throws(() => Pairs.fromBytes(shipped("london/01.htb")), opening("Table"));
});

test("a pairs table that is not shipped names those that are", async () => {
  const message = /has pairs of bicolour 1 to 4, .*london 1, .*and not "bicolour" at 5 sizes/;
  await assert.rejects(loadPairs("bicolour", 5), { kind: "not-shipped", message });
});

test("a pairs table works behind Vue's proxies", async () => {
  const { pairs } = reactive({ pairs: await loadPairs("london", 1) });
  assert.equal(pairs.distance(pairs.start, "/bg/r"), 2);
  assert.equal(pairs.towards(pairs.start).bestMove(pairs.start), null);
});

test("a flipped bit in a payload gives a pairs table or a HanoiError, never a crash", () => {
  const outcomes = new Set();
  for (const name of ["bicolour/01.pairs.htb", "classic/03.pairs.htb"]) {
    for (const file of eachBitFlipped(shipped(name))) {
      try {
        const pairs = Pairs.fromBytes(file);
        const table = pairs.towards(pairs.start);
        const farthest = table.positionAt(table.eccentricity, 0);
        assert.equal([...table.solution(farthest)].length, pairs.distance(farthest, table.goal));
        outcomes.add("played");
      } catch (error) {
        assert.ok(error instanceof HanoiError, error.stack);
        outcomes.add(error.kind);
      }
    }
  }
  assert.deepEqual([...outcomes].sort(), ["damaged", "played"]);
});
