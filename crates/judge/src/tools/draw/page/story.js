// Says in words what happens at a step. It never tells what the search does not know yet.

/** @typedef {(Node | string)[]} Sentence */
/** @typedef {{tone: "go" | "good" | "bad" | "back" | "warning", action: string, detail: Sentence[]}} Story */

/** @type {(lead: string, text: string | undefined) => Sentence} Empty if there is no text. */
const quoting = (lead, text) => (text ? [`${lead} `, code(text), /[.。!?]$/.test(text) ? "" : "."] : []);

/** @type {(lead: string, texts?: string[]) => Sentence} Empty if there are no texts. */
const listing = (lead, texts) => (texts ? [...texts.flatMap((text, index) => [index ? ", " : `${lead} `, code(text)]), "."] : []);

/** @type {(text: string) => Sentence} Names stand between backticks. */
const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? code(part) : part));

/** @type {(step: Step) => string} */
const solutionName = ({ counts }) =>
  `Solution ${grouped(counts.solutions)}${run.solutions ? ` of ${grouped(run.solutions)}` : ""}`;

/** @type {(item: Item) => string} As in `2 of 4`. */
const searchNumber = ({ search }) => `${grouped(search + 1)}${run.searchCount ? ` of ${grouped(run.searchCount)}` : ""}`;

const hasSeveralSearches = (run.searchCount ?? run.searches.length) > 1;

/** @type {(item: Item) => Sentence} */
function whereInPicture(item) {
  const { square, parent, onGraph } = item;
  if (parent && onGraph?.edge !== undefined) return [`The edge from ${vertexName(parent)} to ${vertexName(item)}.`];
  if (!square || !parent?.picture) return [];
  const [row, column] = square.map((index) => index + run.firstCoordinate);
  return [`Row ${row}, column ${column}.`];
}

/** @type {(node: Item) => Sentence} */
function repetition(node) {
  if (!node.call?.isRepeat && !node.call?.isRecalled) return [];
  const original = items[node.call.original ?? -1];
  const earlier = original ? linkToStep(original.reached, "an earlier call") : "an earlier call";
  if (node.call.isRecalled) return ["Recalled: ", earlier, " with these arguments did the work, so this one returns at once."];
  const isCycle = pathTo(node).includes(original);
  return ["A repeat: ", earlier, ` had the same arguments${isCycle ? " and has not returned, so this may never end" : ""}.`];
}

/** @type {(node: Item) => Sentence} */
function descent(node) {
  const { parent, call, label, depth } = node;
  if (!parent) return [hasSeveralSearches ? `Search ${searchNumber(node)} starts here.` : "The search starts here."];
  if (run.worklist) return ["It was put in by ", code(parent.call?.signature || parent.label), `, so it has depth ${grouped(depth)}.`];
  if (call && run.hasLabels) return ["Down branch ", code(label), ` to depth ${grouped(depth)}.`];
  return [`Down to depth ${grouped(depth)}.`];
}

/** @type {(step: Step) => Story} */
function tellReach(step) {
  const { item, isAnswer } = step;
  if (item.kind === "cut") {
    const reason = item.note ? [run.worklist ? "Not put in: " : "Not entered: ", code(item.note)] : ["This branch is not entered."];
    return { tone: "bad", action: `Cut ${item.label}`, detail: [whereInPicture(item), reason] };
  }
  if (item.kind === "left-out") return { tone: "warning", action: "Not drawn", detail: [[`Here ${item.note}.`]] };

  const tone = isAnswer ? "good" : "go";
  const found = isAnswer ? [`${solutionName(step)}.`, item.isStop ? " The search stops here." : ""] : [];
  const detail = [whereInPicture(item), isAnswer ? found : descent(item)];
  if (!item.call) return { tone, action: item.parent ? `Choose ${item.label}` : "Start", detail };
  if (run.worklist) return { tone, action: `Take ${item.call.signature || item.label}`, detail };
  detail.push(repetition(item), listing("Changed:", item.call.changes));
  return { tone, action: `Call ${item.call.signature}`, detail };
}

/** @type {(step: Step) => Story} */
function tellAct(step) {
  const printed = quoting("It prints", step.printed?.replace(/\n$/, "").replaceAll("\n", "↵") || (step.printed && "↵"));
  if (!step.isAnswer) return { tone: "go", action: "Print", detail: [printed] };
  return { tone: "good", action: solutionName(step), detail: [step.printed ? printed : quoting("Its path is", pathText(step.node))] };
}

