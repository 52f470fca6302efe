import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Block } from "#core/Block";
import type { Host } from "../screens/host.ts";

type Props = Host & { block: Extract<Block, { kind: "textField" }> };

/** The box holds its own text, which so stays to be mended after a refusal. */
export function TextField({ block, snapshot, core }: Props): JSX.Element {
  const { field, label, placeholder, button, problem } = block;
  const box = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  return (
    <div class="text-field">
      <label for={id}>{label}</label>
      <textarea
        ref={box}
        id={id}
        rows={4}
        placeholder={placeholder}
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        aria-invalid={problem !== null}
        aria-describedby={`${id}-problem`}
      />
      {/* The key has the same refusal spoken again. */}
      <p id={`${id}-problem`} class="problem" role="alert">
        {problem && <span key={snapshot.event.serial}>{problem}</span>}
      </p>
      <button
        type="button"
        class="button prominent"
        onClick={() => core.enterText(field, box.current?.value ?? "")}
      >
        {button}
      </button>
    </div>
  );
}
