/** The ways in which the discs of one size can lie on the pegs. */

import { HanoiError, type Disc, type Position, type Stacks, type Table } from "hanoi-tables";

function insertions(pegs: Stacks, disc: Disc): Stacks[] {
  return pegs.flatMap((stack, peg) =>
    Array.from({ length: stack.length + 1 }, (_, gap) =>
      pegs.with(peg, stack.toSpliced(gap, 0, disc)),
    ),
  );
}

/** Text that is the same for the same placement. */
export function keyOf(placement: Stacks): string {
  return placement.map((stack) => stack.map((disc) => disc.colour).join("")).join();
}

export function placementIn({ pegs }: Position, size: number): Stacks {
  return pegs.map((stack) => stack.filter((disc) => disc.size === size));
}

/** Each disc in turn goes into every gap. Seeds rely on this order, so it may never change. */
function placementsOf(table: Table, size: number): Stacks[] {
  const start = placementIn(table.start, size);
  let placements: Stacks[] = [start.map(() => [])];
  for (const disc of start.flat().sort((a, b) => a.colour - b.colour)) {
    const all = placements.flatMap((pegs) =>
      table.coloursOf(disc).flatMap((colour) => insertions(pegs, { size, colour })),
    );
    placements = [...new Map(all.map((pegs) => [keyOf(pegs), pegs])).values()];
  }
  return placements;
}

/** The placements of each size, largest first. Some may break a rule. */
export function placementsBySize(table: Table): Stacks[][] {
  return Array.from({ length: table.sizes }, (_, i) => placementsOf(table, table.sizes - i));
}

/** The position with one placement of each size, largest first, unless it breaks a rule. */
export function stacked(table: Table, placements: readonly Stacks[]): Position | undefined {
  try {
    return table.position(placements[0].map((_, peg) => placements.flatMap((pegs) => pegs[peg])));
  } catch (error) {
    if (error instanceof HanoiError && error.kind === "bad-position") return undefined;
    throw error;
  }
}
