// Times the first `count` at a distance, and `positionAt` after it.
//
// Up to 1,000 distances of a table are counted, to find the slowest. That one is then timed in fresh
// processes, so that the figure includes compiling the code. Each figure is a median of five.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { load } from "hanoi-tables";
import { median, ms } from "./timing.js";

const TABLES = [
  ["classic", 12],
  ["bicolour", 8],
  ["bicolour", 12],
  ["tricolour", 5],
  ["tricolour", 6],
];
const DRAWS = 20_000;

function slowestDistance(table) {
  const timed = (distance) => {
    table.count(table.eccentricity + 1);
    return { distance, ms: ms(() => table.count(distance)) };
  };
  const slowestFirst = (timings) => timings.sort((a, b) => b.ms - a.ms);
  const stride = Math.ceil(table.eccentricity / 1000);
  const all = Array.from({ length: table.eccentricity / stride + 1 }, (_, i) => timed(i * stride));
  // A pause may have fallen on a quick one, so the slowest are timed again.
  const again = ({ distance }) => slowestFirst([1, 2, 3].map(() => timed(distance)))[2];
  return slowestFirst(slowestFirst(all).slice(0, 20).map(again))[0].distance;
}

function inThisProcess(table, distance) {
  const first = ms(() => table.count(distance));
  const count = table.count(distance);
  const draws = ms(() => {
    for (let i = 0; i < DRAWS; i++) table.positionAt(distance, Math.floor(Math.random() * count));
  });
  return { first, draws };
}

if (process.argv.length > 2) {
  const [puzzle, sizes, distance] = JSON.parse(process.argv[2]);
  console.log(JSON.stringify(inThisProcess(await load(puzzle, sizes), distance)));
} else {
  const rows = {};
  for (const [puzzle, sizes] of TABLES) {
    const distance = slowestDistance(await load(puzzle, sizes));
    const job = [fileURLToPath(import.meta.url), JSON.stringify([puzzle, sizes, distance])];
    const runs = Array.from({ length: 5 }, () => JSON.parse(execFileSync(process.execPath, job)));
    rows[`${puzzle} ${sizes}`] = {
      "slowest distance": distance,
      "first count (ms)": Number(median(runs.map((run) => run.first)).toFixed(1)),
      "thousand positions a second": Math.round(DRAWS / median(runs.map((run) => run.draws))),
    };
  }
  console.table(rows);
}
