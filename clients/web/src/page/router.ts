/** Chooses the board's game: from the history, from a link, or as the visitor asks. */

import type { Table } from "hanoi-tables";
import { withRulesInPlay } from "../board/first-table.js";
import { Game, type SavedGame } from "../board/game.js";
import type { GameRequest, LoadedGame, TableRange } from "../board/game-request.js";
import type { Loader } from "../board/loader.js";
import { capitalised, reasonOf } from "../text.js";
import { firstSizes, rangeAround, type Catalogue } from "./catalogue.js";
import { GameHistory } from "./history.js";
import { linkFields, readLink, type Link } from "./link.js";
import { hideNotice, showNotice } from "./notice.js";
import { recallLastPlayed } from "./saved-games.js";

function explain(what: string, error: unknown): void {
  const reason = capitalised(reasonOf(error)).replace(/\.?$/, ".");
  showNotice(`${what} could not be opened. ${reason}`);
}

/** The last game played, unless a link asks for a position at which it neither began nor stands. */
function lastPlayedAt(link?: Link): SavedGame | undefined {
  const last = recallLastPlayed();
  if (!last || (link && link.puzzle !== last.game.puzzle)) return undefined;
  const isElsewhere = link?.position !== undefined && !last.positions.includes(link.position);
  return isElsewhere ? undefined : last.game;
}

export class Router {
  readonly #loader: Loader;
  readonly #catalogue: Catalogue;
  readonly #history = new GameHistory();

  constructor(loader: Loader, catalogue: Catalogue) {
    this.#loader = loader;
    this.#catalogue = catalogue;
  }

  choose(puzzle: string, sizes?: number): void {
    hideNotice();
    void this.#loader.open(
      this.#request(puzzle, sizes, (table, range) => ({ range, game: new Game(table) })),
    );
  }

  /** To be called whenever the game may have changed. */
  follow(): void {
    const { game } = this.#loader.controller;
    if (game) this.#history.follow(game);
  }

  /** Opens the game of the history entry at which the browser now stands. */
  arrive(): void {
    hideNotice();
    if (this.#resume(this.#history.arrive())) return;
    const fields = linkFields(location);
    try {
      if (fields) {
        const link = readLink(fields, this.#catalogue);
        if (this.#resume(lastPlayedAt(link))) return;
        const { puzzle, sizes, position } = link;
        this.#open("That link", puzzle, sizes, (table) => {
          return new Game(table, position === undefined ? table.start : table.parse(position));
        });
        return;
      }
    } catch (error) {
      explain("That link", error);
    }
    this.#carryOn();
  }

  /** Opens a saved game if the site has its table, and says whether it does. */
  #resume(saved: SavedGame | undefined): boolean {
    if (!saved || !this.#catalogue.get(saved.puzzle)?.has(saved.sizes)) return false;
    this.#open("Your game", saved.puzzle, saved.sizes, (table) => Game.restore(table, saved));
    return true;
  }

  /** If `begin` throws, the visitor is told why, and keeps the game that was on the board. */
  #open(
    what: string,
    puzzle: string,
    sizes: number | undefined,
    begin: (table: Table) => Game,
  ): void {
    const request = this.#request(puzzle, sizes, (table, range) => {
      let loaded;
      try {
        loaded = { range, game: begin(table) };
      } catch (error) {
        explain(what, error);
        loaded = this.#loader.latest ?? { range, game: new Game(table) };
      }
      this.#history.adopt(loaded.game);
      return loaded;
    });
    void this.#loader.open(request);
  }

  /** With no sizes, the puzzle opens where a new player should begin. */
  #request(
    puzzle: string,
    chosen: number | undefined,
    begin: (table: Table, range: TableRange) => LoadedGame,
  ): GameRequest {
    const sizes = chosen ?? firstSizes(this.#catalogue, puzzle);
    const range = rangeAround(this.#catalogue, puzzle, sizes);
    return {
      range,
      sizes,
      open: async (load) => {
        const first = await load(sizes);
        const table = chosen ? first : await withRulesInPlay(load, first, range.most);
        return [begin(table, range)];
      },
    };
  }

  /** The entry asks for no game, so it gets the current one, the last one played, or a new one. */
  #carryOn(): void {
    const { latest } = this.#loader;
    if (latest) {
      this.#history.adopt(latest.game);
      this.#loader.show(latest);
      return;
    }
    if (this.#resume(lastPlayedAt())) return;
    const [puzzle] = this.#catalogue.keys();
    this.#open("The game", puzzle, undefined, (table) => new Game(table));
  }
}
