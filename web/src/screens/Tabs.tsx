import type { JSX } from "preact";
import type { Host } from "./host.ts";
import { Icon } from "./Icon.tsx";

/** Beside a wide window, or under a tall one. A small window has them in the board's menu instead. */
export function Tabs({ snapshot, core }: Host): JSX.Element {
  return (
    <nav class="tabs">
      {snapshot.tabs.map(({ name, title, icon, isSelected }) => (
        <button
          key={name}
          type="button"
          aria-current={isSelected && !snapshot.sheet ? "page" : undefined}
          onClick={() => core.send({ kind: "openPage", page: name })}
        >
          <Icon name={icon} />
          {title}
        </button>
      ))}
    </nav>
  );
}
