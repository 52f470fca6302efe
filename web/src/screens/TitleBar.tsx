import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./Icon.tsx";

interface Props {
  title: string;
  icon: "back" | "close";
  backLabel: string;
  /** Whether the tabs, where there is room for them, make the button needless. */
  isTab?: boolean;
  onBack(): void;
  /** What goes after the title. */
  children?: ComponentChildren;
}

export function TitleBar({ title, icon, backLabel, isTab, onBack, children }: Props): JSX.Element {
  return (
    <header class="title-bar">
      <button
        type="button"
        class={isTab ? "icon-button without-tabs" : "icon-button"}
        aria-label={backLabel}
        onClick={onBack}
      >
        <Icon name={icon} />
      </button>
      <h1 tabIndex={-1}>{title}</h1>
      {children}
    </header>
  );
}
