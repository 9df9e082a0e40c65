/** The box that plays typed moves. */

import type { HanoiBoard } from "../board/element.js";
import { exampleGroup, exampleMoves, inDigits } from "../board/examples.js";
import type { Game } from "../board/game.js";
import { pegNames } from "../board/pegs.js";
import { find, make } from "../dom.js";
import { reasonOf } from "../text.js";

const input = find(document, "#typed") as HTMLInputElement;

/** Offers only what can be played from where the game stands. */
export function showExamples(game: Game | undefined): void {
  const moves = game ? exampleMoves(game.table, game.position) : [];
  input.placeholder = moves.length ? `${moves.join(" ")}, or ${moves.map(inDigits).join("-")}` : "";
  if (game) find(document, "#peg-names").textContent = pegNames(game.table.pegCount);
  const group = game && exampleGroup(game.table, game.position);
  const sentence = group && [
    "The group move ",
    make("code", "", group.text),
    ` carries peg ${group.from}, from height ${group.height} up, to peg ${group.to}.`,
  ];
  find(document, "#group-example").replaceChildren(...(sentence ?? []));
}

export function listenToMoveBox(board: HanoiBoard): void {
  const problem = find(document, "#typed-problem");
  const explain = (reason: string): void => {
    problem.textContent = reason;
    input.setAttribute("aria-invalid", String(reason !== ""));
  };
  input.addEventListener("input", () => explain(""));
  board.addEventListener("hanoi-change", () => {
    // A new game makes the complaint stale; Auto Solve's moves must not wipe it unread.
    if (problem.textContent && board.game?.moves.length === 0) explain("");
  });
  find(document, "#move-box").addEventListener("submit", (event) => {
    event.preventDefault();
    // The first press of a double click has emptied the box.
    if (input.value === "") return;
    try {
      board.play(input.value);
      input.value = "";
      explain("");
    } catch (error) {
      explain(reasonOf(error));
    }
  });
}
