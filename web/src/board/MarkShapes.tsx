/** @jsxImportSource preact */

import type { JSX } from "preact";
import type { Colour } from "#core/Colour";
import { BEST, FINISHES, HOLE } from "./colours.ts";

const RAYS = 8;
const DASH = (2 * Math.PI * 93) / 14;

/** What the coach draws in a hole, for `Shapes`. */
export function MarkShapes(): JSX.Element {
  return (
    <>
      <circle
        id="dashed-ring"
        r="93"
        fill="none"
        stroke-width="10"
        stroke-dasharray={`${0.6 * DASH} ${0.4 * DASH}`}
      />
      <path
        id="cross"
        d="M-30-30l60 60m0-60l-60 60"
        stroke="#fff"
        stroke-width="16"
        stroke-linecap="round"
      />
      <g id="best" fill="none" stroke={BEST} stroke-linecap="round" stroke-linejoin="round">
        <circle r="100" fill={HOLE} stroke="none" />
        <circle r="94" fill={BEST} fill-opacity="0.16" stroke-width="12" />
        <path d="M-38 4l28 28 50-62" stroke-width="16" />
      </g>
      {/* A mistake on a disc, which still shows around it. */}
      <g id="crossed">
        <circle r="66" fill={HOLE} />
        <use href="#dashed-ring" stroke="#fff" />
        <use href="#cross" />
      </g>
      <ColourMarks colour="red" />
      <ColourMarks colour="yellow" />
    </>
  );
}

function ColourMarks({ colour }: { colour: Colour }): JSX.Element {
  const { body } = FINISHES[colour];
  const emblem = `#${colour}-emblem`;
  return (
    <>
      <g id={`${colour}-ghost`}>
        <circle r="100" fill={body} opacity="0.2" />
        <use href="#dashed-ring" stroke={body} />
      </g>
      <g id={`${colour}-coming`}>
        <circle r="100" fill={HOLE} />
        <use href="#dashed-ring" stroke={body} />
      </g>
      <g id={`${colour}-mistake`}>
        <use href={`#${colour}-ghost`} />
        <use href="#cross" />
      </g>
      <g id={`${colour}-played`}>
        <use href={`#${colour}-ghost`} />
        <circle r="20" fill={body} />
      </g>
      {/* A threat has no round edge, so that it is never taken for a disc. */}
      <g id={`${colour}-threat`} stroke={body} stroke-linecap="round">
        <use href={emblem} stroke-width="24" transform="scale(0.58)" />
        {Array.from({ length: RAYS }, (_, ray) => (
          <path
            key={ray}
            d="M0 56v20"
            stroke-width="11"
            transform={`rotate(${(360 * ray) / RAYS})`}
          />
        ))}
      </g>
      <g id={`${colour}-waitingThreat`} stroke={body}>
        <use href={emblem} stroke-width="14" transform="scale(0.62)" />
      </g>
    </>
  );
}
