import "hanoi-tables/board";

declare module "hanoi-tables/board" {
  interface GameRecord {
    /** The game's own goal. It is absent if the goal is the puzzle's. */
    goal?: string;
  }
}
