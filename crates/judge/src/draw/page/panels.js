// The side panel: what happened, the board, the path and the call stack. A solution's text enters
// the page through `textContent` alone.

const MAX_FRAMES = 100;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} text
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function textElement(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * @param {Step} step
 * @returns {[string, string]} The action and its detail.
 */
function describe({ item, isBack, node }) {
  if (isBack) return [`Undo ${item.label}`, node.parent ? `Back at ${node.label}` : "Back at the root"];
  const action = item.parent ? `Choose ${item.label}` : "Start";
  switch (item.kind) {
    case "cut":
      return [`Cut ${item.label}`, item.note || "This branch is not entered"];
    case "left-out":
      return ["Not drawn", item.note];
    case "answer":
      return [action, item.note ? `A solution: ${item.note}` : "A solution"];
    case "dead-end":
      return [action, "A dead end"];
    default:
      return [action, item.parent ? `Down to depth ${item.depth}` : "Nothing is chosen yet"];
  }
}

/** @param {Step} step */
function showEvent(step) {
  [byId("action").textContent, byId("detail").textContent] = describe(step);
  byId("event").className = step.isBack ? "back" : step.item.kind;
}

/**
 * Cells that the node's choice changed stand out.
 * @param {Item} node
 */
function showBoard(node) {
  const board = byId("board");
  if (!node.picture) {
    board.className = "";
    board.textContent = "Left out, to keep the page small";
    return;
  }
  /** @type {Record<string, string>} */
  const glyphs = { ".": "", "#": "", "*": "•", Q: data.look === "chess" ? "♛" : "Q" };
  const width = Math.max(1, ...node.picture.map((row) => [...row].length));
  const grid = node.picture.map((row) => [...row, ...".".repeat(width)].slice(0, width));
  const rows = grid.map((cells, row) => {
    const before = [...(node.parent?.picture?.[row] ?? "")];
    const line = document.createElement("div");
    cells.forEach((cell, column) => {
      const square = line.appendChild(textElement("span", glyphs[cell] ?? cell));
      square.classList.toggle("wall", cell === "#");
      square.classList.toggle("changed", (before[column] ?? cell) !== cell);
    });
    return line;
  });
  board.className = data.look;
  board.style.setProperty("--side", String(Math.max(grid.length, width)));
  board.replaceChildren(...rows);
}

/**
 * One frame for each node of the path, innermost first, with the branch that its loop is at.
 * @param {Item[]} path
 * @param {Step} step
 */
function showStack(path, step) {
  const frames = path.slice(-MAX_FRAMES).map((node) => {
    const branch = path[node.depth + 1] ?? (step.item.parent === node ? step.item : null);
    const isPartial = node.branches.at(-1)?.kind === "left-out";
    const total = isPartial ? "" : ` of ${node.branches.length}`;
    const loop = branch && branch.kind !== "left-out" ? `branch ${branch.place}${total}` : "";
    const frame = document.createElement("li");
    frame.append(textElement("span", `depth ${node.depth}`), textElement("b", node.label), textElement("span", loop));
    return frame;
  });
  if (path.length > MAX_FRAMES) frames.unshift(textElement("li", `… ${path.length - MAX_FRAMES} more`));
  byId("stack").replaceChildren(...frames.reverse());
}

/**
 * @param {Item[]} path
 * @param {Step} step
 */
function showPanels(path, step) {
  showEvent(step);
  showBoard(step.node);
  byId("path").textContent = path.slice(1).map((node) => node.label).join(" ");
  showStack(path, step);
}
