// Replays the vectors that the Rust and Python tests replay too.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DeadEndError, HanoiError, Pairs, Table } from "hanoi-tables";

const folder = new URL("../../../tests/vectors/", import.meta.url);
const vectors = JSON.parse(readFileSync(new URL("vectors.json", folder), "utf8"));

const open = ({ file, hex }) =>
  Table.fromBytes(file ? readFileSync(new URL(file, folder)) : Buffer.from(hex, "hex"));
const tables = Object.fromEntries(vectors.tables.map((entry) => [entry.name, open(entry)]));
const openPairs = ({ hex }) => Pairs.fromBytes(Buffer.from(hex, "hex"));

// scripts/test-clients.sh names a file with the pairs tables of random puzzles, in the same form.
if (process.env.RANDOM_PAIRS) {
  vectors.pairs.push(...JSON.parse(readFileSync(process.env.RANDOM_PAIRS, "utf8")));
}

// A table that `towards` gives must pass whatever a generated one does.
for (const entry of vectors.pairs) {
  for (const { goal, counts, sha256, positions } of entry.towards) {
    const table = `${entry.name} towards ${goal}`;
    tables[table] = openPairs(entry).towards(goal);
    vectors.at_distance.push({ table, counts, sha256 });
    vectors.positions.push(...positions.map((position) => ({ table, ...position })));
  }
}

const stacks = (pegs) => pegs.map((peg) => peg.map(([size, colour]) => ({ size, colour })));
const distanceOrNull = (table, position) =>
  table.isDeadEnd(position) ? null : table.distance(position);

function row({ move, disc, position, distance }) {
  return [move, disc.size, disc.colour, `${position}`, distance];
}

/** One test over a group's cases, which names the case that fails. */
function replay(name, group, check) {
  test(name, () => {
    assert.ok(vectors[group].length > 0);
    for (const entry of vectors[group]) {
      try {
        check(entry, tables[entry.table]);
      } catch (cause) {
        throw new Error(`${JSON.stringify(entry).slice(0, 160)}\n${cause.message}`, { cause });
      }
    }
  });
}

function assertFails(action, kind, words = "") {
  assert.throws(
    action,
    (error) => error instanceof HanoiError && error.kind === kind && error.message.includes(words),
  );
}

replay("a table says what it is for", "tables", (entry) => {
  const { name, puzzle, sizes, colours, start, goal } = entry;
  const table = tables[name];
  assert.deepEqual(table.allowedMoves, entry.allowed_moves);
  assert.deepEqual(
    [table.puzzle, table.sizes, table.colours, `${table.start}`, `${table.goal}`],
    [puzzle, sizes, colours, start, goal],
  );
  assert.equal(table.pegCount, entry.pegs);
  for (const rule of ["turn", "apart", "barred", "heights"])
    assert.deepEqual(table[rule], entry[rule]);
});

replay("text and stacks give each other back", "positions", ({ text, pegs }, table) => {
  assert.deepEqual(table.parse(text).pegs, stacks(pegs));
  assert.equal(`${table.position(stacks(pegs))}`, text);
});

replay("distances and ordered moves are the true ones", "positions", (entry, table) => {
  for (const position of [entry.text, table.parse(entry.text)]) {
    assert.equal(distanceOrNull(table, position), entry.distance);
    assert.deepEqual(table.moves(position).map(row), entry.moves);
    if (entry.distance === null) continue;
    const best = table.bestMove(position);
    assert.deepEqual(best && row(best), entry.distance ? entry.moves[0] : null);
  }
});

replay("only legal moves can be played", "positions", ({ text, moves, illegal }, table) => {
  for (const [move, , , after] of moves) assert.equal(`${table.play(text, move)}`, after);
  for (const move of illegal) assertFails(() => table.play(text, move), "illegal-move");
});

replay("a solution follows the best moves and ends at the goal", "positions", (entry, table) => {
  if (entry.distance === null) {
    for (const method of ["distance", "bestMove", "solution"]) {
      assert.throws(() => table[method](entry.text), DeadEndError);
    }
    return;
  }
  const solution = table.solution(entry.text);
  const line = entry.solution.match(/\w+/g) ?? [];
  for (const move of line) assert.equal(solution.next().value.move, move);
  assert.equal(solution.next().done, line.length === entry.distance);
});

