/** The two screens that have no core to ask. The build copies their words out of it. */

import type { JSX } from "preact";
import type { WebLabels } from "#core/WebLabels";
import { EmptyDrawing } from "../board/Drawing.tsx";
import { NAME } from "../name.ts";

export type EarlyWords = Pick<WebLabels, "language" | "loading" | "failed" | "tryAgain">;

/** English first. */
declare const EARLY_WORDS: [EarlyWords, ...EarlyWords[]];

function words(): EarlyWords {
  const spoken = navigator.languages.flatMap((tag) =>
    EARLY_WORDS.filter(({ language }) => language === tag.split("-")[0]),
  );
  return spoken[0] ?? EARLY_WORDS[0];
}

/** The empty board, where the real one will be. */
export function Opening({ hasBoard }: { hasBoard: boolean }): JSX.Element {
  const { language, loading } = words();
  return (
    <div class="app" lang={language}>
      <main>
        <div class="play">
          <h1 class="unseen">{NAME}</h1>
          {hasBoard && (
            <div class="board">
              <EmptyDrawing />
            </div>
          )}
          <p class="note loading">{loading}</p>
        </div>
      </main>
      <div class="tabs" />
    </div>
  );
}

export function Failure(): JSX.Element {
  const { language, failed, tryAgain } = words();
  return (
    <main class="notice" lang={language}>
      <h1>{NAME}</h1>
      <p role="alert">{failed}</p>
      <button type="button" class="button prominent" onClick={() => location.reload()}>
        {tryAgain}
      </button>
    </main>
  );
}
