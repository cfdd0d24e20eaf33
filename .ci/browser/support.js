// Makes drawings with the real tool, and opens them in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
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

/** @returns {string} A workspace with the `shapes` problem of the command-line tests. */
function makeShapesWorkspace() {
  const workspace = join(scratch, "workspace");
  const problem = join(workspace, "crates/problems/shapes");
  mkdirSync(join(problem, "src"), { recursive: true });
  cpSync(join(root, "crates/judge/tests/cli/trace/fixtures/shapes.rs"), join(problem, "src/main.rs"));
  const library = JSON.stringify(join(root, "crates/libs/backtrack"));
  const manifest = `[package]\nname = "shapes"\nedition = "2024"\n[dependencies]\nbacktrack.path = ${library}\n`;
  writeFileSync(join(problem, "Cargo.toml"), manifest);
  writeFileSync(join(workspace, "Cargo.toml"), '[workspace]\nresolver = "3"\nmembers = ["crates/problems/*"]\n');
  return workspace;
}

const shapesWorkspace = makeShapesWorkspace();

/**
 * Traces a problem and lets `check` look at the result. Any console message, error or request fails.
 * @param {string} words The arguments of `judge trace`
 * @param {string} input
 * @param {"html" | "svg"} format
 * @param {(page: Page) => Promise<void>} check
 */
export async function withDrawing(words, input, format, check) {
  const file = join(scratch, `drawing.${format}`);
  const cwd = words.startsWith("shapes") ? shapesWorkspace : root;
  execFileSync(process.env.JUDGE ?? "judge", ["trace", ...words.split(" "), "-o", file], { cwd, input, stdio: "pipe" });

  const address = pathToFileURL(file).href;
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  /** @type {string[]} */
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("request", (request) => request.url() === address || complaints.push(request.url()));
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(address);
  await check(page);
  await page.close();
  assert.deepEqual(complaints, []);
}

/**
 * @param {Page} page
 * @returns {Promise<{step: number, event: string, path: string, stack: string[], board: string}>}
 */
export function shown(page) {
  return page.evaluate(() => {
    /** @type {(selector: string, separator: string) => string[]} */
    const rows = (selector, separator) =>
      [...document.querySelectorAll(selector)].map((row) =>
        [...row.children].map((cell) => cell.textContent || ".").join(separator),
      );
    return {
      step: Number.parseInt(document.querySelector("#counter")?.textContent ?? ""),
      event: rows("#event", ": ")[0],
      path: document.querySelector("#path")?.textContent ?? "",
      stack: rows("#stack li", "|"),
      board: rows("#board div", "").join("/"),
    };
  });
}
