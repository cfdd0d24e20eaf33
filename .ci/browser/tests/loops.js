// A search that is a loop over waiting items.

import assert from "node:assert/strict";
import { test } from "node:test";
import { allSteps, press, shown } from "../reading.js";
import { PREORDER, withDrawing } from "../support.js";

/** @type {(page: import("playwright-core").Page) => Promise<string[]>} At the end of each turn, its item and those that wait. */
const turns = async (page) =>
  (await allSteps(page)).filter(({ event }) => event.startsWith("Done")).map(({ stack }) => stack.join(" ").match(/\d/g)?.join(" ") ?? "");

test("a queue shows what waits where the call stack would be, and its graph grows level by level", () =>
  withDrawing({ words: "waiting --fn by_queue", input: "" }, async (page) => {
    assert.match((await page.textContent("#stack-title")) ?? "", /^Queue queue/);
    await press(page, "ArrowRight");
    assert.match((await shown(page)).event, /^Done with v = 0: It has put in 2, and 2 are waiting/);
    assert.deepEqual(await page.locator("[data-state=waiting] > .label").allTextContents(), ["1", "2"]);
    assert.deepEqual(await turns(page), ["0 1 2", "1 2 3", "2 3", "3 4", "4"]);
    assert.match((await shown(page)).event, /^Finished: Nothing is left to take/);
    assert.deepEqual(await page.locator("#graphs .value").allTextContents(), ["0", "1", "1", "2", "3"]);
    assert.deepEqual([await page.locator("#graphs [data-mark=tree]").count(), await page.locator("#graphs [data-mark=refused]").count()], [4, 1]);
  }));

test("a stack takes the newest item first", () =>
  withDrawing({ words: "waiting --fn by_stack", input: "" }, async (page) => {
    assert.match((await page.textContent("#stack-title")) ?? "", /^Stack stack/);
    assert.deepEqual(await turns(page), ["0 2 1", "2 3 1", "3 4 1", "4 1", "1"]);
  }));

test("items that stay on the stack show as calls do", () =>
  withDrawing({ ...PREORDER, words: "tree-dfs --variant stack" }, async (page) => {
    await press(page, "ArrowRight", 4);
    const { path, stack } = await shown(page);
    assert.deepEqual([path, stack.length], ["2 3 7 4", 5]);
  }));
