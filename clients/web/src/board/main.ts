/** The entry of hanoi-board.js: defines the element, once however often the script is included. */

import { HanoiBoard } from "./element.js";

if (typeof customElements !== "undefined" && !customElements.get("hanoi-board")) {
  customElements.define("hanoi-board", HanoiBoard);
}
