// Moving through a search, and what the page says on the way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { allSteps, assertInside, box, press, shown } from "../reading.js";
import { EIGHT_QUEENS, FOUR_QUEENS, PREORDER, SUDOKU, withDrawing } from "../support.js";

test("stepping both ways shows the line, the stack, the board and the counters", () =>
  withDrawing(FOUR_QUEENS, async (page) => {
    const start = await shown(page);
    await page.click("#forward");
    await press(page, "ArrowRight", 2);
    const cut = await shown(page);
    assert.deepEqual(cut, {
      step: 3,
      event: "Cut 1: Row 1, column 1. Not entered: attacked from the upper left",
      line: "if self.falling[column + self.n - row] {",
      path: "0",
      stack: ["place(row = 1) | refuses 1", "place(row = 0) | trying 0"],
      board: "♛.../..../..../....",
      counters: "nodes 1, cuts 2, solutions 0, depth 1",
    });
    await press(page, "End");
    assert.equal((await shown(page)).counters, "nodes 16, cuts 44, solutions 2, depth 0");
    await page.locator("#scrub").fill("4");
    await page.click("#back");
    assert.deepEqual(await shown(page), cut);
    await press(page, "Home");
    assert.deepEqual(await shown(page), start);
    await page.locator(".item.answer > .label").last().click();
    assert.equal((await shown(page)).path, "2 0 3 1");
  }));

