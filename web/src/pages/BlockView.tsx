import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Block } from "#core/Block";
import { BarChart } from "../screens/BarChart.tsx";
import type { CoreCalls, Host } from "../screens/host.ts";
import { Row } from "./Row.tsx";
import { TextField } from "./TextField.tsx";

/** The licences of the code that is shipped, which the build gathers. */
declare const NOTICES: string;

/** How each kind of block is drawn. */
export function BlockView({ block, ...host }: Host & { block: Block }): JSX.Element {
  switch (block.kind) {
    case "paragraph":
      return <p class={block.isQuiet ? "quiet" : undefined}>{block.text}</p>;
    case "row":
      return <Row row={block.row} {...host} />;
    case "card":
      return <Row row={block.row} button={block.button} {...host} />;
    case "figures":
      return (
        <dl class="figures">
          {block.figures.map(({ label, value }) => (
            <div key={label}>
              <dt class="quiet">{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      );
    case "bars":
      return <BarChart chart={block.chart} />;
    case "toggle":
      return (
        <button
          type="button"
          class="row"
          role="switch"
          aria-checked={block.isOn}
          onClick={() => host.core.send(block.action)}
        >
          <span class="words">
            <b>{block.label}</b> {block.detail && <span class="quiet">{block.detail}</span>}
          </span>
          <span class="switch" />
        </button>
      );
    case "fileButtons":
      return <FileButtons {...block} core={host.core} />;
    case "textField":
      return <TextField block={block} {...host} />;
    case "notices":
      return (
        <p class="quiet notices" lang="en">
          {NOTICES}
        </p>
      );
  }
}

function FileButtons(props: {
  exportLabel: string;
  importLabel: string;
  core: CoreCalls;
}): JSX.Element {
  const { exportLabel, importLabel, core } = props;
  const picker = useRef<HTMLInputElement>(null);
  return (
    <div class="file-buttons">
      <button type="button" class="button" onClick={core.exportGames}>
        {exportLabel}
      </button>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        {importLabel}
      </button>
      {/* Any type of file is offered, since a mail program may have renamed an export. */}
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) core.importGames(file);
          // Or picking the same file again would be no change.
          currentTarget.value = "";
        }}
      />
    </div>
  );
}
