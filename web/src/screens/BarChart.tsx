import type { JSX, TargetedPointerEvent } from "preact";
import type { Chart } from "#core/Chart";

/** A short chart leaves space to its right, rather than have fat bars. */
const FEWEST_SLOTS = 20;

interface Props {
  chart: Chart;
  /** Is told how many bars lie left of a finger. The arrow keys and two buttons do the same. */
  onPick?(bars: number): void;
}

/** Red's bars point up, and yellow's down. */
export function BarChart({ chart, onPick }: Props): JSX.Element {
  const slots = Math.max(chart.bars.length, onPick ? 1 : FEWEST_SLOTS);

  function pick({ currentTarget, clientX }: TargetedPointerEvent<HTMLElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onPick?.(Math.max(0, Math.round(((clientX - left) / width) * slots)));
  }

  return (
    <div
      class="chart"
      role="img"
      aria-label={chart.spoken}
      onPointerDown={(press) => {
        if (!onPick || press.button !== 0) return;
        press.currentTarget.setPointerCapture(press.pointerId);
        // A finger may be starting to scroll, so it counts once it has moved along or lifted.
        if (press.pointerType !== "touch") pick(press);
      }}
      onPointerMove={(move) => move.currentTarget.hasPointerCapture(move.pointerId) && pick(move)}
      onPointerUp={(lift) => lift.currentTarget.hasPointerCapture(lift.pointerId) && pick(lift)}
    >
      <p class="quiet">{chart.title}</p>
      <div class="bars" style={{ gridTemplateColumns: `repeat(${slots}, 1fr)` }}>
        {chart.bars.map((lead, place) => (
          <i key={place} class={lead} />
        ))}
        {chart.cursor !== null && (
          <b class="cursor" style={{ left: `${(100 * chart.cursor) / slots}%` }} />
        )}
      </div>
    </div>
  );
}
