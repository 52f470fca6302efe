/** Firefox and WebKitGTK, which Playwright can drive only in builds of its own. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

export interface Browser {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  click(selector: string): Promise<void>;
  type(key: string): Promise<void>;
  evaluate(expression: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export async function firefox(): Promise<Browser> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
  });
  const page = await browser.newPage();
  return {
    open: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    click: (selector) => page.click(selector),
    type: (key) => page.keyboard.type(key),
    evaluate: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export async function webKit(): Promise<Browser> {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", process.env.WEBKIT_DRIVER ?? "", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  // The whole group: the driver, the browser and the screen.
  const stop = () => driver.pid && process.kill(-driver.pid);
  process.once("exit", stop);

  let base = `http://127.0.0.1:${port}`;
  const command = async (path: string, body?: object, method = body ? "POST" : "GET") => {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => command("/status")).toPass({ timeout: 30_000 });
  base += `/session/${(await command("/session", { capabilities: {} })).sessionId}`;
  return {
    open: (url) => command("/url", { url }),
    reload: () => command("/refresh", {}),
    async click(value) {
      const [id] = Object.values(await command("/element", { using: "css selector", value }));
      await command(`/element/${id}/click`, {});
    },
    type(value) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return command("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    evaluate: (expression) =>
      command("/execute/sync", { script: `return ${expression}`, args: [] }),
    screenshot: async () => Buffer.from(await command("/screenshot"), "base64"),
    async close() {
      process.off("exit", stop);
      await command("", undefined, "DELETE").finally(stop);
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
