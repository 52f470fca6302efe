import { test as base, expect } from "@playwright/test";
import { Player } from "./player.ts";
import { Site } from "./site.ts";

export { expect };

interface Fixtures {
  site: Site;
  /** At a tab that has not opened the site yet. */
  player: Player;
  /** Opens the site in another tab of the same browser. */
  anotherTab(path?: string): Promise<Player>;
  /** What must be empty when the test ends. */
  faults: string[];
}

/** Every test fails on an uncaught error, a breach of the security policy, or a request elsewhere. */
export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern for what a fixture needs
  site: async ({}, use) => {
    const site = await Site.start();
    await use(site);
    site.stop();
  },
  player: ({ page, site }, use) => use(new Player(page, site.url)),
  anotherTab: ({ context, site }, use) =>
    use(async (path) => {
      const player = new Player(await context.newPage(), site.url);
      await player.open(path);
      return player;
    }),
  faults: [
    async ({ context, site }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => {
        if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
      });
      const { port } = new URL(site.url);
      context.on("request", (request) => {
        if (!request.url().includes(`:${port}/`)) faults.push(`asked for ${request.url()}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
