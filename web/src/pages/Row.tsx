import type { JSX } from "preact";
import type { ListRow } from "#core/ListRow";
import { SmallBoard } from "../board/pictures.tsx";
import type { Host } from "../screens/host.ts";
import { Icon } from "../screens/Icon.tsx";

interface Props extends Host {
  row: ListRow;
  /** Makes it large. It is still one control, so this is only drawn as a button. */
  button?: string;
}

export function Row({ row, button, labels, core }: Props): JSX.Element {
  const { title, detail, time, solved, board, completion, action } = row;
  const date = time === null ? "" : shortDate(time, labels.language);
  const content = (
    <>
      {board && <SmallBoard discs={board} />}
      <span class="words">
        <b>{title}</b> <span class="quiet">{[detail, date].filter(Boolean).join(" · ")}</span>
        {completion && (
          <span class="progress">
            <span style={{ width: `${(100 * completion.done) / completion.total}%` }} />
          </span>
        )}{" "}
        {button && <span class="button prominent">{button}</span>}
      </span>
      {solved && (
        <span class="tick" role="img" aria-label={labels.solved}>
          <Icon name="check" />
        </span>
      )}
      {action && !button && <Icon name="open" />}
    </>
  );
  const kind = button ? "row large" : "row";
  return action ? (
    <button type="button" class={kind} onClick={() => core.send(action)}>
      {content}
    </button>
  ) : (
    <div class={kind}>{content}</div>
  );
}

/** In the page's language, and the player's own country if the browser names one for it. */
function shortDate(time: number, language: string): string {
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale, { day: "numeric", month: "short", year });
}
