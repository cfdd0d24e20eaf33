// The states of the tree's items. A step touches only the items that it changes.

/** @type {{position: number, marked: Item[]}} The step that the tree shows, and the items that stand out in it. */
let treeShows = { position: -1, marked: items };

/**
 * @param {Item} item
 * @param {number} position
 * @returns {string} Its state, unless it is on the path.
 */
function restingState(item, position) {
  if (item.reached <= position) return "done";
  return run.takesTurns && isNode(item) && (item.parent?.left ?? Infinity) <= position ? "waiting" : "ahead";
}

/**
 * @param {Step} step
 * @param {number} position
 * @param {Item[]} path
 * @returns {Item} The current item.
 */
function showTree(step, position, path) {
  const current = step.type === "leave" ? step.node : step.item;
  const original = step.type === "end" ? undefined : items[step.item.call?.original ?? -1];
  const [from, to] = [Math.min(position, treeShows.position), Math.max(position, treeShows.position)];
  const passed = steps.slice(from + 1, to + 1).flatMap(({ type, item }) => (run.takesTurns && type === "leave" ? item.branches : [item]));
  const marked = [...path, step.item, ...(original ? [original] : [])];

  for (const item of new Set([...treeShows.marked, ...passed, ...marked])) {
    const state = item === current ? "current" : path[item.depth] === item ? "path" : restingState(item, position);
    if (item.element.dataset.state !== state) item.element.dataset.state = state;
    item.element.classList.toggle("original", item === original);
    // A root stays current as it returns.
    const hasReturned = state === "done" || (item === step.item && ["leave", "end"].includes(step.type));
    const result = hasReturned ? item.result : "→ ?";
    if (item.outcome && item.outcome.textContent !== result) item.outcome.textContent = result;
  }
  treeShows = { position, marked };
  return current;
}
