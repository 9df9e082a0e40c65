/** Decides which game is on the board: fetches tables, begins games, and lets the player go back. */

import type { Position, Table } from "hanoi-tables";
import { PermanentError } from "../permanent-error.js";
import { reasonOf } from "../text.js";
import { Controller } from "./controller.js";
import { setAside, worthKeeping } from "./earlier-games.js";
import { Game } from "./game.js";
import { requestFor, type LoadedGame, type GameRequest } from "./game-request.js";
import { distanceWanted, randomPosition } from "./random.js";
import { unseededSource } from "./random-source.js";
import { loadTable } from "./tables.js";
import type { View } from "./view.js";

export class Loader {
  readonly controller: Controller;
  readonly #view: View;
  readonly #changed: () => void;
  /** What is on the board or on its way there. The stepper shows it at once. */
  #request: GameRequest | undefined;
  #loading: AbortController | undefined;
  #failure: { reason: string; retry?: () => void } | undefined;
  /** The last game to arrive. It is kept while another table loads, or fails to. */
  #latest: LoadedGame | undefined;
  #earlier: LoadedGame[] = [];
  readonly #waiting: (() => void)[] = [];

  constructor(view: View, changed: () => void, refused: (move: string) => void) {
    this.#view = view;
    this.#changed = changed;
    this.controller = new Controller(view, {
      changed: () => this.#announce(),
      refused,
      failed: (reason) => {
        // Trying again replays its moves on a fresh copy of the table.
        this.#latest = undefined;
        this.#failRequest(new Error(reason));
      },
    });
    view.onPress("fewer", () => this.#step(-1));
    view.onPress("more", () => this.#step(1));
    view.onPress("retry", () => this.#failure?.retry?.());
    view.onPress("restart", () => this.#beginAgain((game) => game.origin));
    view.onPress("usual", () => this.#beginAgain((game) => game.table.start));
    view.onPress("random", () => this.#beginAgain((game) => this.#draw(game.table), true));
    view.onPress("back", () => this.#goBack());
    this.wait();
  }

  /** The puzzle that is on the board, or on its way there. */
  get puzzle(): string | undefined {
    return this.#request?.range.puzzle;
  }

  /** Whether that game has a goal in place of its puzzle's. */
  get hasOwnGoal(): boolean {
    return this.#request?.range.goal !== undefined;
  }

  /** The game on the board, or the one that was there before another table was requested. */
  get latest(): LoadedGame | undefined {
    return this.#latest;
  }

  /** Settles once there is a game, or a reason why there is none. */
  ready(): Promise<void> {
    return new Promise((resolve, reject) => {
      const settle = (): void => {
        if (this.controller.game) resolve();
        else if (this.#failure) reject(new Error(this.#failure.reason));
        else this.#waiting.push(settle);
      };
      settle();
    });
  }

  /** Forgets every game, and waits for a request. */
  wait(): void {
    this.#latest = undefined;
    this.#earlier = [];
    this.#clear(undefined);
    this.#view.showLoading();
    this.#view.offerWayBack(false);
  }

  async open(request: GameRequest, fresh = false): Promise<void> {
    const signal = this.#clear(request);
    this.#view.showLoading();
    this.#view.offerWayBack(this.#wayBack !== undefined);
    this.#announce();
    try {
      const progress = (bytes: number): void => this.#view.showProgress(bytes);
      const [loaded, ...earlier] = await request.open(async (sizes) => {
        const table = await loadTable({ ...request.range, sizes }, { fresh, signal, progress });
        signal.throwIfAborted();
        return table;
      });
      if (signal.aborted) return;
      this.#earlier.push(...earlier);
      this.show(loaded);
    } catch (error) {
      if (!signal.aborted) this.#failRequest(error);
    }
  }

  /** Puts a game on the board, and keeps the previous one if it is worth going back to. */
  show(loaded: LoadedGame): void {
    const { range, game } = loaded;
    this.#earlier = setAside(this.#earlier, this.#latest, loaded);
    this.#latest = loaded;
    this.#clear(requestFor(range, game.table.sizes, (table) => Game.restore(table, game.save())));
    this.#view.offerWayBack(this.#earlier.length > 0);
    this.controller.begin(game);
  }

  /** `again` is offered to the player, unless it cannot help. */
  fail(error: unknown, again?: () => void): void {
    const reason = reasonOf(error);
    const retry = error instanceof PermanentError ? undefined : again;
    this.#clear(this.#request);
    this.#failure = { reason, retry };
    this.#view.showFailure(reason, retry !== undefined);
    this.#view.offerWayBack(this.#wayBack !== undefined);
    this.#announce();
  }

  /** If a request has failed, changes what Try again asks for. */
  amendRetry(amend: (failed: GameRequest) => GameRequest): void {
    if (this.#failure && this.#request) this.#request = amend(this.#request);
  }

  #failRequest(error: unknown): void {
    this.fail(error, () => {
      if (this.#request) void this.open(this.#request, true);
    });
  }

  /** Takes the game off the board, and calls off any download. The signal is for the next one. */
  #clear(request: GameRequest | undefined): AbortSignal {
    this.#loading?.abort();
    this.#loading = new AbortController();
    this.#failure = undefined;
    this.#request = request;
    this.controller.end();
    this.#view.showStepper(request);
    return this.#loading.signal;
  }

  /** The game to which the player may go back, while the board is between games. */
  get #wayBack(): LoadedGame | undefined {
    const latest = this.#latest;
    return latest && worthKeeping(latest) ? latest : this.#earlier.at(0);
  }

  #goBack(): void {
    const loaded = this.controller.game ? this.#earlier.at(0) : this.#wayBack;
    if (loaded) this.show(loaded);
  }

  #step(by: number): void {
    if (this.#request) void this.open(requestFor(this.#request.range, this.#request.sizes + by));
  }

  #beginAgain(choose: (game: Game) => Position | undefined, drawn = false): void {
    if (!this.#latest) return;
    const { range, game } = this.#latest;
    const origin = choose(game);
    if (origin) this.show({ range, game: new Game(game.table, origin), drawn });
  }

  #draw(table: Table): Position | undefined {
    const { distance } = this.#view;
    try {
      const wanted = distanceWanted(table, distance);
      if (!wanted) return randomPosition(table, distance, unseededSource());
      this.controller.refuse(`Random needs ${wanted}.`);
      this.#view.focusDistance();
    } catch (error) {
      this.controller.refuse(`No position could be drawn (${reasonOf(error)}).`);
    }
    return undefined;
  }

  #announce(): void {
    for (const settle of this.#waiting.splice(0)) settle();
    this.#changed();
  }
}
