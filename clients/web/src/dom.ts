/** Small helpers over the DOM. Outside text only ever goes in as text nodes. */

/**
 * The element that our own markup promises. Its class is not tested, since `instanceof` fails on
 * an element that has been moved to another window.
 */
export function find(root: ParentNode, selector: string): HTMLElement {
  const element = root.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`the markup has no ${selector}`);
  return element;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** Unlike `disabled`, this lets a button keep the focus. */
export function enable(button: Element, enabled: boolean): void {
  button.setAttribute("aria-disabled", String(!enabled));
}

export function onPress(button: Element, action: () => void): void {
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
}

/** Drops the later clicks of a double click that began on `button`, wherever in `area` they land. */
export function ignoreDoubleClicks(button: Element, area: HTMLElement): void {
  let beganOnButton = false;
  const filter = (click: MouseEvent): void => {
    if (click.detail < 2) beganOnButton = click.target === button;
    else if (beganOnButton) click.stopPropagation();
  };
  area.addEventListener("click", filter, { capture: true });
}