/** @type {(node: Item) => Sentence} */
function whyItTurnsBack({ kind, note, call, branches }) {
  if (call && note) return quoting("It leaves early:", note);
  if (branches.some((branch) => branch.kind === "left-out")) return ["Its branches are done, though not all are drawn."];
  if (branches.length === 0 && kind === "answer") return ["This solution is recorded, and nothing lies below it."];
  if (kind === "dead-end") return ["It was a dead end."];
  if (run.worklist) return ["Every branch below it has been tried."];
  if (branches.length === 0) return ["It makes no further call."];
  if (branches.some(isNode)) return [call ? "It has made all its calls." : "Every branch below it has been tried."];
  return [`It makes no further call: ${allCut(branches)}.`];
}

/** @type {(branches: Item[]) => string} */
const allCut = (branches) => (branches.length === 1 ? "its only branch was cut" : `all ${branches.length} branches were cut`);

/** @type {(step: Step) => Story} */
function tellStuck({ item: { note, branches } }) {
  const why = note ? quoting("It leaves early:", note) : [branches.length ? `No way on: ${allCut(branches)}.` : "There is no branch to try."];
  return { tone: "bad", action: "Dead end", detail: [why] };
}

/** @type {(node: Item) => Story} */
function tellEndOfTurn({ call, label, note, isStop }) {
  const [before, after] = [call?.waiting?.count ?? 0, call?.waitingAfter?.count ?? 0];
  const added = after > before ? `It has put in ${grouped(after - before)}` : "It has put nothing in";
  const waiting = isStop ? "The loop ends here." : `${added}, and ${grouped(after)} ${after === 1 ? "is" : "are"} waiting.`;
  const detail = [quoting("It leaves early:", note), [waiting], listing("Changed:", call?.changes)];
  return { tone: "back", action: `Done with ${call?.signature || label}`, detail };
}

/** @type {(call: Call) => Sentence} */
function whatItLeaves({ leftChanged, mayLackUndo }) {
  if (!mayLackUndo) return listing("Left changed:", leftChanged);
  const doubts = leftChanged?.filter((_, index) => mayLackUndo.includes(index));
  return [element("span", "warning", "Meant to stay, or is an undo missing? ", ...listing("A cut or an exit reads what it leaves changed:", doubts))];
}

/** @type {(step: Step) => Story} */
function tellLeave({ item, solution }) {
  if (solution) {
    return { tone: "good", action: "Every open call returns true", detail: [["The search stops at this solution, and tries no other branch."]] };
  }
  if (run.takesTurns) return tellEndOfTurn(item);
  const why = whyItTurnsBack(item);
  if (!item.call) {
    const back = item.parent?.parent ? `Back at ${item.parent.label}.` : "Back at the root.";
    return { tone: "back", action: `Undo ${item.label}`, detail: [why, [back]] };
  }
  const { result, signature } = item.call;
  const action = run.worklist ? `Done with ${signature}` : result ? `Return ${result} from ${signature}` : `Return from ${signature}`;
  return { tone: "back", action, detail: [why, run.worklist ? listing("Changed:", item.call.changes) : whatItLeaves(item.call)] };
}

/** @type {(node?: Item) => Story} `node` is missing if no search ran. */
function tellEnd(node) {
  if (run.failure) return { tone: "bad", action: "The program stopped", detail: [[code(run.failure.cause), "."], [run.failure.path]] };
  if (run.notice) return { tone: "warning", action: "The drawing ends here", detail: [[`The search went on. ${run.notice}.`]] };
  if (!node) return { tone: "warning", action: "Nothing to show", detail: [["No search ran on this input."]] };
  if (run.undoWarning) return { tone: "warning", action: "Finished, with state left changed", detail: run.undoWarning.map(withCode) };
  return { tone: "good", action: "Finished", detail: [[howItEnded(node)], [`${run.summary}.`]] };
}

/** @type {(node: Item) => string} */
function howItEnded({ isOpen, isStop, call }) {
  if (run.worklist) return isOpen || isStop || (run.takesTurns && call?.waitingAfter?.count) ? "The loop ended at this item." : "Nothing is left to take.";
  if (isOpen) return "The program exits inside this call.";
  if (isStop) return "The search stopped at this solution.";
  return call ? "Every call has returned." : "Every branch has been tried.";
}

/** @type {(step: Step) => Story} */
function tell(step) {
  if (step.type === "end") return tellEnd(step.node);
  return { reach: tellReach, act: tellAct, stuck: tellStuck, leave: tellLeave }[step.type](step);
}

/** @param {Story} story */
function showStory({ tone, action, detail }) {
  // Not on the body, or every item of the tree would inherit the change.
  byId("event").dataset.tone = tone;
  byId("action").textContent = action;
  const sentences = detail.filter((sentence) => sentence.length > 0);
  byId("detail").replaceChildren(...sentences.flatMap((sentence) => [" ", ...sentence]).slice(1));
  byId("event").scrollTop = 0;
}
