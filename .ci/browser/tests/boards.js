// What boards and headings show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { allSteps, press, shown } from "../reading.js";
import { FLOOD, FOUR_QUEENS, SUDOKU, testdata, withDrawing } from "../support.js";

const MAZE = { words: "p1605", input: "2 3 1\n1 1 2 3\n1 3\n" };

/** @type {(page: import("playwright-core").Page, name: string) => Promise<string[]>} By the board's own coordinates. */
const squares = (page, name) =>
  page.$$eval(`#board .${name}`, (cells) =>
    cells.map((cell) => {
      const row = [...(cell.parentElement?.children ?? [])];
      return `${row[0].textContent},${document.querySelector("#board tr")?.children[row.indexOf(cell)].textContent}`;
    }),
  );

test("refused squares stay marked up to the dead end, and the board, the words and the stack agree", () =>
  withDrawing(FOUR_QUEENS, async (page) => {
    await press(page, "ArrowRight", 3);
    const { event, stack } = await shown(page);
    assert.deepEqual(await squares(page, "refused"), ["1,0", "1,1"]);
    assert.ok(event.startsWith("Cut 1: Row 1, column 1.") && stack[0].endsWith("refuses 1"));
    await press(page, "ArrowRight");
    assert.deepEqual([await squares(page, "refused"), await squares(page, "changed")], [[], ["1,2"]]);
    await press(page, "ArrowRight", 5);
    const stuck = await shown(page);
    assert.deepEqual([stuck.event, stuck.board], ["Dead end: No way on: all 4 branches were cut.", "♛.../..♛./..../...."]);
    assert.deepEqual(await squares(page, "refused"), ["2,0", "2,1", "2,2", "2,3"]);
  }));

test("the maze shows its goal, also once it is reached", () =>
  withDrawing(MAZE, async (page) => {
    assert.deepEqual([await squares(page, "goal"), await page.textContent("#board .goal")], [["2,3"], "⚑"]);
    await press(page, "n");
    assert.deepEqual([await squares(page, "goal"), await page.textContent("#board .goal")], [["2,3"], "•"]);
    assert.equal((await allSteps(page)).at(-1)?.board, "...../.•.../...⚑./.....");
  }));

test("the heading is the problem's title", () =>
  withDrawing(MAZE, async (page) => {
    assert.equal(await page.textContent("h1"), "迷宫");
    assert.match(await page.title(), /^迷宫/);
  }));

test("the sudoku tells its givens from what the search wrote", () =>
  withDrawing(SUDOKU, async (page) => {
    await press(page, "n");
    const digits = SUDOKU.input.trim().split(/\s+/);
    const givens = digits.flatMap((digit, cell) => (digit === "0" ? [] : [`${Math.floor(cell / 9) + 1},${(cell % 9) + 1}`]));
    assert.deepEqual(await squares(page, "given"), givens);
    /** @type {(selector: string) => Promise<string>} */
    const weight = (selector) => page.$eval(selector, (cell) => getComputedStyle(cell).fontWeight);
    assert.deepEqual([await weight("#board .given"), await weight("#board td:not(.given)")], ["700", "400"]);
  }));

test("a table shows its name and its numbers, and the totals add up", () =>
  withDrawing({ words: "p1434", input: testdata("p1434/sample.in") }, async (page) => {
    await press(page, "End");
    assert.deepEqual(await page.locator("#board tr:nth-child(5) td:not(:empty)").allTextContents(), ["15", "24", "25", "20", "7"]);
    assert.match(await page.innerText("#board-key"), /shows memo/);
    assert.match(await page.innerText("#summary"), /65 calls in 25 searches \(25 roots \+ 40 nodes\), 41 leaves/);
  }));

test("each flood keeps its cells in a colour of its own", () =>
  withDrawing(FLOOD, async (page) => {
    /** @type {() => Promise<number[]>} How many cells have each colour. */
    const regions = async () => {
      const colours = await page.$$eval("#board .visited", (cells) => cells.map((cell) => getComputedStyle(cell).backgroundImage));
      return [...new Set(colours)].map((colour) => colours.filter((other) => other === colour).length);
    };
    await press(page, "End");
    assert.deepEqual(await regions(), [11, 2, 2, 6]);
    const second = (await press(page, "Home"), await allSteps(page)).find(({ event }) => event.includes("Search 2 of 4 starts"));
    await page.locator("#scrub").fill(String(second?.step));
    assert.deepEqual([await page.innerText("#search"), (await squares(page, "visited")).length], ["search 2 of 4", 12]);
  }));

test("the puzzle stays solved, although its moves are taken back on the way up", () =>
  withDrawing({ words: "p1379", input: testdata("p1379/sample.in") }, async (page) => {
    await press(page, "n");
    assert.deepEqual((await allSteps(page)).map((step) => step.board), Array(3).fill("123/8.4/765"));
  }));
