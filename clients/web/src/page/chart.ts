/** The chart of distance over a game. A perfect game is one straight slope; waste bends it. */

import { find } from "../dom.js";
import { figure } from "../text.js";
import { lossSummary, type Loss } from "./losses.js";

// The chart looks this far ahead at least, and no further than the end, so one move always shows.
const FEWEST_MOVES_SHOWN = 40;

export function drawChart(
  root: HTMLElement,
  allDistances: readonly number[],
  losses: readonly Loss[],
): void {
  // The line stops before a dead end, from which no move leads back.
  const finite = allDistances.filter(Number.isFinite);
  const distances = finite.length > 0 ? finite : [0];
  const moves = distances.length - 1;
  const [first, now] = [distances[0], distances[moves]];
  const span = Math.max(1, Math.min(moves + now, Math.max(FEWEST_MOVES_SHOWN, 2 * moves)));
  const floor = Math.max(0, first - span);
  const ceiling = distances.reduce((a, b) => Math.max(a, b), floor + 1);
  const point = (move: number, distance: number): string =>
    `${((100 * move) / span).toFixed(2)} ${((100 * (ceiling - distance)) / (ceiling - floor)).toFixed(2)}`;

  const change = (move: number): number => distances[move] - distances[move - 1];
  const played = Array.from({ length: moves }, (_, i) => i + 1);
  const bends = played.filter((move) => move === moves || change(move) !== change(move + 1));
  const line = [0, ...bends].map((move) => point(move, distances[move])).join("L");
  // A stroke of no length is drawn as a round dot, however the chart is stretched.
  const dot = (move: number): string => `M${point(move, distances[move])}h0`;

  const paths = {
    perfect: `M${point(0, first)}L${point(first - floor, floor)}`,
    area: `M${line}V100H0z`,
    played: `M${line}`,
    now: dot(moves),
    wasted: losses.map(({ at }) => dot(Math.min(at, moves))).join(""),
  };
  for (const [name, path] of Object.entries(paths)) {
    find(root, `path.${name}`).setAttribute("d", finite.length > 0 ? path : "");
  }
  const labels = {
    ceiling: figure(ceiling),
    floor: figure(floor),
    span: `move ${figure(span)}`,
    summary: lossSummary(allDistances, losses),
  };
  for (const [name, text] of Object.entries(labels)) {
    find(root, `.${name}`).textContent = text;
  }
}
