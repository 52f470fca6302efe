import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Study } from "#core/Study";
import { useAim } from "../board/aim.ts";
import { BoardView } from "../board/BoardView.tsx";
import { BarChart } from "./BarChart.tsx";
import { Buttons } from "./Buttons.tsx";
import type { Host } from "./host.ts";
import { Detail, Headline } from "./Note.tsx";
import { TitleBar } from "./TitleBar.tsx";

/** A review, a lesson, a puzzle or practice: the board, and what the coach says of it. */
export function StudyScreen({ study, ...host }: Host & { study: Study }): JSX.Element {
  const { snapshot, labels, core } = host;
  const aim = useAim();
  const commentary = useRef<HTMLElement>(null);
  // New words are read from their start.
  useLayoutEffect(() => {
    commentary.current?.scrollTo(0, 0);
  }, [study.title, snapshot.note.headline]);

  // The style sheet shows whichever of the two there is room for.
  const timeline = (place: "following" | "pinned"): JSX.Element | null =>
    study.timeline && (
      <div class={`card timeline ${place}`}>
        <BarChart chart={study.timeline} onPick={(discs) => core.send({ kind: "goTo", discs })} />
      </div>
    );

  return (
    <div class="study">
      <TitleBar
        title={study.title}
        backLabel={labels.close}
        onBack={() => core.send({ kind: "leave" })}
      />
      <BoardView snapshot={snapshot} aim={aim} label={labels.board} send={core.send} />
      <div class="commentary">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it */}
        <section class="scrolls" ref={commentary} aria-label={study.title} tabIndex={0}>
          <div class="card coach">
            <Headline note={snapshot.note} />
            <Detail snapshot={snapshot} aim={aim} />
            {study.paragraphs.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </div>
          {timeline("following")}
        </section>
        {timeline("pinned")}
      </div>
      <Buttons {...host} />
    </div>
  );
}
