// The real server and a real browser, as in a school: plain HTTP, under a name that is not localhost.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const HOST = "school.test";
export const RATSU = process.env.RATSU ?? fileURLToPath(new URL("../../target/debug/ratsu", import.meta.url));
export const LAPTOP = { viewport: { width: 1366, height: 650 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

function findChromium() {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  return (
    process.env.CHROMIUM ?? candidates.find(existsSync) ?? assert.fail("install Chromium, or set $CHROMIUM")
  );
}

export const launchBrowser = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
      "--no-proxy-server",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-first-run",
      "--disable-quic",
    ],
  });

/** A server with an empty data folder of its own. */
export class Server {
  #data = mkdtempSync(join(tmpdir(), "ratsu-"));
  #port = 0;
  #printed = [];
  #process;

  constructor(options = []) {
    this.options = options;
  }

  /** After `stop`, starts again on the same port with the same data. */
  async start() {
    const place = ["--listen", `127.0.0.1:${this.#port}`, "--public-url", `http://${HOST}`];
    const data = this.options.includes("--demo") ? [] : ["--data", this.#data];
    this.#process = spawn(RATSU, ["serve", ...place, ...data, ...this.options], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#printed = [];
    createInterface(this.#process.stdout).on("line", (line) => this.#printed.push(line));
    this.#port = await this.printed(/Listening on http:\/\/\S+:(\d+)/);
    this.url = `http://${HOST}:${this.#port}`;
  }

  /** The first group of `pattern` in what the server prints. */
  async printed(pattern) {
    for (let tries = 0; tries < 3000 && this.#process.exitCode === null; tries++) {
      const match = this.#printed.join("\n").match(pattern);
      if (match) return match[1];
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    assert.fail(`the server never printed ${pattern}`);
  }

  async stop() {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.#data, { recursive: true });
  }
}

/**
 * One server and one browser for the tests of a file; `options` go to `ratsu serve`.
 * `visit` gives a new visitor's page, and fails the test on a script error or a breach of the content security policy.
 */
export function useSite(...options) {
  const server = new Server(options);
  let browser;
  before(async () => {
    await server.start();
    browser = await launchBrowser();
  });
  after(() => Promise.all([browser?.close(), server.remove()]));

  async function visit(test, path, device = LAPTOP) {
    const context = await browser.newContext({ baseURL: server.url, reducedMotion: "reduce", ...device });
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    const page = await context.newPage();
    await page.goto(path);
    return page;
  }
  return { server, visit };
}

export const square = (page, name) => page.locator(`.board:visible [data-square=${name}]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const shows = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const pieceOn = (page, name) => square(page, name).getAttribute("data-piece");

/** Waits until the board takes a move. */
export const ready = (page) => page.locator(".board:not([data-busy]):visible [role=grid]").waitFor();

/** Plays a UCI move by two clicks. */
export async function move(page, uci) {
  await ready(page);
  await square(page, uci.slice(0, 2)).click();
  await square(page, uci.slice(2, 4)).click();
  if (uci[4]) await page.locator(`.promotion [value=${uci[4]}]`).click();
}

/** Calls the API as the page's user. */
export const api = (page, method, path, body) =>
  page.evaluate(async (call) => (await import("/static/lib/api.js")).request(...call), [method, path, body]);

/** Holds the page as it stands to WCAG 2.2 AA, in both themes, with no sideways scroll. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly }), tags);
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    assert.deepEqual(found, [], `${page.url()}, ${colorScheme}`);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${page.url()} is ${width} px wide`);
}

export async function assertInView(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const view = page.viewportSize();
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.ok(
    x >= 0 && y >= 0 && x + width <= view.width && y + height <= view.height,
    `${locator} needs a scroll`,
  );
}
