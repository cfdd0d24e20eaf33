// The search as a list of steps, read from the drawing and its data.

/** @typedef {[file: number, line: number]} Place */
/** @typedef {[row: number, column: number]} Square */
/** @typedef {{nodes: number, cuts: number, solutions: number, repeats: number}} Counts */

/**
 * @typedef {object} Run
 * @property {"chess" | "sudoku" | "plain"} look
 * @property {Square} [goal]
 * @property {number} firstCoordinate
 * @property {{name: string, text: string}[]} sources
 * @property {string} [constants] The arguments that never change
 * @property {boolean} [hasLabels] Whether the labels of calls say more than their arguments
 * @property {boolean} [isUnmarked] Whether the program marks no answers
 * @property {number} [solutions] Of the whole run, if it was counted
 * @property {string} summary
 * @property {string} [notice] Why only the start is drawn
 * @property {{cause: string, path: string, place?: Place}} [failure]
 */

/**
 * @typedef {object} Call What is known of one call of a plain function.
 * @property {string} signature
 * @property {string[]} [changes] Since its caller was entered
 * @property {string[]} [leftChanged]
 * @property {string} [result]
 * @property {boolean} [isRepeat]
 * @property {number} [original] The number of the item that it repeats
 * @property {Place} [entry]
 * @property {Place} [exit]
 */

/**
 * @typedef {object} Item A node, a cut or a mark for what was left out.
 * @property {number} depth
 * @property {boolean} [isNamed] Whether it is a root with a label of its own
 * @property {boolean} [isStop] Whether the search stops at this answer
 * @property {boolean} [isOpen] Whether it never returned
 * @property {Square} [square]
 * @property {Place} [place] Where its parent calls or cuts it
 * @property {string} [picture] Missing if the page had no room for it
 * @property {string} [pictureAfter] As it returns, if that differs
 * @property {number[]} [hidden] The nodes, leaves, cuts and solutions that a mark stands for
 * @property {Call} [call]
 * @property {SVGGElement} element
 * @property {Element | null} outcome The text under it that gives its result
 * @property {string} result That text
 * @property {string} kind `node`, `answer`, `dead-end`, `cut` or `left-out`
 * @property {string} label
 * @property {string} note Why it is cut or returns early, or what was left out
 * @property {Item | null} parent
 * @property {Item[]} branches
 * @property {number} reached The step that first shows it
 */

/**
 * @typedef {object} Step
 * @property {"reach" | "act" | "leave" | "end"} type A call acts when it prints or finds an answer
 * @property {Item} item
 * @property {boolean} [isAnswer]
 * @property {string} [printed]
 * @property {Place} [place] Where the call acts
 * @property {boolean} [isHandedUp] Whether this one step stands for a solution's way up to the root
 * @property {Item} node Where the search stands afterwards
 * @property {Counts} counts Up to and with this step
 */

/** @type {{run: Run, items: Item[], moments: (Omit<Step, "item"> & {item: number})[]}} */
const { run, items, moments } = JSON.parse(byId("data").textContent ?? "");

/** @type {(item: Item) => boolean} */
const isNode = (item) => item.kind !== "cut" && item.kind !== "left-out";

/** Adds to each item what the drawing says of it. */
function linkItems() {
  /** @type {Item[]} */
  const path = [];
  document.querySelectorAll("#scene .item").forEach((element, index) => {
    const item = items[index];
    const outcome = element.querySelector(".outcome");
    path.length = item.depth;
    Object.assign(item, {
      element,
      outcome,
      result: outcome?.textContent ?? "",
      kind: element.classList[1],
      label: element.querySelector(".label")?.textContent ?? "",
      note: element.querySelector("title")?.textContent ?? "",
      parent: path.at(-1) ?? null,
      branches: [],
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
  return counts;
}

/**
 * A search for one solution ends with every call returning `true`, which takes one step here.
 * @param {Step[]} steps Up to the return of a root
 */
function handUp(steps) {
  const found = steps.findLastIndex(({ type, item }) => type !== "leave" || item.call?.result !== "true");
  const returns = steps.length - 1 - found;
  if (steps[found].isAnswer && returns > 1) steps.splice(found + 1, returns, { ...steps[found + returns], isHandedUp: true });
}

/** @returns {Step[]} Empty if no search ran. */
function readSteps() {
  /** @type {Step[]} */
  const steps = [];
  let counts = { nodes: 0, cuts: 0, solutions: 0, repeats: 0 };
  /** @type {Item | undefined} The answer at which the latest search stopped. It stays in view. */
  let stop;
  for (const moment of moments) {
    const item = items[moment.item];
    if (moment.type === "reach") {
      item.reached = steps.length;
      stop = item.isStop ? item : item.parent ? stop : undefined;
    }
    // Where the drawing ends, every open call has a mark for its rest. One step tells of them all.
    if (item.kind === "left-out" && !item.hidden && steps.at(-1)?.item.kind === "left-out") continue;
    if (moment.type === "leave" && !item.call && (stop || !item.parent)) continue;
    const standsAtParent = moment.type === "leave" || !isNode(item);
    const step = { ...moment, item, node: (standsAtParent && item.parent) || item };
    counts = countsAfter(counts, step);
    steps.push({ ...step, counts });
    if (step.type === "leave" && !item.parent) handUp(steps);
  }
  const end = items.findLast((item) => item.isOpen) ?? stop ?? items.findLast((item) => !item.parent);
  return end ? [...steps, { type: "end", item: end, node: end, counts }] : [];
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
