/** What a player can mean by a click, a drag or a key. */

export interface Actions {
  /** The peg from which a disc is lifted, if one is. */
  readonly liftedFrom: number | undefined;
  /** Lifts a peg's top disc, or drops the lifted one there. */
  choose(peg: number): void;
  /** Takes a peg's top disc, and puts back any other that is lifted. False if the peg is empty. */
  grab(peg: number): boolean;
  carry(pointer: PointerEvent): void;
  hover(peg: number): void;
  /** Drops the lifted disc, if any, on a peg, or else puts it back. */
  release(peg?: number): void;
  hint(): void;
  undo(): void;
}
