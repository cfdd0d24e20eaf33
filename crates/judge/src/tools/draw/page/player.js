// Shows a step, plays the steps, and keeps the step in the address.

/** Browsers refuse a flood of changes to the address, so a run of steps changes it this often. */
const ADDRESS_DELAY = 500;

const lastStep = steps.length - 1;
const hasBoard = items.some((item) => item.picture);
const camera = new Camera(byId("view"), /** @type {SVGGElement} */ (document.querySelector("#scene")), byId("ring"));
const scrub = /** @type {HTMLInputElement} */ (byId("scrub"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));

let position = 0;
/** @type {number | undefined} Set while playing. */
let playTimer;
/** @type {number | undefined} Set while the address lags behind. */
let addressTimer;

/** @param {number} wanted */
function show(wanted) {
  position = Math.min(Math.max(wanted, 0), lastStep);
  const step = steps[position];
  const path = pathTo(step.node);
  const story = tell(step);
  showStory(story);
  byId("event").classList.toggle("last", step.type === "end");
  showCounters(step);
  showStack(step, path);
  if (hasBoard) showBoard(step, position, path[0]);
  showGraph(step, position, path);
  if (run.sources.length > 0) showSource(step, position, path, story.tone);
  showFinalOutput(step);
  answers.show(position);
  output.show(position);
  camera.follow(showTree(step, position, path).element);
  scrub.value = String(position);
  byId("counter").textContent = `${position} / ${lastStep}`;
  byId("hint").textContent = "";
  addressTimer ??= setTimeout(updateAddress, ADDRESS_DELAY);
}

/** @returns {number} */
function stepInAddress() {
  return location.hash === "#end" ? lastStep : Number(/^#step=(\d+)$/.exec(location.hash)?.[1] ?? 0);
}

function updateAddress() {
  if (addressTimer === undefined) return;
  clearTimeout(addressTimer);
  addressTimer = undefined;
  if (stepInAddress() !== position) history.replaceState(null, "", `#step=${position}`);
}

function pause() {
  clearInterval(playTimer);
  playTimer = undefined;
  byId("play").textContent = "Play";
  byId("event").ariaLive = "polite";
}

function play() {
  pause();
  if (position === lastStep) show(0);
  byId("play").textContent = "Pause";
  byId("event").ariaLive = "off";
  playTimer = setInterval(() => {
    show(position + 1);
    if (position === lastStep) pause();
  }, 1000 / Number(speed.value));
}

/** @param {number} wanted */
function goTo(wanted) {
  pause();
  show(wanted);
}

/** After the last solution it stays where it is, and says why. */
function goToNextAnswer() {
  const next = answers.positions.find((found) => found > position);
  goTo(next ?? position);
  if (next !== undefined) return;
  const drawn = answers.positions.length;
  const total = run.solutions === undefined ? "" : ` of ${grouped(run.solutions)}`;
  const isAll = run.solutions === undefined ? !run.notice : run.solutions === drawn;
  byId("hint").textContent = isAll
    ? "There is no further solution."
    : `No further solution is drawn: the page holds ${grouped(drawn)}${total}. Raise --max-nodes or --max-depth to see more.`;
}
