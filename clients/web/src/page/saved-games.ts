/** Keeps games for as long as the tab lives, so that they outlast a reload. */

import type { SavedGame } from "../board/game.js";

// A browser may refuse storage, and Back and Forward should still work.
const inMemory = new Map<string, SavedGame>();

export function newKey(): string {
  return `hanoi-game-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
}

export function keep(key: string, game: SavedGame): void {
  inMemory.set(key, game);
  try {
    // If the new copy does not fit, a reload should use the address, and not the stale copy.
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(game));
  } catch {
    // A reload will then bring back the position, without the moves.
  }
}

export function recall(key: string): SavedGame | undefined {
  try {
    const stored = inMemory.has(key) ? null : sessionStorage.getItem(key);
    return stored === null ? inMemory.get(key) : (JSON.parse(stored) as SavedGame);
  } catch {
    return undefined;
  }
}
