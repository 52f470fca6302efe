import type { JSX, TargetedPointerEvent } from "preact";
import { useRef } from "preact/hooks";
import type { Chart } from "#core/Chart";

/** A short chart leaves space to its right, rather than have fat bars. */
const FEWEST_SLOTS = 20;
/** A tap this near a marker means the marker. */
const MARKER_REACH_PX = 16;
/** A press that has gone further than this is a slide, which can stop at any bar. */
const TAP_SLACK_PX = 6;

interface Props {
  chart: Chart;
  /** Is told how many bars lie left of a finger. The arrow keys and two buttons do the same. */
  onPick?(bars: number): void;
}

/** Red's bars point up, and yellow's down. */
export function BarChart({ chart, onPick }: Props): JSX.Element {
  const slots = Math.max(chart.bars.length, onPick ? 1 : FEWEST_SLOTS);
  const after = (bars: number): { left: string } => ({ left: `${(100 * bars) / slots}%` });
  const tappedAt = useRef<number | undefined>(undefined);

  function pick({ currentTarget, clientX }: TargetedPointerEvent<HTMLElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const distance = (bars: number): number => Math.abs(left + (width * bars) / slots - clientX);
    if (Math.abs(clientX - (tappedAt.current ?? clientX)) > TAP_SLACK_PX)
      tappedAt.current = undefined;
    const [marked] = chart.markers
      .map(({ bar }) => bar)
      .filter((bar) => tappedAt.current !== undefined && distance(bar) <= MARKER_REACH_PX)
      .sort((one, other) => distance(one) - distance(other));
    onPick?.(marked ?? Math.max(0, Math.round(((clientX - left) / width) * slots)));
  }

  return (
    <div
      class="chart"
      role="img"
      aria-label={chart.spoken}
      onPointerDown={(press) => {
        if (!onPick || press.button !== 0) return;
        press.currentTarget.setPointerCapture(press.pointerId);
        tappedAt.current = press.clientX;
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
        {chart.cursor !== null && <b class="cursor" style={after(chart.cursor)} />}
        {chart.markers.map(({ bar, isMain }) => (
          <b key={bar} class={isMain ? "marker main" : "marker"} style={after(bar)} />
        ))}
      </div>
    </div>
  );
}
