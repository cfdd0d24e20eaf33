// A search on the graph of its adjacency list.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertInside, box, boxes, press, shown } from "../reading.js";
import { BRIDGES, withDrawing } from "../support.js";

/** @type {(page: import("playwright-core").Page) => Promise<string[]>} The vertices' marks, the edges' marks, and the values. */
const graph = (page) =>
  page.evaluate(() => [
    ...[".vertex", ".link"].map((part) => [...document.querySelectorAll(`#graphs ${part}`)].map((it) => it.getAttribute("data-mark") || "-").join(" ")),
    [...document.querySelectorAll("#graphs .value")].map((it) => it.textContent || "-").join(" "),
  ]);

test("the graph shows the path, the refused edge, the tree's edges and the values, both ways", () =>
  withDrawing(BRIDGES, async (page) => {
    await press(page, "ArrowRight", 5);
    assert.match((await shown(page)).event, /^Cut .*The edge from 3 to 1\./);
    const refusing = ["path path current - - -", "path refusing path - -", "1 2 - - - -"];
    assert.deepEqual(await graph(page), refusing);
    await press(page, "ArrowRight", 3);
    assert.deepEqual(await graph(page), ["path path current finished - -", "path refused path tree -", "1 2 1 4 - -"]);
    await press(page, "End");
    assert.deepEqual(await graph(page), [Array(6).fill("finished").join(" "), "tree refused tree tree tree", "1 1 1 4 5 6"]);
    await page.locator("#scrub").fill("5");
    assert.deepEqual(await graph(page), refusing);

    assert.deepEqual(await page.locator("#graphs .weight").allTextContents(), ["0", "2", "1", "3", "4"]);
    assert.match(await page.innerText("#graph-key"), /self\.low/);
  }));

test("sixty vertices stay apart, and the enlarged graph follows the current one", () => {
  const edges = Array.from({ length: 80 }, (_, index) => `${(index % 60) + 1} ${((index * index + index + 1) % 59) + 1}`);
  return withDrawing({ words: "bridges", input: `directed 60 ${edges.join(" ")}` }, async (page) => {
    await page.click("#enlarge");
    const circles = await boxes(page, "#graphs circle");
    assert.equal(circles.length, 60);
    circles.forEach((a, index) => assert.ok(circles.slice(0, index).every((b) => Math.hypot(a.x - b.x, a.y - b.y) > a.width && a.width >= 28)));
    for (const step of ["10", "60", "120"]) {
      await page.locator("#scrub").fill(step);
      assertInside(await box(page, "#graphs [data-mark=current] circle"), await box(page, "#graphs"));
    }
  });
});
