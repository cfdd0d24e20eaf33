// The source, with the current line lit and a bar beside the lines where callers wait.

/** Enough of Rust to colour one line. Each group's name is a class in the style sheet. */
const TOKEN = new RegExp(
  [
    /(?<comment>\/\/.*)/,
    /(?<literal>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|\b(?:\d\w*|true|false)\b)/,
    /(?<keyword>\b(?:as|break|const|continue|else|enum|fn|for|if|impl|in|let|loop|match|mod|mut|pub|return|static|struct|type|unsafe|use|while)\b)/,
    /\w+|\s+|[^]/,
  ].map((part) => part.source).join("|"),
  "gu",
);

/** @type {number | undefined} */
let shownFile;

/** A line that writes output. */
const PRINTS = /^(?:(?!\/\/).)*\b(?:print|write)(?:ln)?!/;

const sourceLines = run.sources.map(({ text }) => text.split("\n"));

/** @type {(text: string, index: number) => HTMLElement} */
function sourceLine(text, index) {
  const indent = text.search(/\S|$/);
  const tokens = [...text.slice(indent).matchAll(TOKEN)].map(({ 0: token, groups = {} }) => {
    const kind = Object.keys(groups).find((name) => groups[name]);
    return kind ? element("span", kind, token) : token;
  });
  // The indent is drawn at half its width, which leaves a narrow panel more room for the code.
  const line = element("li", "", element("span", "indent", text.slice(0, indent)), ...tokens, "\n");
  line.normalize();
  line.setAttribute("value", String(index + 1));
  // A line that wraps goes on to the right of its own start.
  line.style.setProperty("--indent", `${Math.min(indent / 2, 16) + 2}ch`);
  return line;
}

/**
 * The trace does not say which line prints. It is known if just one such line lies between the
 * call's last known line and its next, or else if the function has just one.
 * @param {Item} node
 * @param {number} position
 * @returns {Place | undefined}
 */
function printingPlace({ call, branches }, position) {
  if (!call?.entry) return undefined;
  const [file, first] = call.entry;
  const last = call.exit?.[1] ?? first;
  const from = branches.findLast((branch) => branch.reached <= position)?.place?.[1] ?? first;
  const to = branches.find((branch) => branch.reached > position)?.place?.[1] ?? last;
  /** @type {(from: number, to: number) => number[]} */
  const printing = (from, to) => sourceLines[file].slice(from - 1, to).flatMap((text, index) => (PRINTS.test(text) ? [from + index] : []));
  const lines = [printing(from, to), printing(first, last)].find((lines) => lines.length === 1);
  return lines && [file, lines[0]];
}

/** @type {(step: Step, position: number) => Place | undefined} No line is better than a wrong one. */
function placeOf({ type, item, node, place }, position) {
  if (type === "reach") return item.call ? item.call.entry : item.place;
  if (type === "act") return place ?? printingPlace(node, position);
  if (type === "end" && run.failure) return run.failure.place;
  return item.isOpen ? undefined : item.call?.exit;
}

/**
 * @param {Step} step
 * @param {number} position
 * @param {Item[]} path
 * @param {Story["tone"]} tone
 */
function showSource(step, position, path, tone) {
  const [source, place] = [byId("source"), placeOf(step, position)];
  const file = place?.[0] ?? shownFile ?? 0;
  if (file !== shownFile) {
    shownFile = file;
    byId("file").textContent = run.sources[file].name;
    source.replaceChildren();
    sourceLines[file].forEach((text, index) => source.append(sourceLine(text, index)));
  }
  /** @type {(place?: Place) => HTMLElement | undefined} */
  const lineAt = (place) => (place?.[0] === file ? /** @type {HTMLElement} */ (source.children[place[1] - 1]) : undefined);

  for (const line of source.querySelectorAll(".waiting, [aria-current]")) {
    line.classList.remove("waiting");
    line.removeAttribute("aria-current");
  }
  const calls = run.worklist ? [] : step.type === "leave" ? [...path, step.item] : path;
  for (const call of calls) lineAt(call.place)?.classList.add("waiting");
  const line = lineAt(place);
  line?.setAttribute("aria-current", "step");
  line?.setAttribute("data-tone", tone);
  // At the start of a call, as much of the function as fits should show below its first line.
  const entry = lineAt((isNode(step.item) ? step.item : step.node).call?.entry);
  if (!line) {
    if (entry) reveal(source, entry);
    return;
  }
  const top = (entry?.offsetTop ?? 0) - source.clientHeight / 10;
  const fits = entry && line.offsetTop >= top && line.offsetTop + line.offsetHeight <= top + source.clientHeight;
  if (fits) source.scrollTop = top;
  else reveal(source, line);
}
