/** The two ways to choose a game: the puzzle's name, or a figure in the tables of minimums. */

import type { Table } from "hanoi-tables";
import { aimOf } from "../board/aim.js";
import { addedRules, asSentence } from "../board/rules.js";
import { find, make } from "../dom.js";
import { capitalised, counted, figure, listed } from "../text.js";
import type { Catalogue } from "./catalogue.js";
import { makeMenu } from "./menu.js";

// The catalogue's first puzzles have buttons, and the others are in a menu.
const MAIN_PUZZLES = 3;

const titleOf = (puzzle: string): string => capitalised(puzzle.replaceAll("-", " "));

function mainAndOthers(catalogue: Catalogue): [main: string[], others: string[]] {
  const puzzles = [...catalogue.keys()];
  return [puzzles.slice(0, MAIN_PUZZLES), puzzles.slice(MAIN_PUZZLES)];
}

export function listPuzzles(catalogue: Catalogue, choose: (puzzle: string) => void): void {
  const [main, others] = mainAndOthers(catalogue);
  const buttonFor = (puzzle: string): HTMLElement => {
    const button = make("button", "", titleOf(puzzle));
    button.value = puzzle;
    button.addEventListener("click", () => choose(puzzle));
    return button;
  };
  const opener = make("button", "", "More");
  opener.id = "more-puzzles";
  const menu = makeMenu(opener, others.map(buttonFor));
  menu.hidden = others.length === 0;
  find(document, "#puzzles").replaceChildren(...main.map(buttonFor), menu);
}

/** `table` is the puzzle's, once it has arrived. */
export function markPuzzle(puzzle: string, table: Table | undefined): void {
  const buttons = [...document.querySelectorAll<HTMLButtonElement>("#puzzles > button")];
  for (const button of buttons) button.ariaPressed = String(button.value === puzzle);
  const inMenu = buttons.every((button) => button.value !== puzzle);
  const opener = find(document, "#more-puzzles");
  opener.classList.toggle("chosen", inMenu);
  opener.ariaLabel = inMenu ? `More puzzles: ${titleOf(puzzle)}` : "More puzzles";
  const aim = find(document, "#aim");
  // The sentence stays while another size loads, so that the stepper does not move.
  if (!table && aim.dataset.puzzle === puzzle) return;
  aim.dataset.puzzle = puzzle;
  aim.textContent = `${titleOf(puzzle)}: ${table ? aimOf(table) : "match the goal"}.`;
  if (table) aim.append(" ", asSentence(addedRules(table)));
}

type Choose = (puzzle: string, sizes: number) => void;

export function listMinimums(catalogue: Catalogue, choose: Choose): void {
  const [main, others] = mainAndOthers(catalogue);
  const tables = [];
  for (let first = 0; first < others.length; first += MAIN_PUZZLES) {
    tables.push(minimums(catalogue, others.slice(first, first + MAIN_PUZZLES), choose));
  }
  find(document, "#minimums").replaceChildren(minimums(catalogue, main, choose));
  find(document, "#more-minimums").replaceChildren(...tables);
  find(document, "#other-puzzles").hidden = others.length === 0;
}

/** A table with a column for each puzzle. Only a few fit across a phone. */
function minimums(catalogue: Catalogue, puzzles: string[], choose: Choose): HTMLElement {
  const heading = (text: string, scope: string): HTMLElement =>
    Object.assign(make("th", "", text), { scope });
  const cell = (puzzle: string, sizes: number): HTMLElement => {
    const minimum = catalogue.get(puzzle)?.get(sizes);
    if (minimum === undefined) return make("td", "");
    const button = make("button", "", minimum === null ? "None" : figure(minimum));
    const moves = minimum === null ? "None" : counted(minimum, "move");
    const game = `${puzzle} at ${counted(sizes, "size")}`;
    button.setAttribute("aria-label", `${moves}: play ${game}`);
    button.addEventListener("click", () => choose(puzzle, sizes));
    return make("td", "", button);
  };
  const everySize = new Set(
    puzzles.flatMap((puzzle) => [...(catalogue.get(puzzle)?.keys() ?? [])]),
  );
  const rows = [...everySize]
    .sort((a, b) => a - b)
    .map((sizes) =>
      make("tr", "", heading(`${sizes}`, "row"), ...puzzles.map((p) => cell(p, sizes))),
    );
  const titles = ["Sizes", ...puzzles].map((title) => heading(titleOf(title), "col"));
  const head = make("thead", "", make("tr", "", ...titles));
  const table = make("table", "", head, make("tbody", "", ...rows));
  table.ariaLabel = `Minimum moves of ${listed(puzzles)}`;
  return table;
}
