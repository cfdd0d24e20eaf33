// The page on a small screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertInside, box, boxes, shown } from "../reading.js";
import { BRIDGES, EIGHT_QUEENS, FLOOD, FOUR_QUEENS, PHONE, SMALL_PHONE, withDrawing } from "../support.js";

const CURRENT = "[data-state=current] > rect";

for (const [drawing, picture] of /** @type {const} */ ([[FOUR_QUEENS, "board"], [FLOOD, "board"], [BRIDGES, "graph"]])) {
  test(`at 320 pixels ${drawing.words} fits, with its key and with buttons for a finger`, () =>
    withDrawing({ ...drawing, phone: SMALL_PHONE }, async (page) => {
      const screen = await box(page, "html");
      assert.deepEqual([screen.width, screen.height], [320, 568]);
      const controls = (await boxes(page, "button, select")).filter((control) => control.width > 0);
      assert.ok(controls.length >= 11);
      for (const control of controls) {
        assertInside(control, screen);
        assert.ok(Math.min(control.width, control.height) >= 44, `a control is ${control.width} by ${control.height}`);
      }
      const overflowing = await page.$$eval("button", (all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent));
      assert.deepEqual(overflowing, []);
      assertInside(await box(page, `#${picture}-key li:last-child`), await box(page, `#${picture}-panel`));
      assertInside(await box(page, CURRENT), await box(page, "#view"));
      assert.ok((await box(page, "#view")).height >= 100);
    }));
}

test("a phone shows the whole board, the legend and the controls, and each panel by its tab", () =>
  withDrawing({ ...EIGHT_QUEENS, phone: PHONE }, async (page) => {
    await page.tap("#next-answer");
    const screen = await box(page, "html");
    assert.deepEqual([screen.width, screen.height], [390, 720]);
    for (const part of ["#board", "#legend li:last-child", "#zoom", "#counters", "#next-answer", "#speed"]) {
      assertInside(await box(page, part), screen);
    }
    assertInside(await box(page, "#board"), await box(page, "#board-panel"));
    assertInside(await box(page, "#legend li:last-child"), await box(page, "#legend"));
    assertInside(await box(page, CURRENT), await box(page, "#view"));
    assert.equal((await shown(page)).board.split("/").length, 8);
    assert.ok((await box(page, "#board td")).height >= 20);

    await page.tap("#tabs >> text=Source");
    assertInside(await box(page, "#source [aria-current]"), await box(page, "#source"));
    await page.tap("#tabs >> text=Stack");
    assertInside(await box(page, "#stack .top"), await box(page, "#stack"));
  }));

test("a pinch zooms", () =>
  withDrawing({ ...FOUR_QUEENS, phone: PHONE }, async (page) => {
    const [view, before] = [await box(page, "#view"), await box(page, "#scene")];
    const session = await page.context().newCDPSession(page);
    /** @type {(reach: number) => {x: number, y: number}[]} */
    const fingers = (reach) => [-reach, reach].map((offset) => ({ x: view.width / 2 + offset, y: view.top + view.height / 2 }));
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(80) });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert.equal(((await box(page, "#scene")).width / before.width).toFixed(1), "2.0");
    assert.equal((await shown(page)).step, 0);
  }));
