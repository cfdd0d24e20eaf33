// The graph, with where the search stands and what it has been through. `sheet.rs` follows the same rules.

const figures = [...byId("graphs").querySelectorAll("svg")].map((svg) => ({
  svg,
  vertices: [...svg.querySelectorAll(".vertex")],
  edges: [...svg.querySelectorAll(".link")],
}));

/** @type {Map<string, number>} The step from which a vertex or an edge has a mark, by round, mark and number. */
const markedFrom = new Map();
/** @type {(string | undefined)[]} For each step, the latest values that are known. */
const valuesAt = [];

function readMarks() {
  steps.forEach(({ type, item }, position) => {
    const { vertex, edge, isFirst, isRefused, values, valuesAfter } = item.onGraph ?? {};
    const known = type === "reach" ? values : type === "leave" ? (valuesAfter ?? values) : undefined;
    valuesAt.push(known ?? (type === "reach" && item.call ? undefined : valuesAt.at(-1)));
    if (type !== "reach") return;
    const marks = isFirst ? [`finished ${vertex}`, `tree ${edge}`] : isRefused ? [`refused ${edge}`] : [];
    for (const key of marks.map((mark) => `${run.searches[item.search].graphRound} ${mark}`)) {
      if (!markedFrom.has(key)) markedFrom.set(key, position);
    }
  });
}

/** @type {(item: Item) => string | undefined} */
function vertexName({ search, onGraph }) {
  return figures[run.searches[search].graph ?? -1]?.vertices[onGraph?.vertex ?? -1]?.querySelector(".name")?.textContent ?? undefined;
}

/**
 * @param {Step} step
 * @param {number} position
 * @param {Item[]} path
 */
function showGraph(step, position, path) {
  const { graph, graphRound } = run.searches[step.item.search];
  figures.forEach(({ svg }, index) => svg.toggleAttribute("hidden", index !== graph));
  if (graph === undefined) return;
  const { vertices, edges } = figures[graph];
  const open = isOver(step) ? [] : path.flatMap((node) => node.onGraph ?? []);
  const [openVertices, openEdges] = [new Set(open.map((stop) => stop.vertex)), new Set(open.map((stop) => stop.edge))];
  const refusing = step.type === "reach" && step.item.onGraph?.isRefused ? step.item.onGraph.edge : undefined;
  /** @type {(marks: string[], index: number) => string} The first of these marks that is there by now. */
  const lasting = (marks, index) => marks.find((mark) => (markedFrom.get(`${graphRound} ${mark} ${index}`) ?? Infinity) <= position) ?? "";

  const values = valuesAt[position]?.split("\t") ?? [];
  vertices.forEach((vertex, index) => {
    const isCurrent = index === open.at(-1)?.vertex;
    vertex.setAttribute("data-mark", isCurrent ? "current" : openVertices.has(index) ? "path" : lasting(["finished"], index));
    vertex.querySelector(".value")?.replaceChildren(values[index] ?? "");
  });
  edges.forEach((edge, index) => {
    edge.setAttribute("data-mark", index === refusing ? "refusing" : openEdges.has(index) ? "path" : lasting(["tree", "refused"], index));
  });
  const current = vertices[open.at(-1)?.vertex ?? -1];
  if (current) centre(byId("graphs"), current);
}

/**
 * Scrolls a graph that is larger than its panel to a vertex that is out of sight.
 * @param {HTMLElement} panel
 * @param {Element} vertex
 */
function centre(panel, vertex) {
  const [outer, inner] = [panel.getBoundingClientRect(), vertex.getBoundingClientRect()];
  if (inner.left < outer.left || inner.right > outer.right) panel.scrollLeft += inner.left - outer.left - outer.width / 2;
  if (inner.top < outer.top || inner.bottom > outer.bottom) panel.scrollTop += inner.top - outer.top - outer.height / 2;
}

/** A graph with more vertices than this may be too small to read when it fits its panel. */
const FEW_VERTICES = 12;

function toggleGraphSize() {
  byId("enlarge").ariaPressed = String(byId("enlarge").ariaPressed !== "true");
  const current = byId("graphs").querySelector('svg:not([hidden]) [data-mark="current"]');
  if (current) centre(byId("graphs"), current);
}

byId("enlarge").hidden = figures.every(({ vertices }) => vertices.length <= FEW_VERTICES);
if (figures.length > 0) readMarks();
if (run.valuesName) byId("graph-key").append(element("li", "values", "beside a vertex: ", code(run.valuesName)));
