/** The size of the site, and how soon it can be played. */

import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { Player } from "../tests/support/player.ts";
import { builtFiles, type Site } from "../tests/support/site.ts";
import { test } from "../tests/support/test.ts";
import { percentile, report } from "./figures.ts";

const BYTES_A_MS = 1_600_000 / 8 / 1000;
const ROUND_TRIP_MS = 150;
/** For the name, TCP and TLS, before the first request. */
const ROUND_TRIPS_TO_CONNECT = 3;
const PACKET = 4000;

test("size", () => {
  const bytes = [...builtFiles().values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  report("The whole site, gzipped", `${(bytes / 1e6).toFixed(2)} MB`, "1.8 MB");
});

test("first visit", async ({ browser, site }) => {
  const zipped = new Map([...site.files].map(([name, body]) => [name, gzipSync(body)]));
  const visits = [];
  for (let round = 0; round < 5; round++) {
    throttle(site, zipped);
    const page = await browser.newPage();
    visits.push(await timeStart(page, site.url));
    await page.close();
  }
  const median = (times: number[]) => `${(percentile(times, 50) / 1000).toFixed(2)} s`;
  report("A first visit: the board shows", median(visits.map(({ board }) => board)), "1.5 s");
  report("A first visit: it has taken a disc", median(visits.map(({ disc }) => disc)), "4 s");
});

for (const games of [0, 5000]) {
  test(`return visit with ${games} games`, async ({ player, page, context }) => {
    await player.open("/settings");
    await player.installed();
    await player.importFile(exportOf(games));
    await player.button("OK").click();
    await player.saved();
    await page.close();
    const visits = [];
    for (let round = 0; round < 15; round++) {
      const tab = new Player(await context.newPage(), player.url);
      // The last tab takes a while to close.
      await sleep(700);
      visits.push(await timeStart(tab.page, tab.url));
      await tab.page.keyboard.press("u");
      await tab.sees("");
      await tab.saved();
      await tab.page.close();
    }
    const median = (times: number[]) => `${percentile(times, 50).toFixed(0)} ms`;
    const playable = median(visits.map(({ playable }) => playable));
    const measured = `${playable}; a disc at ${median(visits.map(({ disc }) => disc))}`;
    report(`A return visit is playable, with ${games} games`, measured, "300 ms");
  });
}

/** One line that all requests share. It is in the server, since DevTools does not slow a worker's. */
function throttle(site: Site, zipped: Map<string, Buffer>) {
  let freeAt = 0;
  site.deliver = async (name, _, response) => {
    await sleep(ROUND_TRIP_MS * (name === "index.html" ? 1 + ROUND_TRIPS_TO_CONNECT : 1));
    const body = zipped.get(name) ?? Buffer.alloc(0);
    response.setHeader("Content-Encoding", "gzip");
    for (let start = 0; start < body.length && !response.destroyed; start += PACKET) {
      const packet = body.subarray(start, start + PACKET);
      freeAt = Math.max(freeAt, performance.now() - 2) + packet.length / BYTES_A_MS;
      await sleep(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  };
}

/** From the start of the navigation to the frames that show the board, its buttons, and a disc. */
async function timeStart(page: Page, url: string) {
  await page.addInitScript(() => {
    const once = (selector: string) =>
      new Promise<Element>((resolve) => {
        const look = () => {
          const found = document.querySelector(selector);
          if (found) resolve(found);
        };
        new MutationObserver(look).observe(document, { childList: true, subtree: true });
      });
    const painted = (mark: string) => () =>
      requestAnimationFrame(() => setTimeout(() => performance.mark(mark)));
    void once(".board").then(painted("board"));
    void once("button.column").then((column) => {
      painted("playable")();
      (column as HTMLElement).click();
    });
    void once(".board .disc").then(painted("disc"));
  });
  await page.goto(url, { waitUntil: "commit" });
  const timeOf = async (mark: string) => {
    const startOf = (name: string) => performance.getEntriesByName(name)[0]?.startTime;
    return Number(await (await page.waitForFunction(startOf, mark, { polling: 500 })).jsonValue());
  };
  return {
    board: await timeOf("board"),
    playable: await timeOf("playable"),
    disc: await timeOf("disc"),
  };
}

function exportOf(count: number) {
  const games = Array.from({ length: count }, (_, place) => ({
    id: (place + 1).toString(16),
    level: "easy",
    starter: "red",
    moves: "4455667",
    ending: "red",
    hinted: false,
    time: place,
  }));
  return JSON.stringify({
    format: "four-in-a-row",
    version: 1,
    games,
    in_progress: {},
    solved: [],
  });
}
