/** The built app at work and at rest. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import type { Call } from "../src/core/messages.ts";
import type { Player } from "../tests/support/player.ts";
import { ROOT } from "../tests/support/site.ts";
import { test } from "../tests/support/test.ts";
import { percentile, report } from "./figures.ts";

/** Just past the book, and among the slowest there are. */
const HARD = "21176217712";

/** Starts a new worker, whose table is empty, on the hard position. */
async function startAfresh(player: Player) {
  await player.saved();
  await player.reload();
  await player.sees(HARD);
  await player.page.waitForTimeout(700);
}

test.beforeEach(async ({ player }) => {
  await player.open();
  await player.installed();
  await player.choose("Two players");
  await player.drop(HARD);
});

for (const [button, result] of [
  ["Undo", `[data-moves="${HARD.slice(0, -1)}"]`],
  ["New game", "dialog[open]"],
] as const) {
  test(`${button} during a hint`, async ({ player, page }) => {
    const times: number[] = [];
    for (let round = 0; round < 40; round++) {
      await startAfresh(player);
      await page.keyboard.press("h");
      await page.waitForTimeout(20 + 5 * round);
      const { time, detail } = await timeClick(page, button, result);
      if (detail !== "Looking for a hint…") throw new Error("the hint was over before the click");
      times.push(time);
      if (button === "Undo") await player.drop(HARD.slice(-1));
    }
    const [median, slow] = [50, 95].map((percent) => percentile(times, percent).toFixed(0));
    report(`${button} during a hint`, `${slow} ms at the 95th, ${median} median`, "50 ms");
  });
}

test("the solver", async ({ player, page }) => {
  // A nudge also looks for a column that can be explained. A plain hint is the search of `four hint`.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (call: Call) {
      if (call.kind === "send" && call.action.kind === "nudge") call.action = { kind: "hint" };
      postMessage.call(this, call);
    };
  });
  const native = (moves: string) => {
    const start = performance.now();
    execFileSync(join(ROOT, "target/release/four"), ["hint"], { input: moves });
    return performance.now() - start;
  };
  const inRust: number[] = [];
  const inBrowser: number[] = [];
  for (let round = 0; round < 41; round++) {
    await startAfresh(player);
    // Each less the time that it takes with nothing to search: to start, or to draw.
    inRust.push(native(HARD) - native("4"));
    const hint = async () => (await timeClick(page, "Hint", ".mark")).time;
    inBrowser.push((await hint()) - (await hint()));
  }
  const ratios = inBrowser.map((time, round) => time / (inRust[round] ?? NaN));
  const measured = `${percentile(ratios, 50).toFixed(2)} times ${percentile(inRust, 50).toFixed(0)} ms`;
  report("The solver, in slices, against native", measured, "1.4 times");
});

test("an idle board", async ({ player, page, browser }) => {
  const moving = await trace(browser, page, () => player.drop("4"));
  // The sound's output is closed ten seconds after it was last used.
  await page.waitForTimeout(12_000);
  const idle = await trace(browser, page, () => page.waitForTimeout(10_000));
  report("A move, for comparison", moving, "some");
  report("An idle board, for ten seconds", idle, "none");
});

/** From a real click until the frame that has `result` has been drawn. */
async function timeClick(page: Page, name: string, result: string) {
  const timing = await page.evaluateHandle((result) => {
    const done = new Promise<{ time: number; detail: string | undefined }>((resolve) => {
      addEventListener("pointerup", ({ timeStamp }) => {
        const detail = document.querySelector(".detail")?.textContent;
        const drawn = () => resolve({ time: performance.now() - timeStamp, detail });
        const look = () =>
          document.querySelector(result) && requestAnimationFrame(() => setTimeout(drawn));
        const changes = { attributes: true, childList: true, subtree: true };
        new MutationObserver(look).observe(document, changes);
      });
    });
    return { done };
  }, result);
  await page.getByRole("button", { name }).click({ force: true });
  return timing.evaluate(({ done }) => done);
}

async function trace(browser: Browser, page: Page, during: () => Promise<void>) {
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline.frame"];
  await browser.startTracing(page, { categories });
  await during();
  const events: { name: string }[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const count = (name: string) => events.filter((event) => event.name === name).length;
  return `${count("DrawFrame")} frames, ${count("TimerFire")} timers`;
}
