/**
 * Gives each entry of the browser's history its own game, and keeps the address at its position.
 *
 * An entry holds only the key of a saved game. Browsers limit changes to the history, and report
 * Back only once the entry has changed, so the last moves could not always be written into it.
 * A reload drops even that key if the address changes while the host is answering, so the tab
 * holds the current key too.
 */

import type { Game, SavedGame } from "../board/game.js";
import { linkFields, linkTo } from "./link.js";
import {
  keep,
  keepCurrentKey,
  keepLastPlayed,
  keyBeforeReload,
  newKey,
  recall,
} from "./saved-games.js";

// Safari allows 100 changes to the history in 30 seconds.
const WRITE_MS = 350;

let reloadedKey = keyBeforeReload();

/** One unplayed random position may replace another, or Random would flood the history. */
function wouldBeLost(old: Game, next: Game): boolean {
  if (old.goal !== undefined && old.goal !== next.goal) return true;
  return old.moves > 0 || (!old.fromUsualStart && (next.fromUsualStart || next.moves > 0));
}

export class GameHistory {
  #key = newKey();
  #game: Game | undefined;
  #lastPlayed: Game | undefined;
  /** The position in the address, which may lag behind the game. */
  #addressed = "";
  /** Whether a new game must leave this entry alone, even if no move is played in it. */
  #keepEntry = false;
  /** Whether the address names no game. It is left so until a move or a new game. */
  #plain = false;
  #throttle: number | undefined;
  #writePending = false;

  constructor() {
    addEventListener("pagehide", () => this.#save());
  }

  /** Turns to the entry at which the browser now stands, and gives its game if it has one. */
  arrive(): SavedGame | undefined {
    this.#save();
    clearTimeout(this.#throttle);
    const key: unknown = reloadedKey ?? history.state;
    reloadedKey = undefined;
    const saved = typeof key === "string" ? recall(key) : undefined;
    this.#key = saved ? String(key) : newKey();
    this.#game = this.#throttle = undefined;
    this.#plain = !linkFields(location);
    this.#keepEntry = !this.#plain;
    return saved;
  }

  /** Takes a game as the one that the entry asked for. */
  adopt(game: Game): void {
    this.#game = game;
  }

  /** Records a change. A new game gets a new entry, unless nothing would be lost with the old. */
  follow(game: Game): void {
    if (game !== this.#game) {
      if (this.#keepEntry || (this.#game && wouldBeLost(this.#game, game))) {
        this.#write();
        this.#key = newKey();
        change(() => history.pushState(this.#key, "", linkTo(game)));
      }
      this.#game = game;
      this.#keepEntry = this.#plain = false;
    }
    if (game.moves > 0) this.#plain = false;
    this.#writeSoon();
  }

  #writeSoon(): void {
    this.#writePending = this.#throttle !== undefined;
    if (this.#writePending) {
      this.#save();
      return;
    }
    this.#write();
    this.#throttle = setTimeout(() => {
      this.#throttle = undefined;
      if (this.#writePending) this.#writeSoon();
    }, WRITE_MS);
  }

  #write(): void {
    const game = this.#game;
    if (!game) return;
    this.#addressed = game.position.toString();
    this.#save();
    change(() => history.replaceState(this.#key, "", this.#plain ? null : linkTo(game)));
  }

  #save(): void {
    keepCurrentKey(this.#key);
    const game = this.#game;
    if (!game) return;
    const saved = game.save();
    keep(this.#key, saved);
    if (game.moves > 0) this.#lastPlayed = game;
    if (game !== this.#lastPlayed) return;
    const positions = [game.origin, game.position, this.#addressed].map(String);
    keepLastPlayed({ game: saved, positions });
  }
}

function change(update: () => void): void {
  try {
    update();
  } catch {
    // The browser's limit is reached. The game goes on, and the next change catches up.
  }
}
