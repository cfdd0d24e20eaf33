// Makes drawings with the real tool, and opens them in Chromium.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const root = fileURLToPath(new URL("../..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "judge-browser-"));

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  // Chromium refuses to start as root with its sandbox on.
  chromiumSandbox: process.getuid?.() !== 0,
  args: [
    "--disable-gpu",
    "--disable-smooth-scrolling",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** @type {Record<string, {source: string, dependencies?: string}>} Programs beside the real problems. */
const FIXTURES = {
  shapes: {
    source: "crates/judge/tests/cli/trace/fixtures/shapes.rs",
    dependencies: `backtrack.path = ${JSON.stringify(join(root, "crates/libs/backtrack"))}`,
  },
  bridges: { source: "crates/judge/tests/cli/trace/fixtures/bridges.rs" },
  calls: { source: ".ci/browser/fixtures/calls.rs" },
  undo: { source: ".ci/browser/fixtures/undo.rs" },
  waiting: { source: ".ci/browser/fixtures/waiting.rs" },
};

const workspace = join(scratch, "workspace");
for (const [name, { source, dependencies = "" }] of Object.entries(FIXTURES)) {
  const problem = join(workspace, "crates/problems", name);
  mkdirSync(join(problem, "src"), { recursive: true });
  cpSync(join(root, source), join(problem, "src/main.rs"));
  writeFileSync(join(problem, "Cargo.toml"), `[package]\nname = "${name}"\nedition = "2024"\n[dependencies]\n${dependencies}\n`);
}
writeFileSync(join(workspace, "Cargo.toml"), '[workspace]\nresolver = "3"\nmembers = ["crates/problems/*"]\n');

/**
 * @typedef {object} Drawing
 * @property {string} words The arguments of `judge trace`
 * @property {string} input
 * @property {"html" | "svg"} [format]
 * @property {number} [exits] The exit code that the tool must give
 * @property {{width: number, height: number}} [phone] The screen, if it is a phone's
 */

/** @type {(path: string) => string} */
export const testdata = (path) => readFileSync(join(root, "testdata", path), "utf8");

export const PHONE = { width: 390, height: 720 };
export const SMALL_PHONE = { width: 320, height: 568 };

export const FOUR_QUEENS = { words: "eight-queens", input: "4" };
export const EIGHT_QUEENS = { words: "eight-queens", input: "8" };
export const SUDOKU = { words: "p1784", input: testdata("p1784/against-row-order.in") };
export const FLOOD = { words: "p1451", input: testdata("p1451/sample.in") };
/** A triangle with a tail, and an edge apart from them. */
export const BRIDGES = { words: "bridges", input: "undirected 6  1 2  2 3  3 1  3 4  5 6" };
export const PREORDER = { words: "tree-dfs", input: testdata("tree-dfs/sample.in") };

/** @type {Map<string, string>} */
const addresses = new Map();

/** @type {(drawing: Drawing) => string} Traces each drawing once. */
function addressOf({ words, input, format = "html", exits = 0 }) {
  const key = JSON.stringify([words, input, format]);
  const known = addresses.get(key);
  if (known) return known;
  const file = join(scratch, `${addresses.size}.${format}`);
  const cwd = words.split(" ")[0] in FIXTURES ? workspace : root;
  const run = spawnSync(process.env.JUDGE ?? "judge", ["trace", ...words.split(" "), "-o", file], { cwd, input, encoding: "utf8" });
  assert.equal(run.status, exits, run.stderr);
  addresses.set(key, pathToFileURL(file).href);
  return pathToFileURL(file).href;
}

/** @type {string[]} The console's messages, errors and requests during the current test. */
const complaints = [];

/** @type {(options: import("playwright-core").BrowserContextOptions) => Promise<Page>} */
async function openTab(options) {
  const page = await browser.newPage(options);
  // No test measures time, so this only ends one that hangs.
  page.setDefaultTimeout(300_000);
  // The page's clock moves only when a test tells it to.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("request", (request) => request.isNavigationRequest() || complaints.push(request.url()));
  return page;
}

// Opening a tab costs more than most tests, so they share these two.
const desktop = await openTab({ viewport: { width: 1280, height: 800 } });
const phone = await openTab({ viewport: PHONE, hasTouch: true, isMobile: true });

/**
 * Traces a problem and lets `check` look at the result. Any console message, error or request fails.
 * @param {Drawing} drawing
 * @param {(page: Page) => Promise<void>} check
 */
export async function withDrawing(drawing, check) {
  const page = drawing.phone ? phone : desktop;
  try {
    if (drawing.phone) await page.setViewportSize(drawing.phone);
    await page.emulateMedia({ colorScheme: "light" });
    await page.goto(addressOf(drawing));
    // Until the first frames are out, a touch may be dropped and the opening's work is still going on.
    await (await page.$(":root"))?.waitForElementState("stable");
    await check(page);
  } finally {
    assert.deepEqual(complaints.splice(0), []);
  }
}
