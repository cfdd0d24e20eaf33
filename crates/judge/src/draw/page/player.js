// Moves through the steps, by mouse or keyboard.

const ZOOM_STEP = 1.3;
const PAN_STEP = 80;

const { items, steps } = readTimeline();
const lastStep = steps.length - 1;
const camera = new Camera(byId("view"), /** @type {SVGGElement} */ (document.querySelector("#scene")));
const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));

let position = 0;
/** @type {number | undefined} Set while playing. */
let timer;

/** @param {number} wanted */
function show(wanted) {
  position = Math.min(Math.max(wanted, 0), lastStep);
  const step = steps[position];
  const path = pathTo(step.node);
  const current = step.isBack ? step.node : step.item;
  for (const item of items) {
    const elsewhere = item.reached > position ? "ahead" : "done";
    const state = item === current ? "current" : path[item.depth] === item ? "path" : elsewhere;
    if (item.element.dataset.state !== state) item.element.dataset.state = state;
  }
  showPanels(path, step);
  scrub.value = String(position);
  byId("counter").textContent = `${position} / ${lastStep}`;
  camera.follow(current.element);
}

function pause() {
  clearInterval(timer);
  timer = undefined;
  byId("play").textContent = "Play";
}

function play() {
  pause();
  if (position === lastStep) show(0);
  byId("play").textContent = "Pause";
  timer = setInterval(() => {
    show(position + 1);
    if (position === lastStep) pause();
  }, 1000 / Number(speed.value));
}

/** @param {number} wanted */
function goTo(wanted) {
  pause();
  show(wanted);
}

/** After the last solution comes the first. */
function goToNextAnswer() {
  const answers = items.filter((item) => item.kind === "answer");
  const next = answers.find((item) => item.reached > position) ?? answers[0];
  if (next) goTo(next.reached);
}

/** @type {[button: string, keys: string[], action: () => void][]} */
const controls = [
  ["play", [" "], () => (timer === undefined ? play() : pause())],
  ["back", ["ArrowLeft"], () => goTo(position - 1)],
  ["forward", ["ArrowRight"], () => goTo(position + 1)],
  ["first", ["Home"], () => goTo(0)],
  ["last", ["End"], () => goTo(lastStep)],
  ["next-answer", ["n", "N"], goToNextAnswer],
  ["zoom-in", ["+", "="], () => camera.zoom(ZOOM_STEP)],
  ["zoom-out", ["-"], () => camera.zoom(1 / ZOOM_STEP)],
  ["fit", ["0"], () => camera.fit()],
];

/** @type {Record<string, [number, number]>} */
const pans = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target === speed) return;
  // Space belongs to a button that has the focus.
  if (event.key === " " && event.target instanceof HTMLButtonElement) return;
  const pan = event.shiftKey ? pans[event.key] : undefined;
  const action = controls.find(([, keys]) => keys.includes(event.key))?.[2];
  if (pan) camera.pan(pan[0] * PAN_STEP, pan[1] * PAN_STEP);
  else action?.();
  if (pan || action) event.preventDefault();
}

for (const [button, , action] of controls) {
  byId(button).addEventListener("click", (event) => {
    action();
    // After a click with the mouse, Space should play and not press this button again.
    if (event.detail > 0) byId(button).blur();
  });
}
for (const item of items) {
  item.element.addEventListener("click", () => camera.dragged || goTo(item.reached));
}
addEventListener("keydown", onKey);
addEventListener("resize", () => show(position));
scrub.addEventListener("input", () => goTo(Number(scrub.value)));
speed.addEventListener("change", () => timer === undefined || play());

scrub.max = String(lastStep);
byId("board-panel").hidden = items.every((item) => item.picture?.length === 0);
byId("next-answer").hidden = items.every((item) => item.kind !== "answer");
camera.start();
show(0);
