// For each shipped pairs table, times opening it, `towards`, and a look-up in the table that
// `towards` gives beside one in the generated table with the same goal.
//
// The things compared take turns, and each figure is the least of its rounds, so that a busy
// machine disturbs the comparison little. `towards` is timed for the slowest of some random goals.

import { readFileSync } from "node:fs";
import { Pairs, Table } from "hanoi-tables";
import { ms } from "./timing.js";

const GOALS = 20;
const POSITIONS = 20_000;
const OPENING_ROUNDS = 15;
const LOOK_UP_ROUNDS = 100;

const shipped = (path) => readFileSync(new URL(`../../../data/${path}`, import.meta.url));
const below = (limit) => Math.floor(Math.random() * limit);

function leastMs(rounds, works) {
  const least = works.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [i, work] of works.entries()) least[i] = Math.min(least[i], ms(work));
  }
  return least;
}

/** The texts of positions that are drawn evenly from all that have a distance. */
function randomTexts(table) {
  const every = [];
  for (let distance = 0; distance <= table.eccentricity; distance++) {
    const count = table.count(distance);
    for (let index = 0; index < count; index++) every.push(table.positionAt(distance, index));
  }
  return Array.from({ length: POSITIONS }, () => `${every[below(every.length)]}`);
}

function sumOfDistances(table, positions) {
  let sum = 0;
  for (const position of positions) sum += table.distance(position);
  return sum;
}

function lookUpNs(tables, texts) {
  const parsed = tables.map(() => []);
  // In turn, so that neither table's positions lie better in memory.
  for (const text of texts) tables.forEach((table, i) => parsed[i].push(table.parse(text)));
  const sums = new Set();
  const works = tables.map((table, i) => () => sums.add(sumOfDistances(table, parsed[i])));
  const times = leastMs(LOOK_UP_ROUNDS, works);
  if (sums.size > 1) throw new Error(`the tables of ${tables[0].puzzle} disagree`);
  return times.map((time) => (time * 1e6) / texts.length);
}

const rows = {};
for (const { puzzle, sizes, file } of JSON.parse(shipped("index.json")).pairs) {
  const bytes = shipped(file);
  const pairs = Pairs.fromBytes(bytes);
  const generated = Table.fromBytes(shipped(file.replace(".pairs", "")));
  const texts = randomTexts(generated);
  const [opening, ...towards] = leastMs(OPENING_ROUNDS, [
    () => Pairs.fromBytes(bytes),
    ...texts.slice(0, GOALS).map((goal) => () => pairs.towards(goal)),
  ]);
  const slowest = Math.max(...towards);
  const [cutNs, generatedNs] = lookUpNs([pairs.towards(generated.goal), generated], texts);
  rows[`${puzzle} ${sizes}`] = {
    "open (ms)": Number(opening.toPrecision(2)),
    "towards (ms)": Number(slowest.toPrecision(2)),
    "towards / open": Number((slowest / opening).toFixed(2)),
    "look-up (ns)": Number(cutNs.toFixed(1)),
    "generated (ns)": Number(generatedNs.toFixed(1)),
    "look-up / generated": Number((cutNs / generatedNs).toFixed(2)),
  };
}
console.table(rows);
