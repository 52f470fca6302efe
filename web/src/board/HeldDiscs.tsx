/** The discs that wait in the lane. The style sheet makes each grow in, once the last has left. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "#core/Board";
import type { Colour } from "#core/Colour";
import type { Thought } from "#core/Thought";
import type { Aim } from "./aim.ts";
import { CELL, CENTRE_COLUMN, LANE_ROW, placed } from "./geometry.ts";
import { prefersStillness } from "./motion.ts";

/** By now a new disc has all but grown in. */
const ENTRANCE_MS = 235;
const GLIDE_MS = 220;

/** While the computer thinks it is faint, and shows only when aimed. */
export function PlayersDisc({ board, aim }: { board: Board; aim: Aim }): JSX.Element | null {
  if (!board.inHand || !(board.acceptsDrop || aim.grip)) return null;
  const isLowered = board.columns.some(({ verdict }) => verdict);
  return (
    <g class="aimed" style={{ transform: over(aim.column) }} opacity={board.acceptsDrop ? 1 : 0.45}>
      <HeldDisc key={board.discs.length} colour={board.inHand} isLowered={isLowered} />
    </g>
  );
}

/** It appears over the centre, and glides to its column once that is chosen. */
export function ComputersDisc({ thought }: { thought: Thought }): JSX.Element {
  const disc = useRef<SVGGElement>(null);
  const appearedAt = useRef(performance.now());
  const transform = over(thought.column ?? CENTRE_COLUMN);
  useLayoutEffect(() => {
    if (thought.column === null || prefersStillness()) return;
    const delay = Math.max(0, appearedAt.current + ENTRANCE_MS - performance.now());
    disc.current?.animate(
      { transform: [over(CENTRE_COLUMN), transform] },
      { delay, duration: GLIDE_MS, easing: "cubic-bezier(0.4, 0, 0.2, 1)", fill: "backwards" },
    );
  }, [thought.column, transform]);
  return (
    <g ref={disc} style={{ transform }}>
      <HeldDisc colour={thought.colour} />
    </g>
  );
}

/** Under verdicts it is smaller, and rests on the board's edge. */
function HeldDisc({ colour, isLowered }: { colour: Colour; isLowered?: boolean }): JSX.Element {
  return (
    <g transform={placed({ column: CENTRE_COLUMN, row: LANE_ROW })}>
      <use class={isLowered ? "held lowered" : "held"} href={`#${colour}-disc`} />
    </g>
  );
}

function over(column: number): string {
  return `translateX(${(column - CENTRE_COLUMN) * CELL}px)`;
}
