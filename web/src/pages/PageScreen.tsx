import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Page } from "#core/Page";
import type { PageName } from "#core/PageName";
import type { Host } from "../screens/host.ts";
import { TitleBar } from "../screens/TitleBar.tsx";
import { BlockView } from "./BlockView.tsx";

/** So that a page is where it was, on the way back from one of its rows. */
const scrolledTo = new Map<PageName, number>();

/** Draws any page. */
export function PageScreen({ page, ...host }: Host & { page: Page }): JSX.Element {
  const { snapshot, labels, core } = host;
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, scrolledTo.get(page.name) ?? 0);
  }, [page.name]);

  return (
    <section
      class="page scrolls"
      ref={scroller}
      aria-label={page.title}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it
      tabIndex={0}
      onScroll={({ currentTarget }) => scrolledTo.set(page.name, currentTarget.scrollTop)}
    >
      <TitleBar
        title={page.title}
        backLabel={labels.back}
        isTab={!snapshot.sheet}
        onBack={() => core.send({ kind: "closePage" })}
      />
      <div class="sections">
        {page.sections.map(({ title, blocks }) => (
          <div key={title} class="card">
            {title && <h2>{title}</h2>}
            {blocks.map((block, place) => (
              <BlockView key={place} block={block} {...host} />
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}
