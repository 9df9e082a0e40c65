/** A field of text with a button that copies it. */

import { enable, find, onPress } from "../dom.js";

const COPIED_MS = 1500;

export class Copyable {
  readonly #field: HTMLElement;
  readonly #button: HTMLElement;
  #reset: number | undefined;

  /** `refresh` brings the field up to date. */
  constructor(id: string, refresh: () => void) {
    this.#field = find(document, `#${id}`);
    this.#button = find(document, `#copy-${id}`);
    // Refresh first, since the button may be waiting to be enabled or disabled.
    this.#button.addEventListener("click", refresh);
    onPress(this.#button, () => void this.#copy());
    this.show([]);
  }

  show(content: readonly (Node | string)[]): void {
    this.#field.replaceChildren(...content.filter((part) => part !== ""));
    // The end has the latest move, and the command's name.
    this.#field.scrollTop = this.#field.scrollHeight;
    enable(this.#button, this.#field.hasChildNodes());
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.#field.textContent);
      this.#button.textContent = "Copied";
    } catch {
      // The clipboard is closed to pages on plain HTTP, so the text is left ready to copy by hand.
      getSelection()?.selectAllChildren(this.#field);
      this.#button.textContent = "Selected";
    }
    clearTimeout(this.#reset);
    this.#reset = setTimeout(() => (this.#button.textContent = "Copy"), COPIED_MS);
  }
}
