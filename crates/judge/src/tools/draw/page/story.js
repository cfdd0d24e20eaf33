// Says in words what happens at a step. It never tells what the search does not know yet.

/** @typedef {(Node | string)[]} Sentence */
/** @typedef {{tone: "go" | "good" | "bad" | "back" | "warning", action: string, detail: Sentence[]}} Story */

/** @type {(lead: string, text: string | undefined) => Sentence} Empty if there is no text. */
const quoting = (lead, text) => (text ? [`${lead} `, code(text), /[.。!?]$/.test(text) ? "" : "."] : []);

/** @type {(lead: string, texts?: string[]) => Sentence} Empty if there are no texts. */
const listing = (lead, texts) => (texts ? [...texts.flatMap((text, index) => [index ? ", " : `${lead} `, code(text)]), "."] : []);

/** @type {(step: Step) => string} */
const solutionName = ({ counts }) =>
  `Solution ${grouped(counts.solutions)}${run.solutions ? ` of ${grouped(run.solutions)}` : ""}`;

/** @type {(item: Item) => Sentence} */
function whereOnBoard({ square, parent }) {
  if (!square || !parent?.picture) return [];
  const [row, column] = square.map((index) => index + run.firstCoordinate);
  return [`Row ${row}, column ${column}.`];
}

/** @type {(node: Item) => Sentence} */
function repetition(node) {
  if (!node.call?.isRepeat) return [];
  const original = items[node.call.original ?? -1];
  const earlier = original ? linkToStep(original.reached, "an earlier call") : "an earlier call";
  const isCycle = pathTo(node).includes(original);
  return ["A repeat: ", earlier, ` had the same arguments${isCycle ? " and has not returned, so this may never end" : ""}.`];
}

/** @type {(node: Item) => Sentence} */
function descent({ parent, call, label, depth }) {
  if (!parent) return ["The search starts here."];
  if (call && run.hasLabels) return ["Down branch ", code(label), ` to depth ${grouped(depth)}.`];
  return [`Down to depth ${grouped(depth)}.`];
}

/** @type {(step: Step) => Story} */
function tellReach(step) {
  const { item, isAnswer } = step;
  if (item.kind === "cut") {
    const reason = item.note ? ["Not entered: ", code(item.note)] : ["This branch is not entered."];
    return { tone: "bad", action: `Cut ${item.label}`, detail: [whereOnBoard(item), reason] };
  }
  if (item.kind === "left-out") return { tone: "warning", action: "Not drawn", detail: [[`Here ${item.note}.`]] };

  const tone = isAnswer ? "good" : "go";
  const found = isAnswer ? [`${solutionName(step)}.`, item.isStop ? " The search stops here." : ""] : [];
  const detail = [whereOnBoard(item), isAnswer ? found : descent(item)];
  if (!item.call) return { tone, action: item.parent ? `Choose ${item.label}` : "Start", detail };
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
  if (branches.length === 0) return [kind === "dead-end" ? "A dead end: there is no branch to try." : "It makes no further call."];
  if (branches.some(isNode)) return [call ? "It has made all its calls." : "Every branch below it has been tried."];
  const cuts = branches.length === 1 ? "its only branch was cut" : `all ${branches.length} branches were cut`;
  return [kind === "dead-end" ? `A dead end: ${cuts}.` : `It makes no further call: ${cuts}.`];
}

/** @type {(step: Step) => Story} */
function tellLeave({ item, isHandedUp }) {
  if (isHandedUp) {
    return { tone: "good", action: "Every open call returns true", detail: [["The search stops at this solution, and tries no other branch."]] };
  }
  const why = whyItTurnsBack(item);
  if (!item.call) {
    const back = item.parent?.parent ? `Back at ${item.parent.label}.` : "Back at the root.";
    return { tone: "back", action: `Undo ${item.label}`, detail: [why, [back]] };
  }
  const { result, signature, leftChanged } = item.call;
  const action = result ? `Return ${result} from ${signature}` : `Return from ${signature}`;
  return { tone: "back", action, detail: [why, leftChanged ? [element("span", "warning", ...listing("Left changed:", leftChanged))] : []] };
}

/** @type {(node?: Item) => Story} `node` is missing if no search ran. */
function tellEnd(node) {
  if (run.failure) return { tone: "bad", action: "The program stopped", detail: [[code(run.failure.cause), "."], [run.failure.path]] };
  if (run.notice) return { tone: "warning", action: "The drawing ends here", detail: [[`The search went on. ${run.notice}.`]] };
  if (!node) return { tone: "warning", action: "Nothing to show", detail: [["No search ran on this input."]] };
  const [exited, stopped] = ["The program exits inside this call.", "The search stopped at this solution."];
  const how = node.isOpen ? exited : node.isStop ? stopped : node.call ? "Every call has returned." : "Every branch has been tried.";
  return { tone: "good", action: "Finished", detail: [[how], [`${run.summary}.`]] };
}

/** @type {(step: Step) => Story} */
function tell(step) {
  if (step.type === "end") return tellEnd(step.node);
  return { reach: tellReach, act: tellAct, leave: tellLeave }[step.type](step);
}

/** @param {Story} story */
function showStory({ tone, action, detail }) {
  document.body.dataset.tone = tone;
  byId("action").textContent = action;
  const sentences = detail.filter((sentence) => sentence.length > 0);
  byId("detail").replaceChildren(...sentences.flatMap((sentence) => [" ", ...sentence]).slice(1));
  byId("event").scrollTop = 0;
}
