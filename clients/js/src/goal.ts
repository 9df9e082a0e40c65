/** The goals of a table. */

import { hasTurningDiscs } from "./constraints.js";
import { fail } from "./error.js";
import type { Head } from "./head.js";
import { HAS_DISTANCE, type Layer } from "./payload.js";
import { bySize } from "./placement.js";
import { Position } from "./position.js";
import type { Rules } from "./rules.js";

export function isGoal(goals: Head["goals"], { placements, sizes }: Position): boolean {
  return goals.some((goal) =>
    bySize(goal, sizes).every((choices, i) => choices.includes(placements[i])),
  );
}

/** The first choices of a plain puzzle. Another's may be impossible, so its diagram is asked. */
export function firstGoal(rules: Rules, layers: readonly Layer[]): Position {
  const { goals, placements } = rules.head;
  if (rules.allowsAll && goals.length === 1 && !hasTurningDiscs(rules.head)) {
    const firstChoices = bySize(goals[0], layers.length).map((choices) => choices[0]);
    return new Position(rules, firstChoices);
  }
  const path = [];
  for (let i = layers.length - 1, node = 0; i >= 0; i--) {
    const { children, weights } = layers[i];
    const first = node * placements.length;
    const hasPath = (child: number): boolean =>
      i === 0 ? child === HAS_DISTANCE : layers[i - 1].heaviest[child] >= 0;
    const taken = placements.findIndex(
      (_, edge) => weights[first + edge] === 0 && hasPath(children[first + edge]),
    );
    if (taken < 0)
      fail("damaged", `the first path of weight 0 ends at size ${i + 1}, short of a goal`);
    path.unshift(taken);
    node = children[first + taken];
  }
  return new Position(rules, path);
}
