// What the search has to show so far: its counts, its solutions and its output.

/** The steps that add to a panel, each as a link to itself. */
class Log {
  /**
   * @param {HTMLElement} panel
   * @param {(step: Step) => unknown} belongs
   * @param {(step: Step, position: number) => HTMLElement} entry
   */
  constructor(panel, belongs, entry) {
    this.panel = panel;
    this.entry = entry;
    this.positions = steps.flatMap((step, position) => (belongs(step) ? [position] : []));
  }

  /** @param {number} position */
  show(position) {
    const { panel, positions } = this;
    const shown = panel.childElementCount;
    let count = shown;
    while (positions[count] <= position) count++;
    while (positions[count - 1] > position) count--;
    for (let index = shown; index > count; index--) panel.lastElementChild?.remove();
    for (const added of positions.slice(shown, count)) panel.append(this.entry(steps[added], added));
    panel.children[Math.min(shown, count) - 1]?.removeAttribute("aria-current");
    const isNew = positions[count - 1] === position;
    if (isNew) panel.lastElementChild?.setAttribute("aria-current", "step");
    if (isNew || count !== shown) panel.scrollTop = panel.scrollHeight;
  }
}

/**
 * A solution is the path to its node. Where one solution lies below another, as in a traversal,
 * the node alone is what is new, so it stands first.
 * @param {Item} node
 * @returns {(Node | string)[]}
 */
function solutionText(node) {
  const path = pathText(node);
  if (!answersNest) return [path || node.label];
  return [element("b", "", node.label), element("small", "", node.parent ? `path ${path}` : "")];
}

const answersNest = items.some((item) => item.kind === "answer" && item.parent?.kind === "answer");

const answers = new Log(byId("answers"), (step) => step.isAnswer, (step, position) => {
  const link = linkToStep(position, ...solutionText(step.item));
  link.dataset.number = grouped(step.counts.solutions);
  return element("li", "", link);
});

const output = new Log(byId("output"), (step) => step.printed, (step, position) => linkToStep(position, step.printed ?? ""));

/** @param {Step} step At the end, what was printed outside the search shows too. */
function showFinalOutput({ type }) {
  const isFinal = type === "end" && run.output !== "";
  byId("output").hidden = isFinal;
  byId("final-output").hidden = !isFinal;
  byId("output-title").textContent = isFinal ? "The program’s output" : "Output so far";
}

byId("input").textContent = run.input;
byId("final-output").textContent = run.output;

/** @param {Step} step */
function showCounters({ counts, node }) {
  const totals = steps[steps.length - 1].counts;
  const names = /** @type {(keyof Counts)[]} */ (Object.keys(counts));
  const shown = names.filter((name) => totals[name] > 0 || name === "nodes" || (name === "solutions" && !run.isUnmarked));
  /** @type {(name: string, count: number) => HTMLElement} */
  const counter = (name, count) => element("div", "", element("dt", "", name), element("dd", "", grouped(count)));
  byId("counters").replaceChildren(...shown.map((name) => counter(name, counts[name])), counter("depth", node.depth));
  byId("counters").classList.toggle("large", totals.nodes + totals.cuts >= 100_000 || shown.length > 4);
  if (!hasSeveralSearches) return;
  byId("search").textContent = `search ${searchNumber(node)}`;
  byId("search").className = run.searches[node.search].colour;
}
