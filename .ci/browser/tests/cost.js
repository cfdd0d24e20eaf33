// What a step costs, in things that can be counted.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "../reading.js";
import { EIGHT_QUEENS, withDrawing } from "../support.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page) => Promise<number>} The elements whose style Chromium works out in 20 steps. */
async function restyled(page) {
  const browser = /** @type {import("playwright-core").Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.evaluate(() => {
    for (let step = 0; step < 20; step++) dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    document.body.getBoundingClientRect();
  });
  /** @type {{traceEvents: {name: string, args: {elementCount?: number}}[]}} */
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  return traceEvents.filter(({ name }) => name === "UpdateLayoutTree").reduce((sum, { args }) => sum + (args.elementCount ?? 0), 0);
}

/** @type {(page: Page) => Promise<number>} */
const painted = (page) => page.$$eval(".item > rect", (items) => items.filter((item) => item.checkVisibility()).length);

test("a step restyles no more in a large tree than in a small one, and few of its items are painted", async () => {
  let small = 0;
  await withDrawing({ ...EIGHT_QUEENS, words: "eight-queens --max-nodes 100" }, async (page) => {
    small = await restyled(page);
  });
  await withDrawing(EIGHT_QUEENS, async (page) => {
    const [large, near] = [await restyled(page), await painted(page)];
    assert.ok(small > 20 && large < 1.2 * small, `${large} elements against ${small}`);
    await press(page, "0");
    const afar = await painted(page);
    assert.ok(near > 50 && near < 200 && afar > 200 && afar < 700, `${near} and ${afar} of 2,000 items`);
  });
});
