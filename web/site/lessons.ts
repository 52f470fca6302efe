import type { Shown } from "#core/Shown";
import type { Snapshot } from "#core/Snapshot";
import type { Reader } from "./core.ts";

/** The puzzles that end a lesson teach nothing in words, and have a number in place of a name. */
const CLOSING_PUZZLE = /-\d+$/;

export interface Lesson {
  /** The heading of the part that it starts, if it starts one. */
  part: string | null;
  name: string;
  /** The address of its first step. */
  path: string;
  steps: Snapshot[];
}

/** Opens each row of the Learn page, and goes forward from it as far as the next. */
export function lessons(reader: Reader): Lesson[] {
  const sections = reader.visit("/learn").snapshot.page?.sections ?? [];
  const rows = sections.flatMap(({ title, blocks }) =>
    blocks.flatMap((block, place) => {
      if (block.kind !== "row" || !block.row.action) return [];
      const path = pathOf(reader.send(block.row.action));
      return { part: place === 0 ? title : null, name: block.row.title, path };
    }),
  );
  return rows.map((row, place) => ({
    ...row,
    steps: stepsBetween(reader, row.path, rows[place + 1]?.path),
  }));
}

function stepsBetween(reader: Reader, first: string, end: string | undefined): Snapshot[] {
  const steps: Snapshot[] = [];
  let shown = reader.visit(first);
  // Forward from the very last step stays there.
  for (let path = ""; pathOf(shown) !== path && pathOf(shown) !== end; ) {
    path = pathOf(shown);
    if (!CLOSING_PUZZLE.test(path)) steps.push(shown.snapshot);
    shown = reader.send({ kind: "forward" });
  }
  return steps;
}

function pathOf({ address }: Shown): string {
  return address?.path ?? "";
}
