import type { JSX } from "preact";
import type { Study } from "#core/Study";
import { ActionButton } from "./ActionButton.tsx";
import { BarChart } from "./BarChart.tsx";
import type { CoreCalls } from "./host.ts";
import { Icon } from "./Icon.tsx";

interface Props {
  study: Study;
  core: CoreCalls;
  /** After the words, or fixed under them. The style sheet shows whichever there is room for. */
  place: "following" | "pinned";
}

/** The way through a game: its chart, between an arrow back and an arrow forward. */
export function Timeline({ study: { stepper, timeline }, core, place }: Props): JSX.Element | null {
  if (!stepper && !timeline) return null;
  const arrow = (way: "back" | "forward", icon: "previous" | "open"): JSX.Element | null =>
    stepper && (
      <ActionButton class="arrow" state={stepper[way]} core={core}>
        <Icon name={icon} />
      </ActionButton>
    );
  return (
    <div class={`timeline ${place}`}>
      {arrow("back", "previous")}
      {timeline && (
        <BarChart chart={timeline} onPick={(discs) => core.send({ kind: "goTo", discs })} />
      )}
      {arrow("forward", "open")}
    </div>
  );
}
