// Finding one's way in the tree.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertInside, box, boxes, press } from "../reading.js";
import { EIGHT_QUEENS, FOUR_QUEENS, withDrawing } from "../support.js";

const CURRENT = "[data-state=current] > rect";

test("it pans and zooms by mouse and by keyboard", () =>
  withDrawing(FOUR_QUEENS, async (page) => {
    await press(page, "0");
    const fitted = await box(page, "#scene");
    await page.mouse.move(600, 200);
    await page.mouse.down();
    await page.mouse.move(660, 230);
    await page.mouse.up();
    await press(page, "Shift+ArrowUp");
    const moved = await box(page, "#scene");
    assert.deepEqual([moved.x - fitted.x, moved.y - fitted.y].map(Math.round), [60, 110]);
    await page.dispatchEvent("#view", "wheel", { deltaY: 200 });
    assert.ok((await box(page, "#scene")).width < fitted.width * 0.8);
    await page.click("#fit");
    assert.deepEqual(await box(page, "#scene"), fitted);
  }));

test("on eight queens the current node is followed, ringed from afar, zoomed about, and has a button", () =>
  withDrawing(EIGHT_QUEENS, async (page) => {
    const view = await box(page, "#view");
    await page.locator("#scrub").fill("400");
    assertInside(await box(page, CURRENT), view);
    await page.click("#fit");
    const ring = await box(page, "#ring");
    assert.ok(ring.width > 20);
    assertInside(await box(page, CURRENT), ring);

    await press(page, "+", 10);
    const zoomed = await box(page, CURRENT);
    assert.ok(zoomed.width > 15);
    assert.ok(Math.hypot(zoomed.left + zoomed.right - ring.left - ring.right, zoomed.top + zoomed.bottom - ring.top - ring.bottom) < 2);

    await press(page, "-", 5);
    await press(page, "Shift+ArrowLeft", 9);
    assert.ok((await box(page, CURRENT)).left > view.right);
    await page.click("#locate");
    assertInside(await box(page, CURRENT), view);
    assert.ok((await box(page, CURRENT)).width > 15);
  }));

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  test(`nodes not yet reached can be read in the ${colorScheme} scheme`, () =>
    withDrawing(FOUR_QUEENS, async (page) => {
      await page.emulateMedia({ colorScheme });
      const contrasts = await page.$$eval("[data-state=ahead]", (items) => {
        /** @type {(colour: string) => number} As WCAG defines it, plus 0.05. */
        const light = (colour) => {
          const channels = (colour.match(/\d+/g) ?? []).map((value) => ((Number(value) / 255 + 0.055) / 1.055) ** 2.4);
          return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2] + 0.05;
        };
        /** @type {(a: string, b: string) => number} */
        const contrast = (a, b) => Math.max(light(a) / light(b), light(b) / light(a));
        const paper = getComputedStyle(document.querySelectorAll("main")[0]).backgroundColor;
        return items.map((item) => {
          const [edge, rect, label] = [".edge", "rect", ".label"].map((part) => getComputedStyle(item.querySelectorAll(part)[0]));
          const isOpaque = [getComputedStyle(item), edge, rect, label].every((style) => style.opacity === "1");
          return { isOpaque, text: contrast(label.fill, rect.fill), lines: Math.min(contrast(rect.stroke, paper), contrast(edge.stroke, paper)) };
        });
      });
      assert.equal(contrasts.length, 60);
      assert.deepEqual(contrasts.filter(({ isOpaque, text, lines }) => !(isOpaque && text >= 4.5 && lines >= 3)), []);
    }));
}

test("eight queens opens on its first branches, and Fit picks out its solutions", () =>
  withDrawing(EIGHT_QUEENS, async (page) => {
    const view = await box(page, "#view");
    /** @type {(rect: DOMRect) => boolean} */
    const isInView = ({ left, right, top, bottom }) => left > view.left && right < view.right && top > view.top && bottom < view.bottom;
    const opening = (await boxes(page, ".item > rect")).filter(isInView);
    assert.ok(opening.length >= 50 && opening.every((rect) => rect.height > 14), `${opening.length} items show`);

    await press(page, "0");
    assert.equal((await boxes(page, ".item.answer > rect")).filter(isInView).length, 5);
    /** @type {(kind: string) => Promise<number>} */
    const stroke = (kind) => page.$eval(`.item.${kind} > rect`, (rect) => Number.parseFloat(getComputedStyle(rect).strokeWidth));
    assert.ok((await stroke("answer")) >= 10 && (await stroke("dead-end")) < 1);
  }));
