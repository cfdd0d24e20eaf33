// The search as a list of steps, read from the drawing.

/**
 * @typedef {object} Item A node, a cut or a mark for what was left out.
 * @property {SVGGElement} element
 * @property {string} kind `node`, `answer`, `dead-end`, `cut` or `left-out`
 * @property {string} label
 * @property {string} note Why it is cut, or what was left out
 * @property {number} depth
 * @property {string[] | null} picture `null` if the page had no room for it
 * @property {Item | null} parent
 * @property {Item[]} branches
 * @property {number} place Its number among its parent's branches, from 1
 * @property {number} reached The step that first shows it
 */

/**
 * @typedef {object} Step
 * @property {Item} item What is reached or, in a backtrack, taken back
 * @property {boolean} isBack
 * @property {Item} node Where the search stands afterwards
 */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{look: string, depths: number[], pictures: (string[] | null)[]}} */
const data = JSON.parse(byId("data").textContent ?? "");

/** @returns {{items: Item[], steps: Step[]}} */
function readTimeline() {
  /** @type {Step[]} */
  const steps = [];
  /** @type {Item[]} */
  const path = [];
  /** @param {number} length */
  const climbTo = (length) => {
    while (path.length > length) {
      const item = path.pop();
      if (item?.parent) steps.push({ item, isBack: true, node: item.parent });
    }
  };

  const items = [...document.querySelectorAll("#scene .item")].map((element, index) => {
    const depth = data.depths[index];
    climbTo(depth);
    const parent = path.at(-1) ?? null;
    /** @type {Item} */
    const item = {
      element: /** @type {SVGGElement} */ (element),
      kind: element.classList[1],
      label: element.querySelector("text")?.textContent ?? "",
      note: element.querySelector("title")?.textContent ?? "",
      depth,
      picture: data.pictures[index],
      parent,
      branches: [],
      place: (parent?.branches.length ?? 0) + 1,
      reached: steps.length,
    };
    parent?.branches.push(item);
    if (item.kind !== "cut" && item.kind !== "left-out") path.push(item);
    steps.push({ item, isBack: false, node: path[path.length - 1] });
    return item;
  });
  climbTo(0);
  return { items, steps };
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
