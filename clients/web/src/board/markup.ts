/** The board's markup. It is built node by node, since a page may forbid parsing text as HTML. */

import type { Control } from "./controls.js";
import { PEG_LETTERS } from "./pegs.js";

type Attributes = Record<string, string>;
type Child = Node | string;

const ICONS = {
  fewer: ["M6 12h12"],
  more: ["M6 12h12M12 6v12"],
  hint: ["M10 21h4M9.5 17h5c0-3 3.5-4 3.5-8A6 6 0 0 0 6 9c0 4 3.5 5 3.5 8z"],
  // To play, and to pause.
  auto: ["M7 5v14l12-7z", "M8 5v14M16 5v14"],
  undo: ["M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5"],
  restart: ["M20 4v5h-5M19.5 9A8 8 0 1 0 19.5 15"],
  random: [
    "M8 4h8a4 4 0 0 1 4 4v8a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4z",
    "M8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  ],
};

// By moves a second.
const SPEEDS = { 1: "Speed ½×", 2: "Speed 1×", 6: "Speed 3×", 20: "Speed 10×", 1000: "Flat out" };

function filled(element: Element, attributes: Attributes, children: Child[]): Element {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function tag(name: string, attributes: Attributes, ...children: Child[]): Element {
  return filled(document.createElement(name), attributes, children);
}

function icon(name: keyof typeof ICONS): Element {
  const drawn = (name: string, attributes: Attributes, ...children: Child[]): Element =>
    filled(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);
  const paths = ICONS[name].map((d) => drawn("path", { d }));
  return drawn("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, ...paths);
}

const box = (name: string, ...children: Child[]): Element =>
  tag("div", { class: name }, ...children);
const strong = (id: string): Element => tag("b", { id });
const plain = (id: string): Element => tag("span", { id });

/** Marks a part as one that the `controls` attribute shows by this name. */
function control(name: Control, part: Element): Element {
  return filled(part, { "data-control": name }, []);
}

/** Safari leaves a button without a `tabindex` out of reach of the focus. */
function button(attributes: Attributes, ...children: Child[]): Element {
  return tag("button", { tabindex: "0", ...attributes }, ...children);
}

function action(id: keyof typeof ICONS, label: Child, attributes: Attributes = {}): Element {
  return button({ id, class: "action", ...attributes }, icon(id), label);
}

function stepper(): Element {
  return tag(
    "div",
    { class: "stepper", role: "group", "aria-label": "Number of sizes" },
    button({ id: "fewer", "aria-label": "One size fewer" }, icon("fewer")),
    tag("div", {}, strong("sizes"), " ", plain("discs")),
    button({ id: "more", "aria-label": "One size more" }, icon("more")),
  );
}

function top(): Element {
  return box(
    "top",
    control("stepper", stepper()),
    box(
      "goal",
      tag("span", { id: "goal-caption", class: "caption", "aria-hidden": "true" }, "Goal"),
      tag("div", { id: "goal", role: "img", "aria-label": "Goal" }),
    ),
  );
}

function stage(): Element {
  const pegs = Array.from(PEG_LETTERS, (letter, peg) =>
    button(
      { class: "peg", "aria-keyshortcuts": `${letter} ${peg + 1}` },
      tag("span", { class: "grip" }),
      tag("span", { class: "perch" }),
      tag("span", { class: "letter" }, letter),
    ),
  );
  const card = (id: string, attributes: Attributes, ...children: Child[]): Element =>
    tag("div", { id, class: "card", ...attributes }, ...children);
  const deadEnd = card(
    "dead-end",
    { hidden: "" },
    tag("div", {}, strong("dead-end-title"), " ", plain("dead-end-detail")),
    control("undo", button({ id: "way-out", class: "action main" }, "Undo")),
  );
  return box(
    "stage",
    box("field", tag("div", { id: "scene", "aria-hidden": "true" }), box("pegs", ...pegs)),
    card("win", { hidden: "" }, strong("win-title"), " ", plain("win-detail")),
    control("dead-end", deadEnd),
    card("loading", { "aria-hidden": "true" }, tag("b", {}, "Loading…"), plain("progress")),
    card(
      "failure",
      { hidden: "" },
      tag(
        "div",
        { role: "alert" },
        tag("b", {}, "This game cannot be played"),
        " ",
        plain("reason"),
      ),
      button({ id: "retry", class: "action main" }, "Try again"),
    ),
  );
}

function speed(): Element {
  const speeds = Object.entries(SPEEDS).map(([value, label]) =>
    tag("option", value === "2" ? { value, selected: "" } : { value }, label),
  );
  const attributes = { id: "speed", class: "action", "aria-label": "Auto Solve speed" };
  return tag("select", attributes, ...speeds);
}

function controls(): Element {
  return box(
    "controls",
    control("hint", action("hint", "Hint", { class: "action main", "aria-keyshortcuts": "H" })),
    control("auto-solve", action("auto", plain("auto-label"))),
    control("auto-solve", speed()),
    control("undo", action("undo", "Undo", { "aria-keyshortcuts": "U" })),
    control("restart", action("restart", "Restart")),
    control("random", action("random", "Random")),
    box(
      "returns",
      control("back", button({ id: "back", class: "action" }, "Back to your last game")),
      control("usual-start", button({ id: "usual", class: "action" }, "Back to the usual start")),
    ),
  );
}

function level(): Element {
  return tag(
    "label",
    { id: "level" },
    tag("span", {}, "Moves from the goal, for Random"),
    tag("input", { id: "distance", inputmode: "numeric", autocomplete: "off" }),
  );
}

function score(): Element {
  const figure = (id: Control, caption: string): Element =>
    control(id, tag("div", {}, tag("dt", { class: "caption" }, caption), tag("dd", { id })));
  return tag(
    "div",
    { id: "score" },
    tag("dl", {}, figure("moves", "Moves"), figure("minimum", "Minimum"), figure("time", "Time")),
  );
}

function readout(): Element {
  return tag(
    "p",
    { id: "readout" },
    tag("span", {}, strong("left"), " ", plain("left-unit"), " left with perfect play"),
    " ",
    tag("span", {}, strong("excess"), " from perfect"),
  );
}

function bottom(): Element {
  const movesLeft = control("moves-left", readout());
  return box("bottom", movesLeft, controls(), control("level", level()), score());
}

export function boardMarkup(): Element {
  const status = tag("p", { id: "status", role: "status" });
  return box(
    "frame",
    tag(
      "div",
      {
        id: "board",
        role: "group",
        "aria-label": "Towers of Hanoi",
        lang: "en-GB",
        tabindex: "-1",
      },
      tag("p", { id: "warning", role: "alert" }),
      box("layout", top(), stage(), status, bottom()),
      tag("p", { id: "rules", hidden: "" }),
      tag("details", { id: "goals", hidden: "" }),
    ),
  );
}
