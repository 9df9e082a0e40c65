/** The pegs as buttons, each with the signs of its rules. */

import type { Stacks, Table } from "hanoi-tables";
import { find, make } from "../dom.js";
import { painterFor } from "./discs.js";
import type { Narrator } from "./narrator.js";
import { PEG_LETTERS } from "./pegs.js";
import { barredFrom, forbiddenMoves, waysFrom } from "./rules.js";
import type { Scene } from "./scene.js";

const FEWEST_PEGS = 3;

export class PegRow {
  /** A button for every peg that a puzzle can have. Only those in use are in the document. */
  readonly all: readonly HTMLElement[];
  readonly #row: HTMLElement;
  readonly #stage: HTMLElement;
  readonly #board: HTMLElement;
  #count = 0;

  constructor(board: HTMLElement) {
    this.#board = board;
    this.#stage = find(board, ".stage");
    this.#row = find(board, ".pegs");
    this.all = [...this.#row.querySelectorAll<HTMLElement>(".peg")];
    this.#use(FEWEST_PEGS);
  }

  get inUse(): readonly HTMLElement[] {
    return this.all.slice(0, this.#count);
  }

  clear(): void {
    this.all.forEach((button, peg) => {
      button.removeAttribute("aria-label");
      this.#sign(peg);
    });
  }

  lay(table: Table): void {
    this.#use(table.pegCount);
    const [restricted, crowded] = [forbiddenMoves(table).length > 0, table.pegCount > FEWEST_PEGS];
    this.#stage.classList.toggle("signed", table.barred.length > 0 || (restricted && crowded));
    const paint = painterFor(table);
    this.inUse.forEach((_, peg) => {
      const ways = waysFrom(table, peg).join(crowded ? "" : ", ") || "none";
      const bans = barredFrom(table, peg).map((colour) => {
        const ban = make("span", "ban");
        paint(ban, colour);
        return ban;
      });
      this.#sign(peg, ...(restricted ? [make("span", "ways", `→ ${ways}`)] : []), ...bans);
    });
  }

  show(pegs: Stacks, narrator: Narrator, scene: Scene): void {
    this.inUse.forEach((button, peg) => {
      const label = [narrator.peg(pegs, peg), ...narrator.pegRules(peg)];
      button.setAttribute("aria-label", label.join(". "));
      button.style.setProperty("--stack", scene.heightOf(pegs[peg].length));
    });
  }

  markLifted(over: number | undefined): void {
    this.all.forEach((button, peg) => button.classList.toggle("under-lifted", peg === over));
  }

  #sign(peg: number, ...signs: HTMLElement[]): void {
    find(this.all[peg], ".letter").replaceChildren(PEG_LETTERS[peg], ...signs);
  }

  /** The buttons that stay are not moved, so that they keep the focus. */
  #use(count: number): void {
    for (const button of this.all.slice(count)) {
      if (button.matches(":focus")) this.#board.focus({ preventScroll: true });
      button.remove();
    }
    this.#row.append(...this.all.slice(this.#count, count));
    this.#count = count;
  }
}
