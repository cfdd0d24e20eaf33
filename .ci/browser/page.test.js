// The page and the drawing, used as a learner would. The page's clock moves only when told to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shown, withDrawing } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const ODD_SEARCH = "each 2 6 seed=3 text=odd";

/** @param {(page: Page) => Promise<void>} check */
const withFourQueens = (check) => withDrawing("eight-queens", "4", "html", check);

/**
 * @param {Page} page
 * @param {string} key
 * @param {number} times
 */
async function press(page, key, times = 1) {
  for (let pressed = 0; pressed < times; pressed++) await page.keyboard.press(key);
}

test("stepping both ways shows the path, the stack, the board and the reason for a cut", () =>
  withFourQueens(async (page) => {
    const start = await shown(page);
    assert.equal(start.board, "..../..../..../....");
    await page.click("#forward");
    await press(page, "ArrowRight", 2);
    assert.deepEqual(await shown(page), {
      step: 3,
      event: "Cut 1: attacked from the upper left",
      path: "0",
      stack: ["depth 1|0|branch 2 of 4", "depth 0|start|branch 1 of 4"],
      board: "♛.../..../..../....",
    });
    await press(page, "ArrowRight");
    const deadEnd = await shown(page);
    assert.deepEqual([deadEnd.event, deadEnd.board], ["Choose 2: A dead end", "♛.../..♛./..../...."]);
    assert.deepEqual(await page.locator("[data-state=path] > text").allTextContents(), ["start", "0"]);
    await press(page, "ArrowRight", 5);
    const undone = await shown(page);
    assert.deepEqual([undone.event, undone.path], ["Undo 2: Back at 0", "0"]);

    await page.click("#back");
    await press(page, "ArrowLeft", 4);
    assert.deepEqual(await shown(page), deadEnd);
    await press(page, "ArrowLeft", 9);
    assert.deepEqual(await shown(page), start);
  }));

test("it plays, pauses, and stops at the end", () =>
  withFourQueens(async (page) => {
    await page.selectOption("#speed", "10");
    await page.click("#play");
    await page.clock.runFor(550);
    await press(page, "Space");
    await page.clock.runFor(5000);
    assert.equal((await shown(page)).step, 5);

    await press(page, "Space");
    assert.equal(await page.textContent("#play"), "Pause");
    await page.clock.runFor(60_000);
    // 16 choices, as many backtracks, and 44 cuts.
    assert.equal(await page.textContent("#counter"), "76 / 76");
    assert.equal(await page.textContent("#play"), "Play");
  }));

test("the slider, the keys and a click on a node all jump", () =>
  withFourQueens(async (page) => {
    await page.locator("#scrub").fill("4");
    assert.equal((await shown(page)).path, "0 2");
    await press(page, "ArrowRight");
    assert.equal((await shown(page)).step, 5);
    await press(page, "n");
    assert.equal((await shown(page)).board, ".♛../...♛/♛.../..♛.");
    await page.locator(".item.answer > text").last().click();
    assert.equal((await shown(page)).path, "2 0 3 1");
    await press(page, "End");
    assert.equal((await shown(page)).event, "Undo 3: Back at the root");
    await press(page, "Home");
    assert.equal((await shown(page)).step, 0);
  }));

test("it pans and zooms by mouse and by keyboard", () =>
  withFourQueens(async (page) => {
    const box = async () => (await page.locator("#scene").boundingBox()) ?? assert.fail("no tree");
    const fitted = await box();
    await page.mouse.move(100, 120);
    await page.mouse.down();
    await page.mouse.move(160, 150);
    await page.mouse.up();
    await press(page, "Shift+ArrowUp");
    const moved = await box();
    assert.deepEqual([moved.x - fitted.x, moved.y - fitted.y].map(Math.round), [60, 110]);

    await press(page, "+");
    const zoomed = await box();
    assert.ok(zoomed.width > fitted.width * 1.2);
    await page.dispatchEvent("#view", "wheel", { deltaY: 200 });
    assert.ok((await box()).width < zoomed.width);
    await page.click("#fit");
    assert.deepEqual(await box(), fitted);
  }));

test("the view follows a search too large to show", () =>
  withDrawing("eight-queens --variant naive", "9", "html", async (page) => {
    await page.locator("#scrub").fill("3000");
    const current = await page.locator("[data-state=current] > rect").boundingBox();
    assert.ok(current && current.x > 0 && current.x < 960 && current.y > 0 && current.y < 750);
    await press(page, "End");
    assert.equal((await shown(page)).event, "Not drawn: the rest is left out");
  }));

test("labels, reasons and pictures stay text", () =>
  withDrawing("shapes", ODD_SEARCH, "html", async (page) => {
    // The short row is filled up with empty cells.
    assert.equal((await shown(page)).board, "</script>/皇&\ufffd......");
    const events = [];
    for (let step = Number(await page.getAttribute("#scrub", "max")); step > 0; step--) {
      await press(page, "ArrowRight");
      events.push((await shown(page)).event);
    }
    for (const label of ["a<b&c", "\"'@@data@@", "</script><!--", "皇后"]) {
      assert.ok(events.includes(`Cut ${label}: not ${label}`) || events.includes(`Choose ${label}: A solution`), label);
    }
  }));

for (const [words, input] of [["shapes", ODD_SEARCH], ["eight-queens", "4\n5"], ["p1706 --max-depth 2", "6"]]) {
  test(`in the drawing of ${words}, labels fit and nothing overlaps`, () =>
    withDrawing(words, input, "svg", async (page) => {
      assert.equal(await page.locator("parsererror").count(), 0);
      /** @type {(selector: string) => Promise<DOMRect[]>} */
      const boxes = (selector) =>
        page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      const [pills, labels, [paper]] = await Promise.all([".item > rect", ".item > text", ".paper"].map(boxes));
      assert.ok(pills.length > 10);
      labels.forEach((label, index) => assert.ok(label.width <= pills[index].width, `label ${index} is too wide`));

      const shapes = await boxes(".item > rect, .frame, .note, .title");
      shapes.forEach((a, index) => {
        assert.ok(a.left >= 0 && a.right <= paper.right && a.bottom <= paper.bottom, `shape ${index} is off the sheet`);
        /** @type {(b: DOMRect) => boolean} */
        const overlaps = (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        assert.ok(!shapes.slice(0, index).some(overlaps), `shape ${index} overlaps another`);
      });
    }));
}
