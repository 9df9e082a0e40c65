/** Writes a game's state into the board's markup. It decides nothing. */

import type { Stacks } from "hanoi-tables";
import { enable, find, ignoreDoubleClicks, make, onPress } from "../dom.js";
import { capitalised, counted, figure } from "../text.js";
import type { Game } from "./game.js";
import type { GameRequest } from "./game-request.js";
import { GoalView } from "./goal-view.js";
import { boardMarkup } from "./markup.js";
import type { Narrator, Outcome } from "./narrator.js";
import { PegRow } from "./peg-row.js";
import { hardest } from "./random.js";
import { Scene, tallestStack } from "./scene.js";
import { discCount, hasMagnets, isOneSize, pieceName } from "./traits.js";

const GAME_BUTTONS = ["hint", "auto", "undo", "restart", "random", "usual"] as const;
type ButtonName = (typeof GAME_BUTTONS)[number] | "fewer" | "more" | "retry" | "back" | "way-out";

function clockFace(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, i) => String(part).padStart(i === 0 ? 1 : 2, "0")).join(":");
}

/** A dead end has no distance, nor any figure that follows from one. */
function figureOrDash(number: number): string {
  return Number.isFinite(number) ? figure(number) : "–";
}

export class View {
  readonly board: HTMLElement;
  readonly pegs: PegRow;
  readonly scene: Scene;
  readonly goal: GoalView;
  readonly #root: ShadowRoot;
  readonly #distance: HTMLInputElement;

  constructor(root: ShadowRoot) {
    root.append(boardMarkup());
    this.#root = root;
    this.board = this.#part("board");
    this.pegs = new PegRow(this.board);
    this.scene = new Scene(this.#part("scene"));
    this.goal = new GoalView(root);
    this.#distance = find(root, "#distance") as HTMLInputElement;
    this.#distance.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.#part("random").click();
    });
    // A second click would leave the game again, or land on whatever a taller scene put there.
    ignoreDoubleClicks(this.#part("back"), this.board);
    // Browsers differ on whether a press gives the focus, and the keys need it.
    this.board.addEventListener("pointerdown", () => {
      if (!root.activeElement) this.board.focus({ preventScroll: true });
    });
  }

