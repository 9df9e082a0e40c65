// What the shared vectors cannot say: the shipped tables, and JavaScript's own kinds of input.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { crc32 } from "node:zlib";
import { computed, reactive, ref } from "@vue/reactivity";
import { HanoiError, load, Table } from "hanoi-tables";
import { eachBitFlipped, shipped } from "./files.js";

const bytes = shipped("bicolour/03.htb");
const table = Table.fromBytes(bytes);

/** Mends a file's CRC, and plays its puzzle. Anything but a solution or a HanoiError fails. */
function isRefused(file, name) {
  file.writeUInt32LE(crc32(file.subarray(12)), 8);
  try {
    const table = Table.fromBytes(file);
    assert.equal([...table.solution(table.start)].length, table.distance(table.start));
    return false;
  } catch (error) {
    assert.ok(error instanceof HanoiError, `${name}: ${error.stack}`);
    return true;
  }
}

test("every shipped table agrees with the index and its histogram", async () => {
  const { tables } = JSON.parse(shipped("index.json"));
  assert.ok(tables.length >= 30);
  for (const entry of tables) {
    const table = await load(entry.puzzle, entry.sizes);
    assert.deepEqual([table.puzzle, table.sizes], [entry.puzzle, entry.sizes]);
    assert.equal(table.distance(entry.farthest_example), entry.eccentricity);
    assert.equal([...table.solution(table.start)].length, entry.minimum);
    assert.equal(`${table.positionAt(table.eccentricity, 0)}`, entry.farthest_example);
    const rows = `${shipped(entry.histogram)}`.trim().split("\n").slice(1);
    for (let distance = 0; distance < rows.length; distance += Math.ceil(rows.length / 20)) {
      assert.equal(`${distance},${table.count(distance)}`, rows[distance]);
    }
  }
});

test("a table that is not shipped names those that are", async () => {
  const message = /bicolour 1 to 12, .*london 1, .*tricolour 1 to 6/;
  for (const wanted of [["tricolour", 7], ["merge", 2], ["constructor", "name"], ["classic"], []]) {
    await assert.rejects(load(...wanted), { kind: "not-shipped", message });
  }
  assert.equal((await load("Bicolor", 2)).puzzle, "bicolour");
  assert.equal((await load("bicolor-four-pegs", 2)).puzzle, "bicolour-four-pegs");
});

test("a bad index gives the count, and a bad distance is refused", async () => {
  const table = await load("bicolour", 5);
  for (const index of [266, -1, 0.5, NaN, "1", undefined]) {
    assert.throws(() => table.positionAt(25, index), /distance 25 has 266 positions/);
  }
  for (const distance of [-1, 2.5, Infinity, "3", null]) {
    assert.throws(() => table.count(distance), { kind: "out-of-range" });
  }
});

test("a table and its positions work behind Vue's proxies, and behind any other", () => {
  for (const wrapped of [ref(table).value, reactive({ table }).table, new Proxy(table, {})]) {
    const position = ref(wrapped.start);
    const left = computed(() => [...wrapped.solution(position.value)].length);
    assert.equal(left.value, 29);
    position.value = wrapped.play(position.value, wrapped.bestMove(position.value).move);
    assert.deepEqual([left.value, `${position.value}`], [28, "3t2a/1t/3a2t1a"]);
    assert.equal(`${wrapped.position(position.value.pegs)}`, "3t2a/1t/3a2t1a");
    assert.equal(wrapped.distance(wrapped.positionAt(25, wrapped.count(25) - 1)), 25);
  }
});

test("the files of every format version open, with their distances", () => {
  for (const [file, puzzle, moves] of [
    ["v1/bicolour-03.htb", "bicolour", 29],
    ["v1/merge-02.htb", "merge", 7],
    ["v2/cyclic-bicolour-03.htb", "cyclic-bicolour", 57],
    ["v3/four-pegs-04.htb", "four-pegs", 9],
    ["v3/magnetic-03.htb", "magnetic", 11],
  ]) {
    const saved = new URL(`../../../tests/fixtures/${file}`, import.meta.url);
    const table = Table.fromBytes(readFileSync(saved));
    assert.deepEqual([table.puzzle, [...table.solution(table.start)].length], [puzzle, moves]);
  }
});

