/** The page's own message, for a link or a saved game that could not be used. */

import { find } from "../dom.js";

const notice = find(document, "#notice");
const message = find(notice, "p");

export function showNotice(text: string): void {
  notice.hidden = false;
  message.textContent = text;
}

export function hideNotice(): void {
  notice.hidden = true;
  message.textContent = "";
}

find(notice, "button").addEventListener("click", hideNotice);
