import type { JSX } from "preact";
import { ActionButton } from "./ActionButton.tsx";
import type { Host } from "./host.ts";

/** The buttons under the note. */
export function Buttons({ snapshot: { buttons }, core }: Host): JSX.Element {
  return (
    <div class="buttons">
      {buttons.map((state, place) => (
        // From the end, since the last button is Next whether there are two or three.
        <ActionButton key={buttons.length - place} state={state} core={core} />
      ))}
    </div>
  );
}
