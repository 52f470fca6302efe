import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Share } from "#core/Share";
import { copy, offerToShare } from "../share.ts";
import type { Host } from "./host.ts";
import { Icon } from "./Icon.tsx";

const NOTICE_MS = 4000;

/** It keeps its place while there is nothing to share. */
export function ShareButton({ snapshot: { share }, labels }: Host): JSX.Element {
  const [copiedAt, setCopiedAt] = useState<number | undefined>(undefined);
  useEffect(() => {
    if (copiedAt === undefined) return undefined;
    const timer = setTimeout(() => setCopiedAt(undefined), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [copiedAt]);

  async function send({ label, text }: Share): Promise<void> {
    if (await offerToShare(text)) return;
    if (await copy(text)) setCopiedAt(performance.now());
    // All that is left is to let the player copy it.
    else prompt(label, text);
  }

  return (
    <div class="share">
      {share && (
        <button
          type="button"
          class="icon-button"
          aria-label={share.label}
          onClick={() => send(share)}
        >
          <Icon name="share" />
        </button>
      )}
      <div aria-live="polite">
        {copiedAt !== undefined && (
          <p key={copiedAt} class="copied">
            {labels.copied}
          </p>
        )}
      </div>
    </div>
  );
}
