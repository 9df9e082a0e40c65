// Times opening a table, and `distance` on parsed random positions. Each figure is a median of five.

import { readFileSync } from "node:fs";
import { Table } from "hanoi-tables";
import { median, ms } from "./timing.js";

const POSITIONS = 100_000;
const FILES = ["bicolour/03.htb", "bicolour/08.htb", "bicolour/12.htb", "tricolour/06.htb"];

const medianMs = (work) => median(Array.from({ length: 5 }, () => ms(work)));

/** Each disc goes to a random height among its own size, on a random peg. */
function scrambled(table) {
  const below = (limit) => Math.floor(Math.random() * limit);
  const pegs = [[], [], []];
  for (let size = table.sizes; size > 0; size--) {
    const colours = [...table.colours.keys()];
    while (colours.length > 0) {
      pegs[below(3)].push({ size, colour: colours.splice(below(colours.length), 1)[0] });
    }
  }
  return table.position(pegs);
}

const rows = {};
for (const file of FILES) {
  const bytes = readFileSync(new URL(`../../../data/${file}`, import.meta.url));
  const table = Table.fromBytes(bytes);
  const positions = Array.from({ length: POSITIONS }, () => scrambled(table));
  let sum = 0;
  const lookUpsMs = medianMs(() => {
    for (const position of positions) sum += table.distance(position);
  });
  rows[file] = {
    "open (ms)": Number(medianMs(() => Table.fromBytes(bytes)).toFixed(1)),
    "million look-ups a second": Number((POSITIONS / lookUpsMs / 1000).toFixed(1)),
    // Printed so that the look-ups cannot be optimised away.
    "mean distance": Math.round(sum / POSITIONS / 5),
  };
}
console.table(rows);
