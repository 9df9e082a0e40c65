/** The one style sheet that every board shares. Later files override earlier ones. */

import board from "./board.css";
import controls from "./controls.css";
import discs from "./discs.css";
import fit from "./fit.css";
import stage from "./stage.css";
import theme from "./theme.css";

let sheet: CSSStyleSheet | undefined;

export function sharedSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(theme + board + stage + controls + discs + fit);
  }
  return sheet;
}
