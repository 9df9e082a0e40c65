/** Keeps games for as long as the tab lives, and the last one played for the next visit too. */

import type { SavedGame } from "../board/game.js";

export interface LastPlayed {
  game: SavedGame;
  /** The positions whose links lead back to it. */
  positions: string[];
}

type Shelf = "sessionStorage" | "localStorage";

// One origin may host several copies of the page.
const SITE = new URL(".", location.href).pathname;
const LAST_PLAYED = `hanoi-last-played ${SITE}`;
const CURRENT_KEY = `hanoi-current-key ${SITE}`;

// A browser may refuse storage, and Back and Forward should still work.
const inMemory = new Map<string, unknown>();

function write(shelf: Shelf, key: string, value: unknown): void {
  inMemory.set(key, value);
  try {
    // If the new copy does not fit, a reload should use the address, and not the stale copy.
    window[shelf].removeItem(key);
    window[shelf].setItem(key, JSON.stringify(value));
  } catch {
    // A reload will then bring back the position, without the moves.
  }
}

function read(shelf: Shelf, key: string): unknown {
  if (inMemory.has(key)) return inMemory.get(key);
  try {
    return JSON.parse(window[shelf].getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

export function newKey(): string {
  return `hanoi-game-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
}

export function keep(key: string, game: SavedGame): void {
  write("sessionStorage", key, game);
}

export function recall(key: string): SavedGame | undefined {
  return read("sessionStorage", key) as SavedGame | undefined;
}

export function keepLastPlayed(last: LastPlayed): void {
  write("localStorage", LAST_PLAYED, last);
}

export function recallLastPlayed(): LastPlayed | undefined {
  return read("localStorage", LAST_PLAYED) as LastPlayed | undefined;
}

export function keepCurrentKey(key: string | null): void {
  write("sessionStorage", CURRENT_KEY, key);
}

/** If this page is a reload, the key that was current before it. Call it as the page opens. */
export function keyBeforeReload(): unknown {
  const navigations = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (navigations.at(0)?.type !== "reload") keepCurrentKey(null);
  return read("sessionStorage", CURRENT_KEY);
}
