import type { JSX } from "preact";
import type { Host } from "./host.ts";

/** The buttons under the note. One that goes dead or changes its words keeps the focus. */
export function Buttons({ snapshot, core }: Host): JSX.Element {
  return (
    <div class="buttons">
      {snapshot.buttons.map(({ label, enabled, prominent, action }, place) => (
        <button
          // From the end, since the last button is Next whether there are two or three.
          key={snapshot.buttons.length - place}
          type="button"
          class={prominent ? "button prominent" : "button"}
          aria-disabled={!enabled}
          onClick={() => enabled && core.send(action)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
