/**
 * The `keep` attribute: a board's played games, in local storage, the latest first.
 *
 * A game replaces only the copy that it last wrote itself. So neither a new game nor another tab
 * can write over a player's moves.
 */

import type { GameRecord } from "hanoi-tables/board";
import { MOST_KEPT } from "./earlier-games.js";
import type { Game } from "./game.js";
import type { GameRequest } from "./game-request.js";
import { readRecord, resuming, type RecordedGame } from "./restore.js";

// A board that differs in any of these, or in its goal, has games of its own.
const NAMING_ATTRIBUTES = ["keep", "puzzle", "sizes", "start", "distance", "seed"];

/** It comes from storage, so any field may be absent. */
type Entry = Partial<GameRecord & { ms: number }>;

const beginningOf = ({ sizes, from }: Entry): string => JSON.stringify([sizes, from]);
const playOf = ({ sizes, from, moves, helped }: Entry): string =>
  JSON.stringify([sizes, from, moves, helped]);

function entriesAt(key: string): Entry[] | undefined {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "");
    return [stored].flat().filter((entry) => typeof entry === "object" && entry !== null);
  } catch {
    return undefined;
  }
}

function recordedIn(entry: Entry): RecordedGame[] {
  try {
    return [{ ...readRecord(entry), ms: Number(entry.ms) || 0 }];
  } catch {
    return [];
  }
}

export class Keeper {
  readonly #key: string;
  /** Where a site's own script kept one game, before there was this attribute. */
  readonly #scriptKey: string;
  readonly #written = new WeakMap<Game, string>();
  /** The beginning of the game that the attributes ask for, once its table has arrived. */
  #ownBeginning: string | undefined;

  constructor(board: Element) {
    const names = NAMING_ATTRIBUTES.map((name) => board.getAttribute(name));
    // Only if there is one, so that a board with no goal finds the games of earlier releases.
    if (board.hasAttribute("goal")) names.push(board.getAttribute("goal"));
    this.#key = `hanoi-board ${JSON.stringify(names)}`;
    this.#scriptKey = `hanoi-${String(board.getAttribute("seed"))}`;
  }

  /** The attributes' request, with the kept games before its own. */
  resume(request: GameRequest): GameRequest {
    const open: GameRequest["open"] = async (load) => {
      const asked = await request.open(load);
      this.#ownBeginning = beginningOf(asked[0].game.record());
      return asked;
    };
    return resuming({ ...request, open }, this.#entries().flatMap(recordedIn));
  }

  /** False if the browser refuses to store the game. */
  keep(game: Game): boolean {
    const entry = { ...game.record(), distances: undefined, ms: game.save().ms };
    const copies = [playOf(entry), this.#written.get(game)];
    const isPlayed = game.moves > 0 || entry.helped > 0;
    if (!isPlayed && !this.#written.has(game)) return true;
    const others = this.#entries().filter((other) => !copies.includes(playOf(other)));
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.#trimmed([entry, ...others])));
    } catch {
      return false;
    }
    this.#written.set(game, playOf(entry));
    return true;
  }

  #entries(): Entry[] {
    return entriesAt(this.#key) ?? entriesAt(this.#scriptKey) ?? [];
  }

  /** The latest game from the board's own beginning stays, however many others follow it. */
  #trimmed(entries: Entry[]): Entry[] {
    if (this.#ownBeginning === undefined) return entries;
    const own = entries.find((entry) => beginningOf(entry) === this.#ownBeginning);
    const dropped = entries.filter((entry) => entry !== own).slice(MOST_KEPT);
    return entries.filter((entry) => !dropped.includes(entry));
  }
}
