/** @jsxImportSource preact */

import type { JSX } from "preact";
import type { Shown } from "#core/Shown";
import type { WebLabels } from "#core/WebLabels";
import { Diagram } from "../src/board/pictures.tsx";
import { Shapes } from "../src/board/Shapes.tsx";
import { NAME } from "../src/name.ts";
import type { Reader } from "./core.ts";

export function guideFile({ language }: WebLabels): string {
  return `guide-${language}.html`;
}

/** How to play, and then every lesson with its picture, under the headings of the Learn page. */
export function Guide({ reader, others }: { reader: Reader; others: WebLabels[] }): JSX.Element {
  const { labels } = reader;
  const help = reader.visit("/how-to-play").snapshot.sheet;
  return (
    <main class="guide">
      <Shapes />
      <header>
        <h1>
          {NAME} <span class="quiet">{labels.guide}</span>
        </h1>
        <a class="button prominent" href="./">
          {labels.play}
        </a>
      </header>
      <GuideLinks languages={others} />
      <h2>{help?.title}</h2>
      <div class="topics">
        {help?.sections.map(({ title, blocks }) => (
          <section key={title} class="card">
            <h3>{title}</h3>
            {blocks.map(
              (block) => block.kind === "paragraph" && <p key={block.text}>{block.text}</p>,
            )}
          </section>
        ))}
      </div>
      {lessons(reader).map((lesson) => (
        <LessonView key={lesson.shown.address?.path} {...lesson} labels={labels} />
      ))}
    </main>
  );
}

export function GuideLinks({ languages }: { languages: WebLabels[] }): JSX.Element {
  return (
    <ul class="guide-links">
      {languages.map((labels) => (
        <li key={labels.language}>
          <a href={guideFile(labels)} lang={labels.language} hrefLang={labels.language}>
            {labels.guide} (
            {new Intl.DisplayNames(labels.language, { type: "language" }).of(labels.language)})
          </a>
        </li>
      ))}
    </ul>
  );
}

interface Lesson {
  shown: Shown;
  /** The heading of the part that it starts, if it starts one. */
  part: string | undefined;
  title: string | undefined;
}

/** Opens each row of the Learn page, and goes forward from it as far as the next. */
function lessons(reader: Reader): Lesson[] {
  const sections = reader.visit("/learn").snapshot.page?.sections ?? [];
  const rows = sections.flatMap(({ title: heading, blocks }) =>
    blocks.flatMap((block, place) => {
      if (block.kind !== "row" || !block.row.action) return [];
      const { path } = reader.send(block.row.action).address ?? {};
      return { path, title: block.row.title, heading: place === 0 ? heading : null };
    }),
  );
  const found: Lesson[] = [];
  let shown = reader.visit(rows[0]?.path ?? "");
  while (shown.address?.path !== found.at(-1)?.shown.address?.path) {
    const { buttons, note } = shown.snapshot;
    const row = rows.find(({ path }) => path === shown.address?.path);
    // Where there is an opponent, the note has the task, and only the row has a title.
    const hasTask = buttons.some(({ action }) => action.kind === "hint");
    const title = hasTask ? row?.title : note.headline;
    found.push({ shown, title, part: row?.heading ?? undefined });
    shown = reader.send({ kind: "forward" });
  }
  return found;
}

function LessonView({ shown, part, title, labels }: Lesson & { labels: WebLabels }): JSX.Element {
  const { board, study } = shown.snapshot;
  return (
    <>
      {part && <h2>{part}</h2>}
      <section class="card lesson">
        <Diagram board={board} />
        <div>
          <h3>{title}</h3>
          {study?.paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          <a href={`./#${shown.address?.path}`}>{labels.openLesson}</a>
        </div>
      </section>
    </>
  );
}
