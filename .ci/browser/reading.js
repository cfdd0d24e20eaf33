// Works the page and reads what it shows.

import assert from "node:assert/strict";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @typedef {object} Shown
 * @property {number} step
 * @property {string} event
 * @property {string} line The lit line of the source
 * @property {string} path
 * @property {string[]} stack
 * @property {string} board
 * @property {string} counters
 */

/** @type {() => Shown} Runs in the page. */
function read() {
  /** @type {(selector: string, cells: string, separator: string) => string[]} */
  const rows = (selector, cells, separator) =>
    [...document.querySelectorAll(selector)].map((row) =>
      [...row.querySelectorAll(cells)].map((cell) => cell.textContent || ".").join(separator),
    );
  /** @type {(selector: string) => string} */
  const text = (selector) => document.querySelector(selector)?.textContent?.trim() ?? "";
  return {
    step: Number.parseInt(text("#counter")),
    event: `${text("#action")}: ${text("#detail")}`,
    line: text("#source [aria-current]"),
    path: text("#path"),
    stack: rows("#stack li", "b, span:not(:first-child, :empty)", " | ").filter(Boolean),
    board: rows("#board tr:has(td)", "td", "").join("/"),
    counters: rows("#counters div", "dt, dd", " ").join(", "),
  };
}

/** @type {(page: Page) => Promise<Shown>} */
export const shown = (page) => page.evaluate(read);

/** @type {(page: Page) => Promise<Shown[]>} From the current step to the last. */
export async function allSteps(page) {
  const reader = await page.evaluateHandle(`(${read})`);
  return page.evaluate((read) => {
    const { value, max } = /** @type {HTMLInputElement} */ (document.querySelector("#scrub"));
    return Array.from({ length: Number(max) - Number(value) + 1 }, (_, index) => {
      if (index > 0) dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      return read();
    });
  }, reader);
}

/** @type {(page: Page, key: string, times?: number) => Promise<void>} */
export async function press(page, key, times = 1) {
  for (let pressed = 0; pressed < times; pressed++) await page.keyboard.press(key);
}

/** @type {(page: Page, selector: string) => Promise<DOMRect>} */
export const box = (page, selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

/** @type {(page: Page, selector: string) => Promise<DOMRect[]>} */
export const boxes = (page, selector) => page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));

/** @type {(inner: DOMRect, outer: DOMRect) => void} */
export function assertInside(inner, outer) {
  const gaps = [inner.left - outer.left, inner.top - outer.top, outer.right - inner.right, outer.bottom - inner.bottom];
  assert.ok(inner.height > 0 && Math.min(...gaps) > -1, `it is ${gaps} from the edges`);
}
