import type { Address } from "#core/Address";

/** What an entry of the history remembers. */
interface Entry {
  screens: string;
  /** Those of the entry before it. */
  previous: string | undefined;
}

/** Keeps the address bar and the history in step with the core. The path follows the `#`. */
export class Addresses {
  #latest: Address | undefined;
  /** Whether the next address answers one from the browser, and so is no step of its own. */
  #isVisiting = true;
  #isClosing = false;
  #isGoingBack = false;

  constructor(visit: (path: string) => void) {
    addEventListener("popstate", () => {
      if (this.#isGoingBack && this.#latest) {
        this.#isGoingBack = false;
        this.follow(this.#latest);
      } else {
        this.#isVisiting = true;
        visit(currentPath());
      }
    });
  }

  /** Says that the next change of screen is the closing of this one. */
  expectClosing(): void {
    this.#isClosing = true;
  }

  follow(address: Address): void {
    this.#latest = address;
    if (this.#isGoingBack) return;
    const { path, screens } = address;
    const entry: Entry | null = history.state;
    const isStep = !this.#isVisiting && entry !== null && entry.screens !== screens;
    const isClosing = isStep && this.#isClosing;
    if (isStep || this.#isVisiting) this.#isClosing = false;
    this.#isVisiting = false;

    if (isClosing && entry.previous === screens) {
      // Closing a screen is a step back, so that Back does not open it again.
      this.#isGoingBack = true;
      history.back();
    } else if (isStep && !isClosing) {
      record("pushState", { screens, previous: entry.screens }, path);
    } else if (entry?.screens !== screens || path !== currentPath()) {
      record("replaceState", { screens, previous: entry?.previous }, path);
    }
  }
}

export function currentPath(): string {
  return location.hash.slice(1);
}

function record(method: "pushState" | "replaceState", entry: Entry, path: string): void {
  try {
    history[method](entry, "", path ? `#${path}` : location.pathname + location.search);
  } catch {
    // Safari refuses a long burst of changes, as from sliding along a review. The next one mends it.
  }
}
