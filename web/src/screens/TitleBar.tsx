import type { JSX } from "preact";
import { Icon } from "./Icon.tsx";

interface Props {
  title: string;
  backLabel: string;
  /** Whether the tabs, where there is room for them, make the button needless. */
  isTab?: boolean;
  onBack(): void;
}

export function TitleBar({ title, backLabel, isTab, onBack }: Props): JSX.Element {
  return (
    <header class="title-bar">
      <button
        type="button"
        class={isTab ? "icon-button without-tabs" : "icon-button"}
        aria-label={backLabel}
        onClick={onBack}
      >
        <Icon name="back" />
      </button>
      <h1 tabIndex={-1}>{title}</h1>
    </header>
  );
}
