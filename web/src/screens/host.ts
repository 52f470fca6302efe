import type { Action } from "#core/Action";
import type { Field } from "#core/Field";
import type { Snapshot } from "#core/Snapshot";
import type { WebLabels } from "#core/WebLabels";

/** What a screen can ask of the core. */
export interface CoreCalls {
  send(action: Action): void;
  enterText(field: Field, text: string): void;
  exportGames(): void;
  importGames(file: File): void;
}

/** What every screen is given. */
export interface Host {
  snapshot: Snapshot;
  labels: WebLabels;
  core: CoreCalls;
}
