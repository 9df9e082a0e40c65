/** `<hanoi-board>`: all that a page and its scripts can see of the board. */

import type { GameRecord, HanoiBoardElement } from "hanoi-tables/board";
import { readControls } from "./controls.js";
import { Keeper } from "./keeper.js";
import { Loader } from "./loader.js";
import { readRecord, replay, resuming } from "./restore.js";
import { readRange, readRequest } from "./settings.js";
import { applyStyles } from "./styles/sheet.js";
import type { TypedMoves } from "./typed-moves.js";
import { View } from "./view.js";

const CLOCK_MS = 250;
const SPREADING = { bubbles: true, composed: true };
const NOT_KEPT = "This browser will not store your game, so a reload would lose it.";

/** Names a method for our own page. Other pages lack the symbol, so it is not public API. */
export const TAKE_OVER = Symbol();

// A worker or a server may import this module, and has no DOM.
const Base = (typeof HTMLElement === "undefined" ? Object : HTMLElement) as typeof HTMLElement;

export class HanoiBoard extends Base implements HanoiBoardElement {
  static readonly observedAttributes = [
    "puzzle",
    "sizes",
    "data",
    "start",
    "goal",
    "distance",
    "seed",
    "keep",
    "names",
    "hints",
    "controls",
  ];

  readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
  readonly #view = new View(this.#root);
  readonly #loader = new Loader(
    this.#view,
    () => {
      this.#keep();
      this.dispatchEvent(new Event("hanoi-change", SPREADING));
    },
    (move) =>
      this.dispatchEvent(new CustomEvent("hanoi-illegal", { ...SPREADING, detail: { move } })),
  );
  /** The page's address when `data` was given. A page may change its address without reloading. */
  #base: string | undefined;
  /** Whether the attributes ask for a game that has not been requested yet. */
  #stale = true;
  /** Counts the attributes' requests for a game, so that a slow `restore` gives way to a later one. */
  #requests = 0;
  /** Resolves once the last `restore` has ended, well or badly. */
  #restoring: Promise<unknown> | undefined;
  #keeper: Keeper | undefined;
  #clock: number | undefined;

  get game(): GameRecord | null {
    return this.#loader.controller.game?.record() ?? null;
  }

  get ready(): Promise<void> {
    return this.#restoring?.then(() => this.#loader.ready()) ?? this.#loader.ready();
  }

  play(moves: TypedMoves): void {
    this.#loader.controller.playTyped(moves);
  }

  restore(game: GameRecord): Promise<void> {
    const restored = this.#restore(game);
    this.#restoring = Promise.allSettled([this.#restoring, restored]);
    // A promise of its own, so that a failure which the caller ignores is still reported.
    return restored.then();
  }

  async #restore(game: GameRecord): Promise<void> {
    const recorded = readRecord(game);
    const requests = this.#requests;
    await Promise.allSettled([this.ready]);
    const range = readRange(this, this.#base ?? this.baseURI);
    const loaded = await replay(recorded, range).catch((error: unknown) => {
      // If Try again began a new game, the site would save that one over this.
      if (requests === this.#requests)
        this.#loader.amendRetry((failed) => resuming(failed, [recorded]));
      throw error;
    });
    if (requests !== this.#requests) throw new Error("An attribute has since begun another game.");
    this.#loader.show(loaded);
    await this.#loader.ready();
  }

  /** Leaves the choice of games to the caller, in place of the attributes. */
  [TAKE_OVER](): Loader {
    this.#stale = false;
    return this.#loader;
  }

  connectedCallback(): void {
    applyStyles(this.#root);
    this.#base ??= this.baseURI;
    this.#clock = setInterval(() => {
      const { game } = this.#loader.controller;
      if (game) this.#view.showClock(game);
    }, CLOCK_MS);
    this.#loadIfStale();
  }

  disconnectedCallback(): void {
    clearInterval(this.#clock);
    this.#loader.controller.pause();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    // Setting `start` again is how a page asks for a new game.
    if (before === now && name !== "start") return;
    if (name === "names") {
      this.#loader.controller.rename(now ?? "");
      return;
    }
    if (name === "hints" || name === "controls") {
      const controls = readControls(this.getAttribute("controls"), this.getAttribute("hints"));
      this.#loader.controller.setControls(controls);
      return;
    }
    this.#requests++;
    this.#restoring = undefined;
    this.#keeper = undefined;
    if (name === "data") this.#base = this.isConnected ? this.baseURI : undefined;
    if (name === "distance") this.#view.distance = now ?? "";
    this.#loader.wait();
    this.#stale = true;
    this.#loadIfStale();
  }

  #keep(): void {
    const { controller } = this.#loader;
    const isRefused = controller.game && this.#keeper?.keep(controller.game) === false;
    controller.warn(isRefused ? NOT_KEPT : "");
  }

  /** Waits for the running script to finish, so that several attributes make one download. */
  #loadIfStale(): void {
    queueMicrotask(() => {
      if (!this.#stale || !this.isConnected) return;
      this.#stale = false;
      try {
        const request = readRequest(this, this.#base ?? this.baseURI);
        this.#keeper = this.hasAttribute("keep") ? new Keeper(this) : undefined;
        void this.#loader.open(this.#keeper?.resume(request) ?? request);
      } catch (error) {
        this.#loader.fail(error);
      }
    });
  }
}
