/** Chooses the board's game: from the history, from a link, or as the visitor asks. */

import type { Table } from "hanoi-tables";
import { withRulesInPlay } from "../board/first-table.js";
import { Game } from "../board/game.js";
import type { GameRequest, LoadedGame, TableRange } from "../board/game-request.js";
import type { Loader } from "../board/loader.js";
import { capitalised, reasonOf } from "../text.js";
import { firstSizes, rangeAround, type Catalogue } from "./catalogue.js";
import { GameHistory } from "./history.js";
import { linkFields, readLink } from "./link.js";
import { hideNotice, showNotice } from "./notice.js";

function explain(what: string, error: unknown): void {
  const reason = capitalised(reasonOf(error)).replace(/\.?$/, ".");
  showNotice(`${what} could not be opened. ${reason}`);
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
    const saved = this.#history.arrive();
    if (saved && this.#catalogue.get(saved.puzzle)?.has(saved.sizes)) {
      this.#open("Your game", saved.puzzle, saved.sizes, (table) => Game.restore(table, saved));
      return;
    }
    const fields = linkFields(location);
    try {
      if (fields) {
        const { puzzle, sizes, position } = readLink(fields, this.#catalogue);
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

  /** The entry asks for no game, so it gets the current one, or else the first puzzle's. */
  #carryOn(): void {
    const { latest } = this.#loader;
    if (latest) {
      this.#history.adopt(latest.game);
      this.#loader.show(latest);
      return;
    }
    const [puzzle] = this.#catalogue.keys();
    this.#open("The game", puzzle, undefined, (table) => new Game(table));
  }
}
