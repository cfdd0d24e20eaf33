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
    const count = positions.findLastIndex((added) => added <= position) + 1;
    const shown = panel.childElementCount;
    for (let index = shown; index > count; index--) panel.lastElementChild?.remove();
    for (const added of positions.slice(shown, count)) panel.append(this.entry(steps[added], added));
    panel.querySelector("[aria-current]")?.removeAttribute("aria-current");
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

/** @param {Step} step */
function showCounters({ counts, node }) {
  const totals = steps[steps.length - 1].counts;
  const names = /** @type {(keyof Counts)[]} */ (Object.keys(counts));
  const shown = names.filter((name) => totals[name] > 0 || name === "nodes" || (name === "solutions" && !run.isUnmarked));
  /** @type {(name: string, count: number) => HTMLElement} */
  const counter = (name, count) => element("div", "", element("dt", "", name), element("dd", "", grouped(count)));
  byId("counters").replaceChildren(...shown.map((name) => counter(name, counts[name])), counter("depth", node.depth));
  byId("counters").classList.toggle("large", totals.nodes + totals.cuts >= 100_000);
}
