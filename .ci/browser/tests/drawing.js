// The SVG, as a browser lays it out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { boxes } from "../reading.js";
import { BRIDGES, withDrawing } from "../support.js";

for (const [words, input] of [["shapes", "each 2 6 seed=3 text=odd"], ["calls", "4 fine"], ["eight-queens", "4\n5"], ["p1706 --max-depth 2", "6"], [BRIDGES.words, BRIDGES.input]]) {
  test(`in the drawing of ${words}, labels fit and nothing overlaps`, () =>
    withDrawing({ words, input, format: "svg" }, async (page) => {
      assert.equal(await page.locator("parsererror").count(), 0);
      const [pills, labels, [paper]] = await Promise.all([".item > rect", ".item > .label", ".paper"].map((part) => boxes(page, part)));
      assert.ok(pills.length > 10);
      labels.forEach((label, index) => assert.ok(label.width <= pills[index].width, `label ${index} is too wide`));

      const shapes = await boxes(page, ".item > rect, .caption, .outcome, .frame, .note, .title, .graph circle");
      shapes.forEach((a, index) => {
        assert.ok(a.left >= 0 && a.right <= paper.right && a.bottom <= paper.bottom, `shape ${index} is off the sheet`);
        /** @type {(b: DOMRect) => boolean} */
        const overlaps = (b) => a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
        assert.ok(!shapes.slice(0, index).some(overlaps), `shape ${index} overlaps another`);
      });
    }));
}
