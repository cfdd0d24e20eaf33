// Connects the buttons, the keys and the address to the player, and starts it.

const ZOOM_STEP = 1.5;
const PAN_STEP = 80;

/** @type {[button: string, keys: string[], action: () => void][]} */
const CONTROLS = [
  ["play", [" "], () => (playTimer === undefined ? play() : pause())],
  ["back", ["ArrowLeft"], () => goTo(position - 1)],
  ["forward", ["ArrowRight"], () => goTo(position + 1)],
  ["first", ["Home"], () => goTo(0)],
  ["last", ["End"], () => goTo(lastStep)],
  ["next-answer", ["n", "N"], goToNextAnswer],
  ["zoom-in", ["+", "="], () => camera.zoom(ZOOM_STEP)],
  ["zoom-out", ["-"], () => camera.zoom(1 / ZOOM_STEP)],
  ["fit", ["0"], () => camera.fit()],
  ["locate", ["c", "C"], () => camera.locate()],
  ["enlarge", [], toggleGraphSize],
];

/** @type {Record<string, [number, number]>} */
const PANS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @type {(event: KeyboardEvent) => boolean} Whether the focused element has a use for the key. */
function belongsToFocus({ key, target }) {
  if (!(target instanceof HTMLElement)) return false;
  if (key === " ") return target.matches("button");
  const scrolls = target.matches(".scroller") && target.scrollHeight > target.clientHeight;
  return scrolls && (key === "Home" || key === "End");
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || belongsToFocus(event)) return;
  const pan = event.shiftKey ? PANS[event.key] : undefined;
  const action = CONTROLS.find(([, keys]) => keys.includes(event.key))?.[2];
  if (pan) camera.pan(pan[0] * PAN_STEP, pan[1] * PAN_STEP);
  else action?.();
  if (pan || action) event.preventDefault();
}

/**
 * After a click with the mouse, Space should play and not press the button again.
 * @param {HTMLElement} button
 * @param {() => void} action
 */
function onClick(button, action) {
  button.addEventListener("click", (event) => {
    action();
    if (event.detail > 0) button.blur();
  });
}

/** The menu keeps the focus only for someone who came to it by keyboard. Enter opens it, and Space plays. */
function connectSpeed() {
  let isPointedAt = false;
  speed.addEventListener("pointerdown", () => (isPointedAt = true));
  speed.addEventListener("blur", () => (isPointedAt = false));
  speed.addEventListener("change", () => {
    if (isPointedAt) speed.blur();
    if (playTimer !== undefined) play();
  });
}

/** Hides the panels that would stay empty. A small screen shows one of the others at a time. */
function arrangePanels() {
  const uses = {
    graph: figures.length > 0,
    board: hasBoard,
    source: run.sources.length > 0,
    stack: true,
    answers: answers.positions.length > 0,
    input: run.input.trim() !== "",
    output: output.positions.length > 0 || run.output !== "",
  };
  /** @type {{panel: HTMLElement, tab: HTMLElement}[]} */
  const tabs = [];
  /** @param {HTMLElement} wanted */
  const choose = (wanted) => {
    for (const { panel, tab } of tabs) tab.ariaPressed = String(panel.classList.toggle("chosen", panel === wanted));
  };
  for (const [name, isUsed] of Object.entries(uses)) {
    const panel = byId(`${name}-panel`);
    panel.hidden = !isUsed;
    if (!isUsed) continue;
    const tab = byId("tabs").appendChild(element("button", "", panel.dataset.tab ?? ""));
    tabs.push({ panel, tab });
    onClick(tab, () => {
      choose(panel);
      // A hidden panel cannot scroll.
      show(position);
      for (const log of [answers, output]) log.panel.scrollTop = log.panel.scrollHeight;
    });
  }
  choose(tabs[0].panel);
  document.body.classList.toggle("no-results", byId("results").querySelector(".panel:not([hidden])") === null);
  document.body.classList.toggle("no-source", !uses.source);
  document.body.classList.toggle("has-graph", uses.graph);
  for (const id of ["next-answer", "next-answer-key"]) byId(id).hidden = !uses.answers;
}

function start() {
  arrangePanels();
  showBoardKey();
  connectSpeed();
  for (const [button, , action] of CONTROLS) onClick(byId(button), action);
  const gestures = new Gestures(byId("view"), camera);
  for (const item of items) item.element.addEventListener("click", () => gestures.dragged || goTo(item.reached));
  scrub.max = String(lastStep);
  scrub.addEventListener("input", () => goTo(Number(scrub.value)));
  addEventListener("keydown", onKey);
  addEventListener("resize", () => show(position));
  // These end a move, so the address can catch up at once.
  for (const type of ["keyup", "click", "change"]) addEventListener(type, updateAddress);
  // A link to a step fires `popstate` too, and does so before the player can move on.
  for (const type of ["popstate", "pageshow"]) addEventListener(type, () => goTo(stepInAddress()));

  show(stepInAddress());
  camera.start();
  show(position);
}

if (steps.length > 0) {
  start();
} else {
  showStory(tellEnd());
  for (const part of document.querySelectorAll("main, footer, #tabs, .column")) part.toggleAttribute("hidden");
}
