/** A button that opens a menu. Unlike a `select`, it chooses nothing while the keys move in it. */

import { make } from "../dom.js";

/** The item to which a key moves the focus. */
function itemFor(key: string, items: HTMLElement[], focused: number): HTMLElement | undefined {
  const inTurn = [...items.slice(focused + 1), ...items.slice(0, focused + 1)];
  if (key === "ArrowDown") return inTurn.at(0);
  if (key === "ArrowUp") return inTurn.at(-2);
  if (key === "Home") return items.at(0);
  if (key === "End") return items.at(-1);
  return inTurn.find((item) => item.textContent[0].toLowerCase() === key.toLowerCase());
}

export function makeMenu(opener: HTMLElement, items: HTMLElement[]): HTMLElement {
  const list = make("div", "", ...items);
  const menu = make("div", "menu", opener, list);
  const setOpen = (open: boolean): void => {
    list.hidden = !open;
    opener.ariaExpanded = String(open);
  };
  const close = (): void => {
    opener.focus();
    setOpen(false);
  };
  opener.ariaHasPopup = "menu";
  list.role = "menu";
  for (const item of items) {
    item.role = "menuitem";
    item.tabIndex = -1;
  }
  setOpen(false);

  // Safari would take the focus away on a press, which closes the menu before the click.
  menu.addEventListener("mousedown", (event) => event.preventDefault());
  opener.addEventListener("click", () => {
    if (list.hidden) {
      setOpen(true);
      items[0].focus();
    } else {
      close();
    }
  });
  list.addEventListener("click", close);
  list.addEventListener("focusout", ({ relatedTarget }) => {
    if (!items.some((item) => item === relatedTarget)) setOpen(false);
  });
  list.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const focused = items.findIndex((item) => item === event.target);
    const next = itemFor(event.key, items, focused);
    if (!next) return;
    event.preventDefault();
    next.focus();
  });
  return menu;
}
