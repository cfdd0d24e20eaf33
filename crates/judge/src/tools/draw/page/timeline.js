// The search as a list of steps, read from the drawing and its data.

/** @type {{run: Run, items: Item[], moments: (Omit<Step, "item"> & {item: number})[]}} */
const { run, items, moments } = JSON.parse(byId("data").textContent ?? "");

/** @type {(item: Item) => boolean} */
const isNode = (item) => item.kind !== "cut" && item.kind !== "left-out";

/** Adds to each item what the drawing says of it. */
function linkItems() {
  /** @type {Item[]} */
  const path = [];
  let search = -1;
  document.querySelectorAll("#scene .item").forEach((element, index) => {
    const item = items[index];
    const outcome = element.querySelector(".outcome");
    path.length = item.depth;
    if (item.depth === 0) search++;
    Object.assign(item, {
      element,
      search,
      outcome,
      result: outcome?.textContent ?? "",
      kind: element.classList[1],
      label: element.querySelector(".label")?.textContent ?? "",
      note: element.querySelector("title")?.textContent ?? "",
      parent: path.at(-1) ?? null,
      branches: [],
      reached: Infinity,
    });
    item.parent?.branches.push(item);
    path.push(item);
  });
}

/**
 * @param {Counts} before
 * @param {Pick<Step, "type" | "item" | "isAnswer">} step
 * @returns {Counts}
 */
function countsAfter(before, { type, item, isAnswer }) {
  const counts = { ...before, solutions: before.solutions + (isAnswer ? 1 : 0) };
  if (type !== "reach") return counts;
  const [nodes, , cuts, solutions] = item.hidden ?? [0, 0, 0, 0];
  counts.nodes += nodes + (isNode(item) && item.parent ? 1 : 0);
  counts.cuts += cuts + (item.kind === "cut" ? 1 : 0);
  counts.solutions += solutions;
  counts.repeats += item.call?.isRepeat ? 1 : 0;
  counts.recalled += item.call?.isRecalled ? 1 : 0;
  return counts;
}

/**
 * A search for one solution ends with every call returning `true`, which takes one step here.
 * @param {Step[]} steps Up to the return of a root
 */
function handUp(steps) {
  const found = steps.findLastIndex(({ type, item }) => type !== "leave" || item.call?.result !== "true");
  const returns = steps.length - 1 - found;
  if (steps[found].isAnswer && returns > 0) steps.splice(found + 1, returns, { ...steps[found + returns], solution: steps[found].item });
}

/** @returns {Step[]} Empty if no search ran. */
function readSteps() {
  /** @type {Step[]} */
  const steps = [];
  let counts = { nodes: 0, cuts: 0, solutions: 0, repeats: 0, recalled: 0 };
  /** @type {Item | undefined} The answer at which the latest search stopped. It stays in view. */
  let stop;
  for (const moment of moments) {
    const item = items[moment.item];
    if (moment.type === "reach") {
      item.reached = steps.length;
      if (isNode(item)) stop = item.isStop ? item : item.parent && !run.takesTurns ? stop : undefined;
    }
    // Where the drawing ends, every open call has a mark for its rest. One step tells of them all.
    if (item.kind === "left-out" && !item.hidden && steps.at(-1)?.item.kind === "left-out") continue;
    if (moment.type === "leave" && item.kind === "dead-end" && !run.takesTurns) steps.push({ type: "stuck", item, node: item, counts });
    if (moment.type === "leave") item.left = steps.length;
    if (moment.type === "leave" && !item.call && (stop || !item.parent)) continue;
    const standsAtParent = (moment.type === "leave" && !run.takesTurns) || !isNode(item);
    const step = { ...moment, item, node: (standsAtParent && item.parent) || item };
    counts = countsAfter(counts, step);
    steps.push({ ...step, counts });
    if (step.type === "leave" && !item.parent) handUp(steps);
  }
  const last = steps.at(-1);
  const end = items.findLast((item) => item.isOpen) ?? stop ?? (run.takesTurns ? last?.node : items.findLast((item) => !item.parent));
  return end ? [...steps, { type: "end", item: end, node: end, counts, solution: last?.solution }] : [];
}

/** @type {(step: Step) => boolean} Whether the search has left its last node. */
function isOver({ type, item, node }) {
  return item === node && (type === "leave" ? !run.takesTurns : type === "end" && !node.isOpen && !node.isStop);
}

/**
 * @param {Item} node
 * @returns {Item[]} The nodes from the root to `node`.
 */
function pathTo(node) {
  const path = [node];
  for (let above = node.parent; above; above = above.parent) path.push(above);
  return path.reverse();
}

/** @type {(path: Item[]) => Item[]} A root is no choice, unless the program names it as one. */
const chosen = (path) => (path[0].isNamed ? path : path.slice(1));

/** @type {(node: Item) => string} The labels that lead to a node, or the last 12 of them. */
function pathText(node) {
  const labels = chosen(pathTo(node)).map((above) => above.label);
  return (labels.length > 12 ? ["…", ...labels.slice(-12)] : labels).join(" ");
}

linkItems();
const steps = readSteps();
