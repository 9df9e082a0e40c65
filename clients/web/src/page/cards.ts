/** Everything on the page that follows the game: the chart, the examples and the text to copy. */

import type { GameRecord } from "hanoi-tables/board";
import type { Game } from "../board/game.js";
import { find, make } from "../dom.js";
import { drawChart } from "./chart.js";
import { Copyable } from "./copy.js";
import { linkTo } from "./link.js";
import { lossesOf, lossItems, markedMoves } from "./losses.js";
import { showExamples } from "./move-box.js";

// Auto Solve can change the game far more often than anyone reads.
const REDRAW_MS = 80;

/** A whole command. Its words are wrapped, so that no line breaks inside one. */
function checkCommand({ puzzle, sizes, from, goal, moves }: GameRecord): (Node | string)[] {
  const beginning = from === null ? `--sizes ${sizes}` : `--from ${from}`;
  const ends = goal === undefined ? beginning : `${beginning} --to ${goal}`;
  const words = `| hanoi-tables check --puzzle ${puzzle} ${ends} -`.split(" ");
  return [`echo ${moves.join(" ")}`, ...words.flatMap((word) => [" ", make("span", "", word)])];
}

export function keepCardsCurrent(board: HTMLElement, currentGame: () => Game | undefined): void {
  let due: number | undefined;
  const catchUp = (): void => {
    if (due === undefined) return;
    clearTimeout(due);
    due = undefined;
    const game = currentGame();
    const record = game?.record();
    const distances = record?.distances ?? [0];
    const losses = lossesOf(distances);
    link.show(game ? [linkTo(game)] : []);
    moves.show(record ? markedMoves(record, losses) : []);
    command.show(record?.moves.length ? checkCommand(record) : []);
    drawChart(find(document, "#chart"), distances, losses);
    const list = find(document, "#losses");
    list.replaceChildren(...(record ? lossItems(record, losses) : []));
    list.hidden = losses.length === 0;
    showExamples(game);
  };
  const [link, moves, command] = ["link", "move-list", "command"].map(
    (id) => new Copyable(id, catchUp),
  );
  board.addEventListener("hanoi-change", () => (due ??= setTimeout(catchUp, REDRAW_MS)));
}
