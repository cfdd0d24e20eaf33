// The page and the drawing, used as a learner would. All the tests share one browser.

import "./tests/stepping.js";
import "./tests/calls.js";
import "./tests/state.js";
import "./tests/loops.js";
import "./tests/boards.js";
import "./tests/graphs.js";
import "./tests/view.js";
import "./tests/cost.js";
import "./tests/phone.js";
import "./tests/drawing.js";
