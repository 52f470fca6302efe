import type { Core } from "#wasm";

/** The longest that thinking is put off. */
const DEFERENCE_MS = 2000;
/** Listening for messages takes time too, so a fast device does several slices in between. */
const LISTEN_EVERY_MS = 3;

/** Has the core think a slice at a time, and lets the worker hear messages in between. */
export class Thinker {
  readonly #core: Core;
  readonly #onChange: () => void;
  // Unlike a timer, a message is not held back for 4 ms.
  readonly #slices = new MessageChannel();
  #isDue = false;
  #isScheduled = false;
  #deferring: number | undefined;

  constructor(core: Core, onChange: () => void) {
    this.#core = core;
    this.#onChange = onChange;
    this.#slices.port1.onmessage = () => this.#think();
  }

  setDue(isDue: boolean): void {
    this.#isDue = isDue;
    this.#schedule();
  }

  /** Puts thinking off for a while, or until `resume`. */
  defer(): void {
    clearTimeout(this.#deferring);
    this.#deferring = setTimeout(() => this.resume(), DEFERENCE_MS);
  }

  resume(): void {
    clearTimeout(this.#deferring);
    this.#deferring = undefined;
    this.#schedule();
  }

  #schedule(): void {
    if (!this.#isDue || this.#isScheduled) return;
    this.#isScheduled = true;
    this.#slices.port2.postMessage(null);
  }

  #think(): void {
    this.#isScheduled = false;
    if (!this.#isDue || this.#deferring !== undefined) return;
    const until = performance.now() + LISTEN_EVERY_MS;
    do {
      if (this.#core.think()) {
        this.#onChange();
        return;
      }
    } while (performance.now() < until);
    this.#schedule();
  }
}
