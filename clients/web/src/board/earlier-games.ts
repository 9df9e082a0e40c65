/** The games that the player has left, in the order in which Back visits them. */

import type { LoadedGame } from "./game-request.js";

// Each one holds its table, which can take tens of megabytes.
export const MOST_KEPT = 4;

function alike(a: LoadedGame, b: LoadedGame): boolean {
  return JSON.stringify(a.game.record()) === JSON.stringify(b.game.record());
}

const onlyDrawn = ({ drawn, game }: LoadedGame): boolean => drawn === true && game.moves === 0;

/** The puzzle's own start and goal can always be had again. */
export function worthKeeping({ game }: LoadedGame): boolean {
  return game.moves > 0 || !game.fromUsualStart || game.goal !== undefined;
}

/** The earlier games, once `next` has taken the place of `left` on the board. */
export function setAside(
  earlier: readonly LoadedGame[],
  left: LoadedGame | undefined,
  next: LoadedGame,
): LoadedGame[] {
  const others = earlier.filter((kept) => !alike(kept, next));
  if (!left || !worthKeeping(left) || alike(left, next)) return others;
  // A run of presses on Random must neither push out a played game nor come before it.
  const redrawn = onlyDrawn(left) && onlyDrawn(next) && !earlier.includes(next);
  const rest = others.filter((kept) => !alike(kept, left) && !(redrawn && onlyDrawn(kept)));
  const goesLast = redrawn || earlier.includes(next);
  rest.splice(MOST_KEPT - 1);
  return goesLast ? [...rest, left] : [left, ...rest];
}
