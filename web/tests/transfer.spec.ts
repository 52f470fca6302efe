import { execFileSync } from "node:child_process";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RED_WINS, YELLOW_WINS } from "./support/player.ts";
import { ROOT } from "./support/site.ts";
import { expect, test } from "./support/test.ts";

const example = (version: number) =>
  readFileSync(join(ROOT, `core/tests/exports/${version}.json`), "utf8");

test("games go from four to the browser and back, and each counts once", async ({
  player,
}, info) => {
  const four = (words: string[], input = "") =>
    execFileSync(join(ROOT, "target/debug/four"), [...words, "--data", info.outputPath("four")], {
      input,
      encoding: "utf8",
    });
  const typed = (columns: string) => `${[...columns].join("\n")}\n`;
  const [there, back] = [info.outputPath("there.json"), info.outputPath("back.json")];
  four(["play", "--level", "two"], `${typed(YELLOW_WINS)}n\n${typed(RED_WINS.slice(0, 4))}q\n`);
  four(["export", there]);

  await player.open("/settings");
  await player.importFile(readFileSync(there));
  await expect(player.dialog).toContainText("Added 1 finished game, 1 game in progress");
  await player.answer("OK");
  await player.importFile(readFileSync(there));
  await expect(player.dialog).toContainText("That file has nothing new");
  await player.answer("OK");
  await player.button("Back").click();
  await player.choose("Two players");
  await player.drop(RED_WINS.slice(4));
  await player.openFromMenu("Settings");
  const download = await player.exportFile();
  expect(download.suggestedFilename()).toBe("four-in-a-row.json");
  await download.saveAs(back);
  await expect(player.dialog).toContainText("The file holds 2 finished games, 0 games in progress");

  four(["import", back]);
  expect(JSON.parse(four(["stats", "--json"])).two).toMatchObject({ played: 2, yellow: 1, red: 1 });
  four(["export", there]);
  expect(readFileSync(there, "utf8")).toBe(readFileSync(back, "utf8"));
});

test("release 1's export opens, as an editor may have saved it", async ({ player }) => {
  await player.open("/settings");
  await player.importFile(`\uFEFF${example(1).replaceAll("\n", "\r\n")}`);
  await expect(player.dialog).toContainText(/Added \d finished games/);
  await player.saved();
  await player.reload();
  const { games } = JSON.parse(example(1));
  expect((await player.loggedGames()).sort()).toEqual(
    games.map(({ moves }: { moves: string }) => moves).sort(),
  );
});

test("a bad file is refused with its cause, and changes nothing", async ({
  player,
  page,
}, info) => {
  await player.open("/settings");
  const refused = async (cause: string) => {
    await expect(player.dialog).toContainText(cause);
    await player.answer("OK");
  };
  for (const [contents, cause] of [
    ["", "That file is empty."],
    [example(2).slice(0, 300), "That file is cut short."],
    [Buffer.from(example(2), "utf16le"), "it is not UTF-8 text."],
    ["<script>alert(1)</script>", "That file is not an export"],
  ] as const) {
    await player.importFile(contents);
    await refused(cause);
  }
  const huge = info.outputPath("huge.json");
  writeFileSync(huge, "");
  truncateSync(huge, 3_000_000_000);
  await page.locator("input[type=file]").setInputFiles(huge);
  await refused("That file is over 50 MB");
  truncateSync(huge);
  expect(await player.files()).toEqual({});
});