test("it plays, pauses, and stops at the end", () =>
  withDrawing(FOUR_QUEENS, async (page) => {
    await page.selectOption("#speed", "10");
    await page.click("#play");
    await page.clock.runFor(550);
    await press(page, "Space");
    await page.clock.runFor(5000);
    assert.equal((await shown(page)).step, 5);

    await press(page, "Space");
    assert.equal(await page.textContent("#play"), "Pause");
    await page.clock.runFor(10_000);
    // 16 calls below the first, 17 returns, 44 cuts, 4 dead ends, 2 solutions and the end.
    assert.equal(await page.textContent("#counter"), "84 / 84");
    assert.equal(await page.textContent("#play"), "Play");
    assert.match(page.url(), /#step=84$/);
  }));

test("the solutions so far are listed, each a link to its step", () =>
  withDrawing(PREORDER, async (page) => {
    await press(page, "n", 4);
    assert.equal((await shown(page)).path, "2 3 8");
    assert.deepEqual(await page.locator("#answers b").allTextContents(), ["2", "3", "7", "4", "8"]);
    await page.locator("#answers a").nth(2).click();
    assert.equal((await shown(page)).path, "2 3 7");
    assert.equal(await page.locator("#answers a").count(), 3);
  }));

test("the step survives a reload, a link and Back, and the slider agrees", () =>
  withDrawing(FOUR_QUEENS, async (page) => {
    /** @param {import("../reading.js").Shown} expected */
    const assertAt = async (expected) => {
      assert.deepEqual(await shown(page), expected);
      assert.equal(await page.inputValue("#scrub"), String(expected.step));
    };
    await page.locator("#scrub").fill("49");
    await press(page, "ArrowRight");
    const [before, address] = [await shown(page), page.url()];
    assert.match(address, /#step=50$/);
    await page.reload();
    await assertAt(before);
    await page.locator("#answers a").first().click();
    assert.match((await shown(page)).event, /^Solution 1 of 2/);
    await page.goBack();
    await assertAt(before);
    await page.goto("about:blank");
    await page.goBack();
    await assertAt(before);
    await page.goto(address.replace("50", "nonsense"));
    assert.equal((await shown(page)).step, 0);
  }));

test("a dead end is one only after its squares are tried, and the end is told", () =>
  withDrawing(FOUR_QUEENS, async (page) => {
    const events = (await allSteps(page)).map((step) => step.event);
    // Step 4 enters the first dead end, and four cuts follow.
    assert.equal(events.findIndex((event) => /dead end/i.test(event)), 9);
    assert.match(events[10], /^Return .*: It was a dead end\./);
    const reasons = /: (It was a dead end|It has made all its calls|It leaves early)/;
    assert.equal(events.filter((event) => event.startsWith("Return") && reasons.test(event)).length, 17);
    assert.match(events.at(-1) ?? "", /^Finished: .*2 solutions/);
  }));

test("the sudoku stays solved once it stops", () =>
  withDrawing(SUDOKU, async (page) => {
    await press(page, "n");
    const rest = await allSteps(page);
    assert.deepEqual(rest.map((step) => step.event.split(":")[0]), ["Solution 1 of 1", "Every open call returns true", "Finished"]);
    assert.ok(rest.every((step) => step.board === rest[0].board && !step.board.includes(".")));
  }));

test("a `Search` that stops is not undone either", () =>
  withDrawing({ words: "shapes", input: "each 2 2 stop=2" }, async (page) => {
    assert.deepEqual((await allSteps(page)).slice(2).map((step) => `${step.path} | ${step.event}`), [
      "0 0 | Choose 0: Solution 1 of 2.",
      "0 | Undo 0: This solution is recorded, and nothing lies below it. Back at 0.",
      "0 1 | Choose 1: Solution 2 of 2. The search stops here.",
      "0 1 | Finished: The search stopped at this solution. 3 nodes, 2 leaves, 0 cuts, 2 solutions.",
    ]);
  }));

test("after the last solution that is drawn, Next solution says so and stays", () =>
  withDrawing(EIGHT_QUEENS, async (page) => {
    await press(page, "n", 5);
    const fifth = await shown(page);
    assert.match(fifth.event, /^Solution 5 of 92/);
    await page.click("#next-answer");
    assert.deepEqual(await shown(page), fifth);
    assert.match(await page.innerText("#hint"), /the page holds 5 of 92\. Raise --max-nodes/);
    await press(page, "End");
    assert.match((await shown(page)).event, /^The drawing ends here/);
  }));

test("after using the speed menu, the arrow keys step and Space plays", () =>
  withDrawing(FOUR_QUEENS, async (page) => {
    await page.focus("#speed");
    await press(page, "ArrowDown");
    await press(page, "ArrowRight", 2);
    assert.deepEqual([(await shown(page)).step, await page.inputValue("#speed")], [2, "10"]);
    // Enter opens the menu, and then takes its choice.
    await press(page, "Enter", 2);
    await press(page, "Space");
    assert.equal(await page.textContent("#play"), "Pause");
    await press(page, "Space");

    await page.dispatchEvent("#speed", "pointerdown");
    await page.selectOption("#speed", "1");
    await press(page, "ArrowDown");
    await press(page, "ArrowLeft");
    assert.deepEqual([(await shown(page)).step, await page.inputValue("#speed")], [1, "1"]);
  }));

test("a deep stack scrolls by keyboard, and a long path shows its newest end", () =>
  withDrawing(SUDOKU, async (page) => {
    await press(page, "n");
    const { step } = await shown(page);
    const lastLetter = await page.$eval("#path", ({ firstChild: text }) => {
      const range = new Range();
      range.selectNodeContents(text ?? document);
      return [...range.getClientRects()].at(-1)?.toJSON();
    });
    assertInside(lastLetter, await box(page, "#path"));

    await page.focus("#source");
    await press(page, "Tab");
    // The handle comes once the listener is there, so the key cannot overtake it.
    const scroll = await page.locator("#stack").evaluateHandle((stack) => ({
      ended: new Promise((done) => stack.addEventListener("scrollend", () => done(null))),
    }));
    await press(page, "End");
    await scroll.evaluate(({ ended }) => ended);
    assertInside(await box(page, "#stack li:last-child"), await box(page, "#stack"));
    assert.equal((await shown(page)).step, step);
  }));
