/** The one style sheet that the boards of a window share. Later files override earlier ones. */

import board from "./board.css";
import controls from "./controls.css";
import discs from "./discs.css";
import fit from "./fit.css";
import largeGoal from "./large-goal.css";
import stage from "./stage.css";
import theme from "./theme.css";

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A sheet works only in the document that made it, so a board that is moved needs another. */
export function applyStyles(root: ShadowRoot): void {
  const home = root.ownerDocument;
  if (!home.defaultView) return;
  let sheet = sheets.get(home);
  if (!sheet) {
    sheet = new home.defaultView.CSSStyleSheet();
    sheet.replaceSync(theme + board + stage + controls + discs + fit + largeGoal);
    sheets.set(home, sheet);
  }
  root.adoptedStyleSheets = [sheet];
}
