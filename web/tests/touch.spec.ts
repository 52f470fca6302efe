import { GUARD_MS, type Player, RED_WINS, YELLOW_WINS } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

test.use({ hasTouch: true, isMobile: true });

interface Point {
  x: number;
  y: number;
}

/** Real touches, as the browser gets them from a screen. */
async function fingers({ page }: Player) {
  const devTools = await page.context().newCDPSession(page);
  return async (
    type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel",
    ...points: Point[]
  ) => {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
}

test.beforeEach(async ({ player }) => {
  await player.open();
  await player.choose("Two players");
});

test("a whole game is played by taps", async ({ player }) => {
  await expect(player.detail).toHaveText("Slide to aim, let go to drop");
  await player.drop(YELLOW_WINS, (column) => player.column(column).tap());
  await player.sees(YELLOW_WINS);
  await expect(player.headline).toHaveText("Yellow won in 4 moves");
});

test("a whole game is played by slides, and the page stays put", async ({ player, page }) => {
  const touch = await fingers(player);
  const view = () =>
    page.evaluate(() => ({
      born: performance.timeOrigin,
      zoom: visualViewport?.scale,
      selected: getSelection()?.toString(),
      board: document.querySelector(".board")?.getBoundingClientRect().toJSON(),
    }));
  const before = await view();

  await player.drop(RED_WINS, async (column) => {
    const moves = await player.moves();
    await touch("touchStart", await player.pointAt(5, -3));
    for (const cells of [-2, 0, 3]) await touch("touchMove", await player.pointAt(6, cells));
    await touch("touchMove", await player.pointAt(column, 3));
    await expect(page.locator(".ghost")).toBeVisible();
    await player.sees(moves);
    await touch("touchEnd");
  });
  await expect(player.headline).toHaveText("Red won in 4 moves");
  expect(await view()).toEqual(before);
});

test("letting go well off the board, or losing the gesture, drops nothing", async ({
  player,
  page,
}) => {
  const touch = await fingers(player);
  await touch("touchStart", await player.pointAt(3));
  await touch("touchMove", await player.pointAt(3, 5));
  await expect(page.locator(".ghost")).toBeHidden();
  await touch("touchEnd");

  await touch("touchStart", await player.pointAt(2));
  await touch("touchCancel");
  await expect(page.locator(".ghost")).toBeHidden();

  await touch("touchStart", await player.pointAt(6));
  await touch("touchMove", await player.pointAt(6, 4.2));
  await touch("touchEnd");
  await player.sees("6");
});

test("a pinch or a double tap drops one disc, and does not zoom", async ({ player, page }) => {
  const touch = await fingers(player);
  await touch("touchStart", await player.pointAt(3));
  await touch("touchStart", await player.pointAt(3), await player.pointAt(4));
  await touch("touchMove", await player.pointAt(1), await player.pointAt(7));
  await touch("touchEnd");
  await page.waitForTimeout(2 * GUARD_MS);
  await player.sees("1");

  const { x, y } = await player.pointAt(5);
  const devTools = await page.context().newCDPSession(page);
  await player.atOnce(() =>
    devTools.send("Input.synthesizeTapGesture", { x, y, tapCount: 2, duration: 0 }),
  );
  await page.waitForTimeout(2 * GUARD_MS);
  await player.sees("15");
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
});