  get movesPerSecond(): number {
    return Number((find(this.#root, "#speed") as HTMLSelectElement).value);
  }

  /** How far from the goal Random should begin, as it was typed. Empty means anywhere. */
  get distance(): string {
    return this.#distance.disabled ? "" : this.#distance.value.trim();
  }

  set distance(typed: string) {
    this.#distance.value = typed;
  }

  focusDistance(): void {
    this.#distance.focus();
  }

  onPress(name: ButtonName, action: () => void): void {
    onPress(this.#part(name), action);
  }

  /** Shows a message, in the live region. */
  say(message: string, tone: "plain" | "refusal" = "plain"): void {
    this.#write("status", message);
    this.#part("status").dataset.tone = tone;
  }

  /** Adds to the message, for screen readers alone, what others can see on the board. */
  sayAloud(addition: string): void {
    this.#part("status").append(make("span", "spoken", ` ${addition}`));
  }

  /** Shows a fault that does not stop the game, until it is replaced. */
  warn(fault: string): void {
    if (this.#part("warning").textContent !== fault) this.#write("warning", fault);
  }

  showStepper(request: GameRequest | undefined): void {
    this.#write("sizes", request ? counted(request.sizes, "size") : "Sizes");
    const isFixed = request !== undefined && request.range.least === request.range.most;
    for (const name of ["fewer", "more"]) this.#offer(name, !isFixed);
    this.#enable("fewer", request !== undefined && request.sizes > request.range.least);
    this.#enable("more", request !== undefined && request.sizes < request.range.most);
  }

  offerWayBack(offered: boolean): void {
    this.#enable("back", offered);
  }

  showRules(rules: string): void {
    this.#write("rules", rules);
    this.#part("rules").hidden = rules === "";
  }

  showLoading(): void {
    this.#showNoGame("loading");
    this.#write("progress", "");
    this.say("Loading the table…");
  }

  showProgress(bytes: number): void {
    this.#write("progress", `${figure(Math.ceil(bytes / 1000))} kB so far`);
  }

  showFailure(reason: string, mayRetry: boolean): void {
    this.#showNoGame("failed");
    this.scene.clear();
    this.goal.clear();
    this.showRules("");
    this.say("");
    this.warn("");
    this.#write("reason", reason);
    this.#offer("retry", mayRetry);
  }

  /** Sets out the pieces for a game. */
  showTable({ table, goal }: Game): void {
    this.#setState("ready");
    this.scene.lay(table, tallestStack(table));
    this.pegs.lay(table);
    this.board.style.setProperty("--perch", this.scene.perch);
    this.board.setAttribute("aria-label", `${capitalised(table.puzzle)} Towers of Hanoi`);
    this.#write("discs", counted(discCount(table), pieceName(table)));
    this.board.classList.toggle("large-goal", goal !== undefined || isOneSize(table));
    this.board.classList.toggle("balls", isOneSize(table));
    this.board.classList.toggle("magnets", hasMagnets(table));
    const most = hardest(table);
    this.#distance.disabled = most === 0;
    this.#distance.placeholder = `1 to ${figure(most)}`;
    this.#part("level").hidden = most === 0;
  }

  /** Sends every disc to its place, in `ms` milliseconds. */
  showDiscs(pegs: Stacks, ms: number): void {
    this.scene.show(pegs, ms);
    this.pegs.markLifted(undefined);
  }

  showLifted(from: number, over: number): void {
    this.scene.hover(from, over);
    this.pegs.markLifted(over);
  }

  showGame(game: Game, narrator: Narrator, ms: number): void {
    const { pegs } = game.position;
    this.showDiscs(pegs, ms);
    this.pegs.show(pegs, narrator, this.scene);

    const won = game.distance === 0;
    for (const name of GAME_BUTTONS) this.#enable(name, true);
    this.#enable("hint", !won && !game.atDeadEnd);
    this.#enable("auto", !won && !game.atDeadEnd);
    this.#enable("undo", game.moves > 0);
    this.#enable("usual", !game.fromUsualStart);
    this.#showScore(game);
    this.#part("win").classList.toggle("leftward", pegs.slice(0, -1).flat().length === 0);
    this.#offer("way-out", game.moves > 0);
  }

  /** Lays the game's outcome over the pegs, if it has one to tell. */
  showOutcome(game: Game, outcome: Outcome | undefined): void {
    this.#showCard("win", game.atDeadEnd ? undefined : outcome);
    this.#showCard("dead-end", game.atDeadEnd ? outcome : undefined);
  }

  showClock(game: Game): void {
    this.#write("time", clockFace(game.seconds));
  }

  showSolving(running: boolean): void {
    this.#write("auto-label", running ? "Pause" : "Auto Solve");
    this.#part("auto").classList.toggle("running", running);
  }

  #showCard(id: "win" | "dead-end", outcome?: Outcome): void {
    this.#offer(id, outcome !== undefined);
    if (!outcome) return;
    this.#write(`${id}-title`, outcome.title);
    this.#write(`${id}-detail`, outcome.detail);
  }

  #showScore(game: Game): void {
    this.#part("score").style.setProperty("--longest", String(figure(game.minimum).length));
    this.#write("moves", figure(game.moves));
    this.#write("minimum", figureOrDash(game.minimum));
    this.showClock(game);
    this.#write("left", figureOrDash(game.distance));
    this.#write("left-unit", game.distance === 1 ? "move" : "moves");
    this.#write("excess", figureOrDash(game.excess));
    this.#part("excess").classList.toggle("behind", game.excess > 0);
  }

  #showNoGame(state: "loading" | "failed"): void {
    this.#setState(state);
    this.#showCard("win");
    this.#showCard("dead-end");
    this.#part("excess").classList.remove("behind");
    this.#write("discs", "–");
    this.pegs.clear();
    for (const name of GAME_BUTTONS) this.#enable(name, false);
    for (const id of ["moves", "minimum", "time", "left", "excess"]) this.#write(id, "–");
  }

  #setState(state: "loading" | "failed" | "ready"): void {
    if (state !== "failed") this.#offer("retry", false);
    this.#part("failure").hidden = state !== "failed";
    this.board.dataset.state = state;
  }

  #offer(id: string, offered: boolean): void {
    const part = this.#part(id);
    // Hiding the focused button would lose the keyboard focus.
    if (!offered && part.contains(this.#root.activeElement))
      this.board.focus({ preventScroll: true });
    part.hidden = !offered;
  }

  #enable(name: ButtonName, enabled: boolean): void {
    enable(this.#part(name), enabled);
  }

  #write(id: string, text: string): void {
    this.#part(id).textContent = text;
  }

  #part(id: string): HTMLElement {
    return find(this.#root, `#${id}`);
  }
}
