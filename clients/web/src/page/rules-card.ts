/** The card that explains the puzzle on the board. */

import type { Table } from "hanoi-tables";
import { aimOf } from "../board/aim.js";
import { ownGoal } from "../board/own-goal.js";
import { addedRules, asSentence } from "../board/rules.js";
import { discCount, hasMagnets, largestTradePlaces, pieceName } from "../board/traits.js";
import { find, make } from "../dom.js";

function sizeRule(table: Table): string {
  if (table.sizes === 1) return "";
  const rule = "Never put a disc on a smaller one.";
  return discCount(table) > table.sizes ? `${rule} Discs of one size may lie on each other.` : rule;
}

function turnLegend(table: Table): string {
  if (hasMagnets(table)) return "A magnet is named by the colour of its upper face.";
  const turns = table.turn.some((turned, colour) => turned !== colour);
  return turns ? `The right end of a ${pieceName(table)} shows the colour that it will take.` : "";
}

export function showRules(table: Table): void {
  const added = addedRules(table);
  const rules = [
    `Move one ${pieceName(table)} at a time, from the top of one peg to another.`,
    sizeRule(table),
    asSentence(added),
    turnLegend(table),
    `${asSentence(aimOf(table))} Use as few moves as you can. The top of the board shows the goal.`,
  ];
  const items = rules.filter(Boolean).map((rule) => make("li", "", rule));
  find(document, "#rule-list").replaceChildren(...items);
  // With a fourth peg, another rule or another goal, the tip's reasoning does not hold.
  const isPlain = table.pegCount === 3 && added === "" && !ownGoal(table);
  find(document, "#swap-tip").hidden = !(isPlain && table.sizes > 1 && largestTradePlaces(table));
}
