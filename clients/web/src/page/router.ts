/** Chooses the board's game: from the history, from a link, or as the visitor asks. */

import type { Table } from "hanoi-tables";
import { withRulesInPlay } from "../board/first-table.js";
import { Game, type SavedGame } from "../board/game.js";
import type { GameRequest, LoadedGame, TableRange } from "../board/game-request.js";
import type { Loader } from "../board/loader.js";
import { BadGoalError } from "../board/own-goal.js";
import { withSizes } from "../board/position-text.js";
import { isMissing } from "../board/tables.js";
import { capitalised, reasonOf } from "../text.js";
import { firstSizes, rangeAround, type Catalogue } from "./catalogue.js";
import { GameHistory } from "./history.js";
import { linkFields, readLink, type Link } from "./link.js";
import { hideNotice, showNotice } from "./notice.js";
import { recallLastPlayed } from "./saved-games.js";

/** Which table a game is played on. With no sizes, it is the one where a new player should begin. */
type TableChoice = Omit<Link, "position">;

function explain(what: string, error: unknown): void {
  const reason = capitalised(reasonOf(error)).replace(/\.?$/, ".");
  showNotice(`${what} could not be opened. ${reason}`);
}

/** The last game played, unless a link has another goal, or a position that is not that game's. */
function lastPlayedAt(link?: Link): SavedGame | undefined {
  const last = recallLastPlayed();
  if (!last || (link && link.puzzle !== last.game.puzzle)) return undefined;
  if (link?.sizes === undefined) return last.game;
  const hasSameGoal = withSizes(link.goal ?? "") === (last.game.goal ?? "");
  const isElsewhere =
    link.position !== undefined && !last.positions.includes(withSizes(link.position));
  return hasSameGoal && !isElsewhere ? last.game : undefined;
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
      this.#request({ puzzle, sizes }, (table, range) => ({ range, game: new Game(table) })),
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
        if (!this.#resume(lastPlayedAt(link))) this.#openLink(link);
        return;
      }
    } catch (error) {
      explain("That link", error);
    }
    this.#carryOn();
  }

  /** A goal that the site cannot play towards gives no table at all, so another game is opened. */
  #openLink(link: Link): void {
    const { position, goal } = link;
    const request = this.#entryRequest("That link", link, (table) => {
      return new Game(table, position === undefined ? table.start : table.parse(position));
    });
    const giveWay = (error: unknown): never => {
      if (goal !== undefined && (error instanceof BadGoalError || isMissing(error))) {
        explain("That link", error);
        this.#carryOn();
      }
      throw error;
    };
    void this.#loader.open({ ...request, open: (load) => request.open(load).catch(giveWay) });
  }

  /** Opens a saved game if the site has its table, and says whether it does. */
  #resume(saved: SavedGame | undefined): boolean {
    if (!saved || !this.#catalogue.get(saved.puzzle)?.has(saved.sizes)) return false;
    const begin = (table: Table): Game => Game.restore(table, saved);
    void this.#loader.open(this.#entryRequest("Your game", saved, begin));
    return true;
  }

  /** If `begin` throws, the visitor is told why, and keeps the game that was on the board. */
  #entryRequest(what: string, choice: TableChoice, begin: (table: Table) => Game): GameRequest {
    return this.#request(choice, (table, range) => {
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
  }

  #request(
    { puzzle, sizes: chosen, goal }: TableChoice,
    begin: (table: Table, range: TableRange) => LoadedGame,
  ): GameRequest {
    const sizes = chosen ?? firstSizes(this.#catalogue, puzzle);
    const around = rangeAround(this.#catalogue, puzzle, sizes);
    const range = goal === undefined ? around : { ...around, goal, least: sizes, most: sizes };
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
    void this.#loader.open(this.#entryRequest("The game", { puzzle }, (table) => new Game(table)));
  }
}
