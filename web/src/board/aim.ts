import { useState } from "preact/hooks";
import { CENTRE_COLUMN, nearestColumn } from "./geometry.ts";

export type Grip = "pointer" | "keys";

/** Where the player holds their disc, and with what. */
export class Aim {
  column: number = CENTRE_COLUMN;
  grip: Grip | undefined;
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** The column that is aimed at, while something grips the disc. */
  get target(): number | undefined {
    return this.grip && this.column;
  }

  /** Says whether the disc has moved. */
  moveTo(column: number, grip: Grip): boolean {
    const before = this.column;
    this.#set(nearestColumn(column), grip);
    return this.column !== before;
  }

  letGo(): void {
    this.#set(this.column, undefined);
  }

  #set(column: number, grip: Grip | undefined): void {
    if (column === this.column && grip === this.grip) return;
    [this.column, this.grip] = [column, grip];
    this.#onChange();
  }
}

/** One aim for as long as the component lasts, which is drawn again whenever it moves. */
export function useAim(): Aim {
  const [, redraw] = useState({});
  const [aim] = useState(() => new Aim(() => redraw({})));
  return aim;
}