replay(
  "positions at a distance are counted and numbered in edge order",
  "at_distance",
  (entry, table) => {
    assert.equal(table.eccentricity, entry.counts.length - 1);
    const hash = createHash("sha256");
    for (const [distance, count] of [...entry.counts, 0].entries()) {
      assert.equal(table.count(distance), count);
      for (let i = 0; i < count; i++) hash.update(`${table.positionAt(distance, i)}\n`);
    }
    assert.equal(hash.digest("hex"), entry.sha256);
  },
);

replay("an index that numbers no position is refused", "refused_indices", (entry, table) => {
  assertFails(() => table.positionAt(entry.distance, entry.index), entry.error);
});

replay("a puzzle of one size reads text with no digits", "unsized_texts", (entry, table) => {
  assert.equal(`${table.parse(entry.text)}`, entry.means);
});

replay("bad text is refused by every method", "refused_texts", ({ text, error }, table) => {
  for (const method of [
    "parse",
    "distance",
    "isDeadEnd",
    "moves",
    "bestMove",
    "solution",
    "play",
  ]) {
    assertFails(() => table[method](text, "AB"), error);
  }
});

replay("bad stacks are refused", "refused_pegs", ({ pegs, error }, table) => {
  assertFails(() => table.position(stacks(pegs)), error);
});

replay("what is not a move is refused", "refused_moves", ({ move, error }, table) => {
  assertFails(() => table.play(table.start, move), error);
});

replay("a refusal names the rule", "broken_rules", ({ text, move, says }, table) => {
  assertFails(() => table.play(text, move), move ? "illegal-move" : "bad-position", says);
});

replay("another table's position needs the same letters and sizes", "borrowed", (entry, table) => {
  const lender = tables[entry.from];
  const position = entry.text ? lender.parse(entry.text) : lender.start;
  if (!entry.error) return assert.equal(table.distance(position), entry.distance);
  for (const method of ["distance", "moves", "bestMove", "solution", "play"]) {
    assertFails(() => table[method](position, "AB"), entry.error);
  }
});

replay("an odd but well-formed file opens", "odd_files", (entry) => {
  const table = open(entry);
  assert.equal(distanceOrNull(table, table.start), entry.distance);
});

replay("a damaged or newer file is refused by the intended check", "refused_files", (entry) => {
  assertFails(() => open(entry), entry.error, entry.says);
});

replay("a solution in a wrong table ends by reporting damage", "wrong_files", (entry) => {
  const table = open(entry);
  let position = table.start;
  for (let i = 0; i < entry.good_moves; i++) position = table.bestMove(position).position;
  assertFails(() => [...table.solution(table.start)], "damaged");
  assertFails(() => table.bestMove(position), "damaged");
});

replay("a pairs table says what it is for", "pairs", (entry) => {
  const pairs = openPairs(entry);
  for (const key of ["puzzle", "sizes", "colours", "diameter"]) {
    assert.deepEqual(pairs[key], entry[key]);
  }
  assert.equal(`${pairs.start}`, entry.start);
});

replay("the distances of pairs are the true ones", "pairs", (entry) => {
  const pairs = openPairs(entry);
  for (const [from, to, distance] of entry.distances) {
    if (distance === null) assert.throws(() => pairs.distance(from, to), DeadEndError);
    else assert.equal(pairs.distance(pairs.parse(from), to), distance);
  }
});

replay("a table towards a goal has that goal, and the puzzle's start", "pairs", (entry) => {
  for (const { goal } of entry.towards) {
    const table = tables[`${entry.name} towards ${goal}`];
    assert.deepEqual([`${table.start}`, `${table.goal}`], [entry.start, goal]);
  }
});

replay("a pairs table refuses an impossible position, and another size", "pairs", (entry) => {
  const pairs = openPairs(entry);
  for (const { text, error } of entry.refused_texts) {
    assertFails(() => pairs.parse(text), error);
    assertFails(() => pairs.towards(text), error);
    assertFails(() => pairs.distance(text, pairs.start), error);
    assertFails(() => pairs.distance(pairs.start, text), error);
  }
});

replay("a file that is no sound pairs table is refused", "refused_pairs_files", (entry) => {
  assertFails(() => openPairs(entry), entry.error, entry.says);
});
