/** Shows the goal: its picture, and in words the others that would do as well. */

import type { Table } from "hanoi-tables";
import { find, make } from "../dom.js";
import { describeGoals, type Goals } from "./goals.js";
import type { Narrator } from "./narrator.js";
import { Scene, tallestStack } from "./scene.js";

export class GoalView {
  readonly #picture: HTMLElement;
  readonly #caption: HTMLElement;
  readonly #others: HTMLElement;
  readonly #scene: Scene;

  constructor(root: ParentNode) {
    this.#picture = find(root, "#goal");
    this.#caption = find(root, "#goal-caption");
    this.#others = find(root, "#goals");
    this.#scene = new Scene(this.#picture);
  }

  clear(): void {
    this.#scene.clear();
    this.#caption.textContent = "Goal";
    this.#picture.setAttribute("aria-label", "Goal");
    this.#others.hidden = true;
  }

  show(table: Table, goals: Goals, narrator: Narrator): void {
    const { pegs } = goals.pictured;
    // Short pegs are drawn to scale, so the picture needs room for the tallest.
    const tallest = Math.max(...pegs.map((stack) => stack.length));
    this.#scene.lay(table, table.heights.length > 0 ? tallestStack(table) : tallest);
    this.#picture.style.setProperty("--pegs", String(table.pegCount));
    this.#scene.show(pegs);
    const caption = goals.several ? "A goal" : "Goal";
    const stacks = pegs.map((_, peg) => narrator.peg(pegs, peg));
    this.#caption.textContent = caption;
    this.#picture.setAttribute("aria-label", `${[caption, ...stacks].join(". ")}.`);

    this.#others.hidden = !goals.several;
    if (!goals.several) return;
    const summary = goals.nearest
      ? "Several goals count. The one pictured is the nearest to the start."
      : "Several goals count. The minimum is to the nearest, which may not be the one pictured.";
    const choices = describeGoals(table, narrator).map((sentence) => make("p", "", sentence));
    this.#others.replaceChildren(make("summary", "", summary), ...choices);
  }
}
