// The board, with its coordinates and what the step does to it.

/** @type {Record<string, string>} */
const GLYPHS = { ".": "", "#": "", "*": "•", Q: run.look === "chess" ? "♛" : "Q" };

/** @type {(row: string) => string[]} */
const cellsOfRow = (row) => (row.endsWith("\t") ? row.slice(0, -1).split("\t") : [...row]);

/** The first node on each square in each round. */
const firstVisits = new Map(items.filter((item) => item.isFirstOnSquare).map((item) => [`${run.searches[item.search].boardRound} ${item.square}`, item]));

/** @type {(picture: string | undefined) => string[][]} */
const cellsOf = (picture) => (picture ? picture.replace(/\n$/, "").split("\n").map(cellsOfRow) : []);

/** @type {(node: Item) => string | undefined} */
const lastPicture = (node) => node.pictureAfter ?? node.picture;

/**
 * Pictures are taken only as a call starts and as it returns. Between two calls, a square keeps
 * what the earlier one left there if the next picture still has it, and else counts as undone.
 * @param {Item} node
 * @param {number} position
 * @returns {string[][]}
 */
function cellsAt(node, position) {
  const [entered, calls] = [cellsOf(node.picture), node.branches.filter(isNode)];
  const earlier = calls.findLast((call) => call.reached <= position);
  if (!earlier || !node.call || run.takesTurns) return entered;
  const left = cellsOf(lastPicture(earlier));
  const next = cellsOf(calls.find((call) => call.reached > position)?.picture ?? lastPicture(node));
  /** @type {(row: number, column: number) => string | undefined} */
  const kept = (row, column) => (left[row]?.[column] === next[row]?.[column] ? left[row]?.[column] : undefined);
  return entered.map((cells, row) => cells.map((cell, column) => kept(row, column) ?? cell));
}

/**
 * @param {Step} step
 * @param {number} position
 * @param {Item} root
 */
function showBoard({ type, item, node, solution }, position, root) {
  const board = byId("board");
  const hasReturned = item === node && (type === "leave" || type === "end");
  const grid = solution ? cellsOf(lastPicture(solution)) : hasReturned ? cellsOf(lastPicture(node)) : cellsAt(node, position);
  if (grid.length === 0) {
    board.replaceChildren(element("caption", "", node.picture === undefined ? "Left out, to keep the page small" : "No picture here"));
    return;
  }
  const [before, start] = [cellsOf(node.parent?.picture), cellsOf(root.picture)];
  const cuts = type === "end" || solution ? [] : node.branches.filter((branch) => branch.kind === "cut" && branch.reached <= position);
  const refused = new Set(cuts.map((cut) => String(cut.square)));
  const latest = item.kind === "cut" ? item.square : undefined;
  const isLive = type !== "end" && !solution;
  const lit = isLive ? (latest ?? node.square) : undefined;
  const columns = [...Array(Math.max(...grid.map((cells) => cells.length))).keys()];

  /** @type {(row: number, column: number) => HTMLElement} */
  const square = (row, column) => {
    const [cell, first] = [grid[row][column] ?? ".", start[row]?.[column] ?? "."];
    /** @type {(place?: Square) => boolean} */
    const isAt = (place) => place?.[0] === row && place[1] === column;
    const visit = firstVisits.get(`${run.searches[node.search].boardRound} ${row},${column}`);
    const isVisited = visit && visit.reached <= position;
    const classes = {
      dark: (row + column) % 2 === 1,
      wall: cell === "#" && !isVisited,
      [`visited ${visit && run.searches[visit.search].colour}`]: isVisited,
      given: run.look === "sudoku" && first !== ".",
      goal: run.goal ? isAt(run.goal) : first === "G",
      changed: isLive && (node.square ? isAt(node.square) : (before[row]?.[column] ?? cell) !== cell),
      refused: refused.has(`${row},${column}`),
      latest: isAt(latest),
    };
    const names = Object.entries(classes).flatMap(([name, holds]) => (holds ? [name] : []));
    return element("td", names.join(" "), (GLYPHS[cell] ?? cell) || (classes.goal ? "⚑" : ""));
  };
  // On a large board there is room for every fifth number only.
  const every = Math.max(grid.length, columns.length) > 16 ? 5 : 1;
  /** @type {(index: number, axis: number) => HTMLElement} */
  const coordinate = (index, axis) => {
    const number = index + run.firstCoordinate;
    return element("th", lit?.[axis] === index ? "lit" : "", number % every === 0 ? String(number) : "");
  };

  board.className = run.look;
  board.style.setProperty("--rows", String(grid.length));
  board.style.setProperty("--columns", String(columns.length));
  board.replaceChildren(
    element("tr", "", element("th", ""), ...columns.map((column) => coordinate(column, 1))),
    ...grid.map((_, row) => element("tr", "", coordinate(row, 0), ...columns.map((column) => square(row, column)))),
  );
}

/** The key is the same at every step, so that the board keeps its size. */
function showBoardKey() {
  /** @type {(className: string, name: string) => HTMLElement} */
  const sample = (className, name) => element("span", `sample ${className}`, name);
  const keys = [
    run.gridName && element("span", "", "shows ", code(run.gridName)),
    sample("changed", "current"),
    run.look === "sudoku" && "bold: given",
    (run.goal || items[0].picture?.includes("G")) && "⚑ goal",
    items.some((item) => item.kind === "cut" && item.square) && "✕ refused",
    firstVisits.size > 0 && sample(run.searches[0].colour, hasSeveralSearches ? "visited, a colour for each search" : "visited"),
  ];
  byId("board-key").replaceChildren(...keys.flatMap((key) => (key ? [element("li", "", key)] : [])));
  byId("board").style.setProperty("--longest", String(run.longestCell));
}
