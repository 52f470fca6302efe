import { readFileSync } from "node:fs";

/** The packages that are shipped, each with the one whose licence stands for it. */
const PACKAGES = { Preact: "preact", Workbox: "workbox-core" };

/** The licences of the open-source code in the site. `make notices` writes the crates'. */
export function notices(): string {
  const read = (path: string): string =>
    readFileSync(new URL(path, import.meta.url), "utf8").trim();
  const packages = Object.entries(PACKAGES).map(([name, folder]) => {
    // Unwrapped, since a phone is narrower than the file.
    const licence = read(`../node_modules/${folder}/LICENSE`).replace(/(?<=\S)\r?\n(?=\S)/g, " ");
    return `• ${name}\n\n${licence}`;
  });
  return [...packages, read("../wasm/notices.txt")].join("\n\n");
}
