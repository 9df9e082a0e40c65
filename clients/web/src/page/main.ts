/** The page: a board, the ways to choose its game, and the cards that follow it. */

import type { Table } from "hanoi-tables";
import { HanoiBoard, TAKE_OVER } from "../board/element.js";
import "../board/main.js";
import { find } from "../dom.js";
import { keepCardsCurrent } from "./cards.js";
import { loadCatalogue, type Catalogue } from "./catalogue.js";
import { listMinimums, listPuzzles, markPuzzle } from "./choosers.js";
import { listenToMoveBox } from "./move-box.js";
import { Router } from "./router.js";
import { showRules } from "./rules-card.js";

const board = new HanoiBoard();
const loader = board[TAKE_OVER]();

function offerGames(catalogue: Catalogue): void {
  const router = new Router(loader, catalogue);
  listPuzzles(catalogue, (puzzle) => {
    if (puzzle !== loader.puzzle || loader.hasOwnGoal) router.choose(puzzle);
  });
  listMinimums(catalogue, (puzzle, sizes) => {
    router.choose(puzzle, sizes);
    board.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  let explained: Table | undefined;
  board.addEventListener("hanoi-change", () => {
    router.follow();
    const table = loader.controller.game?.table;
    if (table && table === explained) return;
    explained = table;
    if (loader.puzzle) markPuzzle(loader.puzzle, table);
    if (table) showRules(table);
  });
  addEventListener("popstate", () => router.arrive());
  router.arrive();
}

async function open(fresh: boolean): Promise<void> {
  loader.wait();
  await loadCatalogue(fresh).then(offerGames, (error: unknown) => {
    if (error instanceof Error) {
      error.message = `The list of tables could not be read. ${error.message}`;
    }
    loader.fail(error, () => void open(true));
  });
}

// The board gets its keys wherever the focus is, except in a field or a menu.
addEventListener("keydown", (event) => {
  if (event.target === board || !loader.controller.pressKey(event)) return;
  board.focus({ preventScroll: true });
  board.scrollIntoView({ block: "nearest" });
});

// On a short screen the board takes all the height that the sentence above it leaves.
new ResizeObserver(([{ contentRect }]) => {
  document.body.style.setProperty("--aim-height", `${contentRect.height}px`);
}).observe(find(document, "#aim"));

keepCardsCurrent(board, () => loader.controller.game);
listenToMoveBox(board);
find(document, "#board-slot").append(board);
void open(false);
