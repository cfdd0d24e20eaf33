// What the page makes of a program's marks, tables, input and output.

import assert from "node:assert/strict";
import { test } from "node:test";
import { allSteps, press, shown } from "../reading.js";
import { testdata, withDrawing } from "../support.js";

test("a forgotten undo ends in a warning that names the mark", () =>
  withDrawing({ words: "undo", input: "forget" }, async (page) => {
    const events = (await allSteps(page)).map((step) => step.event);
    assert.ok(events.some((event) => /^Return .*is an undo missing\? .*seen\[2\]: false → true\.$/.test(event)));
    assert.match(events.at(-1) ?? "", /^Finished, with state left changed: Calls leave seen changed.*an undo is missing/);
    assert.equal(await page.getAttribute("#event", "data-tone"), "warning");
    assert.deepEqual(await page.locator("#stack .warning").allTextContents(), [0, 1, 2].map((at) => `seen[${at}]: false → true`));
  }));

test("a count that grows gets no warning, and a cut names the mark that it read", () =>
  withDrawing({ words: "undo", input: "undo" }, async (page) => {
    const events = (await allSteps(page)).map((step) => step.event);
    assert.ok(events.some((event) => event.includes("Left changed: count")) && !events.some((event) => /undo (is )?missing/.test(event)));
    assert.ok(events.includes("Cut 2: Not entered: seen[2]"), events.join("\n"));
    assert.deepEqual([await page.getAttribute("#event", "data-tone"), await page.locator(".warning").count()], ["good", 0]);
  }));

test("the input shows from the start, and what `main` prints shows at the end", () =>
  withDrawing({ words: "undo", input: "undo" }, async (page) => {
    assert.deepEqual([await page.innerText("#input"), await page.isVisible("#final-output")], ["undo", false]);
    await press(page, "End");
    assert.ok(await page.isVisible("#final-output"));
    assert.equal((await page.innerText("#final-output")).trim(), "<i>6</i> orders");
  }));

test("calls that the memo answers are marked and counted, and link to the call that did the work", () =>
  withDrawing({ words: "p1434", input: testdata("p1434/sample.in") }, async (page) => {
    const steps = await allSteps(page);
    assert.match(steps.at(-1)?.counters ?? "", /recalled 40/);
    assert.equal(await page.locator(".item.recalled").count(), 40);
    /** @type {(selector: string) => Promise<string>} */
    const fill = (selector) => page.$eval(`${selector} > rect`, (rect) => getComputedStyle(rect).fill);
    assert.notEqual(await fill(".item.recalled"), await fill(".item.node:not(.recalled)"));

    const recall = steps.findLast(({ event }) => event.includes("Recalled:"));
    await page.locator("#scrub").fill(String(recall?.step));
    await page.click("#event a");
    const { event } = await shown(page);
    assert.ok(event.split(":")[0] === recall?.event.split(":")[0] && !event.includes("Recalled"), event);
  }));
