/** The moves that lost ground, in a list of their own and marked among all the moves. */

import type { GameRecord } from "hanoi-tables/board";
import { make } from "../dom.js";
import { counted, figure } from "../text.js";

// The page would be slow to draw more.
const MOST_SHOWN = 1000;

export interface Loss {
  /** The move's number, from 1. */
  at: number;
  /** How many moves it added to the shortest game still possible. A dead end costs `Infinity`. */
  cost: number;
}

export function lossesOf(distances: readonly number[]): Loss[] {
  return distances
    .slice(1)
    .map((after, i) => ({ at: i + 1, cost: after + 1 - distances[i] }))
    .filter(({ cost }) => cost > 0);
}

export function lossSummary(distances: readonly number[], losses: readonly Loss[]): string {
  const moves = distances.length - 1;
  const played = `${counted(moves, "move")} played`;
  const fatal = distances.indexOf(Infinity);
  if (fatal === 0) return `${played}. The game began at a dead end.`;
  if (fatal > 0) return `${played}. Move ${figure(fatal)} led to a dead end.`;
  if (losses.length === 0) return moves === 0 ? `${played}.` : `${played}, with none wasted.`;
  const total = figure(losses.reduce((sum, { cost }) => sum + cost, 0));
  return `${played}. ${counted(losses.length, "wasted move")} put you ${total} from perfect.`;
}

function priced(cost: number): string {
  return cost === Infinity ? "led to a dead end" : `cost ${figure(cost)}`;
}

export function lossItems({ moves }: GameRecord, losses: readonly Loss[]): HTMLElement[] {
  const items = losses.slice(-MOST_SHOWN).map(({ at, cost }) => {
    return make("li", "", `Move ${figure(at)}, ${moves[at - 1]}, ${priced(cost)}`);
  });
  const earlier = losses.length - items.length;
  return earlier > 0 ? [make("li", "", `${figure(earlier)} earlier`), ...items] : items;
}

/** The moves with spaces between. A mark's cost is drawn by CSS, so that it is never copied. */
export function markedMoves({ moves }: GameRecord, losses: readonly Loss[]): (Node | string)[] {
  const text = moves.join(" ");
  const parts: (Node | string)[] = [];
  let done = 0;
  for (const { at, cost } of losses.slice(-MOST_SHOWN)) {
    const mark = make("mark", "", moves[at - 1]);
    mark.dataset.cost = figure(cost);
    mark.title = `Move ${figure(at)} ${priced(cost)}`;
    const offset = 3 * (at - 1);
    parts.push(text.slice(done, offset), mark);
    done = offset + 2;
  }
  return [...parts, text.slice(done)];
}
