// The call stack and the path.

const MAX_FRAMES = 100;

/**
 * @param {Item} node
 * @param {string} className
 * @param {string} status
 * @returns {HTMLElement}
 */
function frame({ call, depth, label }, className, status) {
  const parts = [element("span", "", `depth ${grouped(depth)}`), element("b", "", call?.signature ?? label), element("span", "", status)];
  if (className === "returned" && call?.leftChanged) parts.push(element("p", "warning", code("left changed"), ...call.leftChanged.map(code)));
  else if (call?.changes) parts.push(element("p", "", ...call.changes.map(code)));
  return element("li", className, ...parts);
}

/**
 * Names the branch that a node is at by its label, as the tree and the board do.
 * @param {Item | undefined} branch
 * @returns {string}
 */
function progress(branch) {
  if (!branch || branch.kind === "left-out") return "";
  return `${branch.kind === "cut" ? "refuses" : "trying"} ${branch.label}`;
}

/**
 * @param {Step} step
 * @param {Item[]} path
 */
function showStack({ type, item, node }, path) {
  const isOver = item === node && (type === "leave" || (type === "end" && !node.isOpen && !node.isStop));
  const frames = (isOver ? [] : path.slice(-MAX_FRAMES)).reverse().map((open) => {
    const branch = open === node ? (type === "reach" && item !== node ? item : undefined) : path[open.depth + 1];
    return frame(open, open === node ? "top" : "", progress(branch));
  });
  if ((type === "leave" || isOver) && item.call) {
    frames.unshift(frame(item, "returned", `returned ${item.call.result ?? ""}`.trim()));
  }
  if (path.length > MAX_FRAMES) frames.push(element("li", "", `… ${grouped(path.length - MAX_FRAMES)} more`));
  if (run.constants) frames.push(element("li", "constants", element("p", "", run.constants)));
  byId("stack").replaceChildren(...frames);
  byId("stack").scrollTop = 0;

  byId("path").textContent = isOver ? "" : chosen(path).map((open) => open.label).join(" ");
  byId("path").scrollTop = byId("path").scrollHeight;
}
