/** How long the player must have left a resting board alone before it is loaded again. */
const QUIET_MS = 5000;

/**
 * Installs the service worker that makes the app work offline, and moves to each new version of it
 * at a moment when that interrupts nothing. Until then a page keeps the version that it started with.
 */
export class Updates {
  #registration: ServiceWorkerRegistration | undefined;
  /** Whether a newer version has taken over, perhaps at the word of another tab. */
  #isOutdated = false;
  #isAtRest = false;
  #hasAsked = false;
  #quietMs = QUIET_MS;
  #timer: number | undefined;

  /** After a failure there is nothing to interrupt, and a newer version may be the cure. */
  async hurry(): Promise<void> {
    this.#quietMs = 0;
    this.#isAtRest = true;
    if (!this.#registration) await this.install();
    this.#check();
    this.#plan();
  }

  async install(): Promise<void> {
    // There is none over plain http, and registering fails where storage is refused.
    const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
    const registration = await workers?.register("./sw.js").catch(() => undefined);
    if (!workers || !registration) return;
    this.#registration = registration;

    let hadWorker = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      this.#isOutdated = hadWorker;
      hadWorker = true;
      this.#plan(this.#hasAsked ? 0 : this.#quietMs);
    });
    const watch = (): void =>
      registration.installing?.addEventListener("statechange", () => this.#plan());
    registration.addEventListener("updatefound", watch);
    watch();
    for (const input of ["pointerdown", "keydown"]) addEventListener(input, () => this.#plan());
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.#check();
    });
    this.#plan();
  }

  setAtRest(isAtRest: boolean): void {
    if (isAtRest === this.#isAtRest) return;
    this.#isAtRest = isAtRest;
    if (isAtRest) this.#check();
    this.#plan();
  }

  #check(): void {
    // Offline, there is nothing to find.
    this.#registration?.update().catch(() => {});
  }

  #plan(delay: number = this.#quietMs): void {
    clearTimeout(this.#timer);
    if (!this.#isAtRest || !(this.#isOutdated || this.#registration?.waiting)) return;
    this.#timer = setTimeout(() => {
      if (document.querySelector("dialog[open]")) return;
      if (this.#isOutdated) return location.reload();
      this.#hasAsked = true;
      this.#registration?.waiting?.postMessage({ type: "SKIP_WAITING" });
    }, delay);
  }
}
