/** @jsxImportSource preact */

/** The still parts of a board's drawing. `motion.ts` finds what it moves by these classes. */

import type { JSX } from "preact";
import type { BoardColumn } from "#core/BoardColumn";
import type { Disc } from "#core/Disc";
import type { Mark } from "#core/Mark";
import { COLUMNS, keyOf, LANE_ROW, NUMBERS_Y, placed, xOf, yOf } from "./geometry.ts";

export function Discs({ discs, kind }: { discs: Disc[]; kind: "disc" | "leaving" }): JSX.Element {
  return (
    <g>
      {discs.map((disc) => (
        <g key={keyOf(disc)} class={kind} data-hole={keyOf(disc)}>
          <g transform={placed(disc)}>
            <use href={`#${disc.colour}-disc`} />
            {disc.emphasis === "dimmed" && <use class="shade" href="#shade" />}
          </g>
        </g>
      ))}
    </g>
  );
}

/** What goes in front of the face: the dot on the last move, and the glow of a winning line. */
export function Highlights({ discs }: { discs: Disc[] }): JSX.Element {
  const last = discs.find((disc) => disc.isLast);
  const glowing = discs.filter((disc) => disc.emphasis === "glowing");
  const each = (shape: string): JSX.Element[] =>
    glowing.map((disc) => <use key={keyOf(disc)} href={shape} transform={placed(disc)} />);
  return (
    <>
      {last && <use class="last-move" href="#last-move" transform={placed(last)} />}
      <g class="swell" opacity="0">
        {each("#swollen-halo")}
      </g>
      <g class="glow">{each("#glow")}</g>
    </>
  );
}

/** Two threats share a hole side by side. */
export function Marks({ marks }: { marks: Mark[] }): JSX.Element {
  return (
    <g>
      {marks.map((mark) => {
        const sharing = marks.filter((other) => keyOf(other) === keyOf(mark));
        const aside = ` translate(${sharing[0] === mark ? -46 : 46}) scale(0.78)`;
        return (
          <use
            key={keyOf(mark) + mark.colour}
            class="mark"
            href={mark.kind === "best" ? "#best" : `#${mark.colour}-${mark.kind}`}
            transform={placed(mark) + (sharing.length > 1 ? aside : "")}
          />
        );
      })}
    </g>
  );
}

export function ColumnNumbers(): JSX.Element {
  return (
    <g class="column-numbers">
      {COLUMNS.map((column) => (
        <text key={column} x={xOf(column)} y={NUMBERS_Y}>
          {column}
        </text>
      ))}
    </g>
  );
}

/** Says above each column whether a disc there would have won, drawn or lost. */
export function Verdicts({ columns }: { columns: BoardColumn[] }): JSX.Element {
  const y = yOf(LANE_ROW - 0.1);
  return (
    <g>
      {columns.map(
        ({ number, verdict }) =>
          verdict && (
            <g key={number} class={`verdict ${verdict.prospect}`}>
              <rect x={xOf(number) - 47.5} y={y - 25} width="95" height="50" rx="25" />
              <text x={xOf(number)} y={y} font-size={Math.min(26, 156 / verdict.label.length)}>
                {verdict.label}
              </text>
            </g>
          ),
      )}
    </g>
  );
}
