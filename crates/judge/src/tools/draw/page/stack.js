// The call stack, or the items that wait in a loop, and the path.

const MAX_FRAMES = 100;

/**
 * @param {Item} node
 * @param {string} className
 * @param {string} status
 * @returns {HTMLElement}
 */
function frame({ call, depth, label }, className, status) {
  const parts = [element("span", "", `depth ${grouped(depth)}`), element("b", "", call?.signature || label), element("span", "", status)];
  const isDone = className === "returned";
  const left = call?.leftChanged?.map((change, index) => element("code", call.mayLackUndo?.includes(index) ? "warning" : "", change));
  if (isDone && left) parts.push(element("p", "", code("left changed"), ...left));
  // What a loop's item changes is known only once it is done.
  else if (call?.changes && (isDone || !run.worklist)) parts.push(element("p", "", ...call.changes.map(code)));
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
 * @returns {HTMLElement[]}
 */
function callFrames(step, path) {
  const { type, item, node } = step;
  const frames = (isOver(step) ? [] : path.slice(-MAX_FRAMES)).reverse().map((open) => {
    const branch = open === node ? (type === "reach" && item !== node ? item : undefined) : path[open.depth + 1];
    return frame(open, open === node ? "top" : "", progress(branch));
  });
  if ((type === "leave" || isOver(step)) && item.call) {
    frames.unshift(frame(item, "returned", `returned ${item.call.result ?? ""}`.trim()));
  }
  if (path.length > MAX_FRAMES) frames.push(element("li", "", `… ${grouped(path.length - MAX_FRAMES)} more`));
  return frames;
}

/**
 * @param {Step} step
 * @returns {HTMLElement[]} The item in hand, and then those that wait.
 */
function waitingItems({ type, node }) {
  const isDone = type === "leave" || type === "end";
  const { next, count } = (isDone && !node.isOpen ? node.call?.waitingAfter : node.call?.waiting) ?? { next: [], count: 0 };
  const waiting = next.map((text, index) => element("li", "waiting", element("b", "", text), element("span", "", index ? "" : "next")));
  const rest = count === 0 ? "Nothing waits" : count > next.length ? `… ${grouped(count - next.length)} more` : "";
  return [frame(node, isDone ? "returned" : "top", isDone ? "done" : "taken"), ...waiting, ...(rest ? [element("li", "constants", element("p", "", rest))] : [])];
}

/**
 * @param {Step} step
 * @param {Item[]} path
 */
function showStack(step, path) {
  const frames = run.takesTurns ? waitingItems(step) : callFrames(step, path);
  if (run.constants) frames.push(element("li", "constants", element("p", "", run.constants)));
  byId("stack").replaceChildren(...frames);
  byId("stack").scrollTop = 0;

  byId("path").textContent = isOver(step) ? "" : chosen(path).map((open) => open.label).join(" ");
  byId("path").scrollTop = byId("path").scrollHeight;
}

if (run.worklist) {
  byId("stack-panel").dataset.tab = run.worklist.kind;
  byId("stack-title").replaceChildren(`${run.worklist.kind} `, element("small", "", `${run.worklist.name}, ${run.takesTurns ? "next" : "top"} item first`));
}
