import type { Action } from "#core/Action";
import type { Snapshot } from "#core/Snapshot";
import type { Aim } from "./aim.ts";
import { isFocusFromClick } from "./focus.ts";

/** The letters of `four play`, which press a button if the screen has it. */
const LETTERS: Record<string, Action["kind"]> = { u: "undo", h: "nudge", n: "newGame" };
/** With Ctrl or ⌘. A browser keeps N for itself, except in an installed app. */
const SHORTCUTS: Record<string, Action["kind"]> = { z: "undo", n: "newGame" };

export interface KeyTarget {
  snapshot: Snapshot;
  aim: Aim;
  send(action: Action): void;
  /** Gives the focus to a column's button, so that a screen reader says it. */
  focusColumn(column: number): void;
}

/** Handles a key wherever the focus is. Says whether it was the board's. */
export function pressKey(event: KeyboardEvent, target: KeyTarget): boolean {
  const { snapshot, aim, send } = target;
  const aimAt = (column: number): void => {
    aim.moveTo(column, "keys");
    target.focusColumn(aim.column);
  };
  const drop = (column: number): true => {
    aimAt(column);
    if (!event.repeat) send({ kind: "drop", column });
    return true;
  };
  const press = (kind: Action["kind"] | undefined): boolean => {
    // In Explore the arrow keys aim, so the keys that undo take a step back.
    const stepBack = kind === "undo" ? snapshot.study?.stepper?.back : undefined;
    const button = snapshot.buttons.find(({ action }) => action.kind === kind) ?? stepBack;
    if (button?.enabled && !event.repeat) send(button.action);
    return button !== undefined;
  };

  if (event.altKey) return false;
  if (event.ctrlKey || event.metaKey) return !event.shiftKey && press(SHORTCUTS[event.key]);
  const hasDisc = snapshot.board.inHand !== null;
  const focused = event.target instanceof Element ? event.target : document.body;
  const isLeftTo = (selector: string): boolean =>
    focused.matches(selector) && !(hasDisc && isFocusFromClick());
  // A screen reader has said the column that has the focus, wherever the mouse has drifted.
  const column = isLeftTo(".column") ? Number((focused as HTMLButtonElement).value) : aim.column;
  switch (event.key) {
    case "ArrowLeft":
    case "ArrowRight": {
      const isLeft = event.key === "ArrowLeft";
      if (hasDisc) aimAt(column + (isLeft ? -1 : 1));
      else send({ kind: isLeft ? "back" : "forward" });
      return true;
    }
    case "ArrowDown":
      return hasDisc && !isLeftTo(".scrolls") && drop(column);
    case "Enter":
    case " ":
      return !isLeftTo("button:not(.column), .scrolls") && drop(column);
    default: {
      // By its place as well, since a French keyboard has its digits under Shift.
      const digit = /^[1-7]$/.exec(event.key)?.[0] ?? /^Digit([1-7])$/.exec(event.code)?.[1];
      return digit ? drop(Number(digit)) : press(LETTERS[event.key.toLowerCase()]);
    }
  }
}