test("a flipped bit behind a mended CRC gives a table or a HanoiError, never a crash", () => {
  let refused = 0;
  for (let bit = 12 * 8; bit < bytes.length * 8; bit++) {
    const file = Buffer.from(bytes);
    file[bit >> 3] ^= 1 << (bit & 7);
    refused += isRefused(file, `bit ${bit}`);
  }
  assert.ok(refused > bytes.length);
});

test("so does a flipped bit in a payload of version 3, behind both CRCs", () => {
  const files = [...eachBitFlipped(shipped("magnetic/02.htb"))];
  const refused = files.filter((file, bit) => isRefused(file, `bit ${bit}`)).length;
  assert.ok(refused > files.length / 8 && refused < files.length);
});

test("a second zstd frame is refused before fzstd allocates its window", () => {
  const emptyFrameWithWindowOf1GiB = Buffer.from("28b52ffd00a0010000", "hex");
  const file = Buffer.concat([bytes, emptyFrameWithWindowOf1GiB]);
  file.writeUInt32LE(crc32(file.subarray(12)), 8);
  assert.throws(() => Table.fromBytes(file), { kind: "damaged", message: /does not end where/ });
});

test("bytes may be an ArrayBuffer, part of a larger buffer, or from another realm", () => {
  const padded = Uint8Array.of(7, ...bytes, 7);
  const foreign = runInNewContext("Uint8Array.from(bytes).buffer", { bytes });
  for (const input of [Uint8Array.from(bytes).buffer, padded.subarray(1, -1), foreign]) {
    assert.equal(Table.fromBytes(input).distance("3t2a1t//3a2t1a"), 29);
  }
});

test("what is not bytes is the caller's mistake, not a damaged table", () => {
  for (const input of ["03.htb", 432, null, undefined, Promise.resolve(bytes)]) {
    assert.throws(() => Table.fromBytes(input), TypeError);
  }
});

test("values of the wrong type are bad positions and illegal moves", () => {
  for (const position of [null, undefined, 3, {}, table.start.pegs]) {
    assert.throws(() => table.distance(position), { kind: "bad-position" });
  }
  const alone = (disc) => [[disc], [], [{ size: 1, colour: 1 }]];
  const discs = [
    null,
    "1t",
    { size: 1.5, colour: 0 },
    { size: "1", colour: 0 },
    { size: 1, colour: -1 },
  ];
  for (const pegs of [null, "1t//1a", [[], []], [[], [], 3], new Array(3), ...discs.map(alone)]) {
    assert.throws(() => table.position(pegs), { kind: "bad-position" });
  }
  assert.throws(() => table.play(table.start, table.bestMove(table.start)), {
    kind: "illegal-move",
  });
});

test("errors name the cause and the place", () => {
  assert.throws(() => table.parse("2t3t1t//3a2a1a"), /peg A has size 3 on size 2/);
  assert.throws(() => table.parse("3t2a1t//3a1a"), /disc 2t is missing/);
  assert.throws(() => table.play(table.start, "BA"), /peg B is empty/);
  const cyclic = Table.fromBytes(shipped("../tests/fixtures/v2/cyclic-bicolour-03.htb"));
  assert.throws(() => cyclic.play(table.start, "AC"), /AC is not allowed.* AB, BC and CA$/);
  assert.throws(
    () => table.play("3t2a/1t/3a2t1a", "AB"),
    /2a would land on the smaller 1t on peg B/,
  );
});

test("a dead end says so, and a move to one is saved as JSON with a null distance", () => {
  const table = Table.fromBytes(shipped("../tests/fixtures/v3/every-key-03.htb"));
  const message = `dead end: no goal can be reached from ${table.start}`;
  assert.throws(() => table.distance(table.start), { kind: "out-of-reach", message });
  const [move] = JSON.parse(JSON.stringify(reactive(table.moves(table.start))));
  assert.equal(move.distance, null);
});

test("a position is unchanged by edits to its pegs, and survives JSON", () => {
  table.start.pegs[0].pop();
  assert.equal(JSON.stringify({ at: table.start }), '{"at":"3t2a1t//3a2t1a"}');
});

test("a disc's colours are listed from its own", async () => {
  const magnetic = await load("magnetic", 1);
  assert.deepEqual(magnetic.coloursOf({ size: 1, colour: 1 }), [1, 0]);
  assert.deepEqual(table.coloursOf({ size: 1, colour: 1 }), [1]);
});
