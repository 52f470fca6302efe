import { GUARD_MS, type Player } from "./support/player.ts";
import { expect, test } from "./support/test.ts";

test("Explore gives verdicts, tries a branch, returns, and leaves the record alone", async ({
  player,
  page,
}) => {
  const verdicts = page.locator(".verdict");
  await player.open("/review/easy/yellow/4455667");
  await player.press("Explore", "445");
  await player.press("Forward", "4455");
  await expect(verdicts).toHaveCount(7);
  await expect(verdicts.nth(2)).toHaveText("Winsin 2");
  await expect(player.button("Return")).toBeDisabled();

  await player.drop("312");
  await expect(player.headline).toHaveText("Yellow won in 4 moves");
  await page.keyboard.press("u");
  await player.sees("445531");
  await player.press("Return", "4455");
  await player.press("Forward", "44556");

  await player.button("Hide results").click();
  await expect(verdicts).toHaveCount(0);
  await player.button("Show results").click();
  await expect(verdicts).toHaveCount(7);
  await player.reload();
  await player.sees("44556");
  await player.press("Forward", "445566");
  expect(await player.loggedGames()).toEqual([]);
});

test("exploring the game in progress counts as a hint, and does not move it", async ({
  player,
}) => {
  await player.open();
  await player.drop("4");
  const moves = await player.moves();
  await player.openFromMenu("Explore");
  await player.press(/^This game/, moves);
  await expect(player.detail).toContainText("counts as a hint");
  await player.drop("12");
  await player.open();
  await player.sees(moves);
});

/** Loose discs are no game, so they are counted. */
async function setUp(player: Player, columns: string) {
  const discs = player.page.locator(".board .disc");
  for (const column of columns) {
    const before = await discs.count();
    await player.column(column).click();
    await expect(discs).toHaveCount(before + 1);
    await player.page.waitForTimeout(GUARD_MS);
  }
}

test("a board is set up in any order, and refused while it cannot happen", async ({ player }) => {
  await player.open("/explore");
  await player.press(/^Set up a position/, "");
  await setUp(player, "345");
  await player.button("Explore").click();
  await expect(player.detail).toHaveText(/^This cannot happen/);

  await player.reload();
  await player.button("Use Yellow").click();
  await expect(player.headline).toHaveText("Add yellow discs");
  await setUp(player, "44");
  await expect(player.detail).toHaveText("Red 3 · Yellow 2");
  await player.press("Explore", /^\d{5}$/);
  await expect(player.headline).toHaveText("Yellow’s turn");
  await expect(player.column(4)).toHaveAccessibleName(/^Loses.*red, yellow, yellow/);
});

test("a paste that cannot be read says why, and stays to be mended", async ({ player, page }) => {
  const box = page.getByRole("textbox", { name: "Moves or link" });
  await player.open("/explore");
  await player.paste("d1 d2 d4");
  await expect(page.getByRole("alert")).toHaveText(/^Move 3: .*row 3/);
  await expect(box).toHaveAccessibleDescription(/^Move 3/);
  await expect(box).toHaveValue("d1 d2 d4");

  await box.press("End");
  await box.press("Backspace");
  await box.press("3");
  await box.press("Enter");
  await player.sees("444");
  await page.goBack();
  await expect(box).toBeVisible();
});

test("a position goes to the system's share sheet, and its link opens it", async ({
  player,
  page,
  anotherTab,
}) => {
  const sheet = new Promise<string>((resolve) => void page.exposeFunction("sheet", resolve));
  await page.addInitScript("navigator.share = ({ text }) => sheet(text)");
  await player.open();
  await player.choose("Two players");
  await expect(player.button("Share")).toBeHidden();
  await player.drop("445");
  await player.button("Share").click();
  const [, path] = (await sheet).split(`${player.url}#`);
  const friend = await anotherTab(path?.trim());
  await expect(friend.title).toHaveText("Explore");
  await friend.sees("445");
  await expect(friend.headline).toHaveText("Red’s turn");
});
