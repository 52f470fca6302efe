import type { StorageFailure } from "#core/StorageFailure";
import type { Core } from "#wasm";
import { now } from "../core/clock.ts";
import * as storage from "./storage.ts";

/** Saves what the core asks to have saved, and brings it what other tabs have. One thing at a time. */
export class Saver {
  readonly #core: Core;
  readonly #onChange: (isFromAnotherTab: boolean) => void;
  readonly #otherTabs = new BroadcastChannel("saved");
  #stamp: storage.Stamp;
  #isBusy = false;
  #isSaveDue = false;
  #mayBeBehind = false;

  constructor(core: Core, stamp: storage.Stamp, onChange: (isFromAnotherTab: boolean) => void) {
    this.#core = core;
    this.#stamp = stamp;
    this.#onChange = onChange;
    this.#otherTabs.onmessage = () => this.catchUp();
  }

  setSaveDue(isDue: boolean): void {
    this.#isSaveDue = isDue;
    void this.#run();
  }

  catchUp(): void {
    this.#mayBeBehind = true;
    void this.#run();
  }

  fail(error: unknown): void {
    this.#core.takeFailure(JSON.stringify(failureOf(error)));
    this.#onChange(false);
  }

  async #run(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#isSaveDue || this.#mayBeBehind) {
      await (this.#isSaveDue ? this.#save() : this.#readIfBehind());
    }
    this.#isBusy = false;
  }

  #save(): Promise<void> {
    const writes = this.#core.beginSave().map((write) => {
      const { name, offset, bytes } = write;
      write.free();
      return { name, offset, bytes };
    });
    return storage.write(writes, this.#stamp).then(
      (stamp) => (stamp === "outdated" ? this.#read() : this.#takeSaved(stamp)),
      (error) => this.fail(error),
    );
  }

  #takeSaved(stamp: number): void {
    this.#stamp = stamp;
    this.#otherTabs.postMessage(null);
    this.#core.takeSaved();
    this.#onChange(false);
  }

  async #readIfBehind(): Promise<void> {
    this.#mayBeBehind = false;
    // If the storage is out of order, the next save says so.
    const stamp = await storage.readStamp().catch(() => this.#stamp);
    if (stamp !== this.#stamp) await this.#read();
  }

  #read(): Promise<void> {
    return storage.read().then(
      ({ stamp, state, log }) => {
        this.#stamp = stamp;
        this.#core.takeFound(state, log, JSON.stringify(now()));
        this.#onChange(true);
      },
      (error) => this.fail(error),
    );
  }
}

function failureOf(error: unknown): StorageFailure {
  if (storage.isFull(error)) return "full";
  return error instanceof storage.Refused ? "refused" : "broken";
}
