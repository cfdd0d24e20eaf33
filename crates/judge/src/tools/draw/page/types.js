// The data that `data.rs` writes, and what `timeline.js` adds to it. Only the type checker reads this file.

/** @typedef {[file: number, line: number]} Place */
/** @typedef {[row: number, column: number]} Square */
/** @typedef {{nodes: number, cuts: number, solutions: number, repeats: number, recalled: number}} Counts */
/** @typedef {{next: string[], count: number}} Waiting The first few items of a loop, and how many there are */

/**
 * @typedef {object} Search Those of one round share their marks.
 * @property {string} colour A class
 * @property {number} [boardRound] Missing if visited cells are not marked
 * @property {number} [graph]
 * @property {number} [graphRound]
 */

/**
 * @typedef {object} OnGraph Where a node stands, or where a cut would have led.
 * @property {number} vertex
 * @property {number} [edge]
 * @property {boolean} [isFirst] Whether it is the first node there in its round
 * @property {boolean} [isRefused] Whether it is cut, or turns back at once from a visited vertex
 * @property {string} [values] For each vertex, with tabs between them
 * @property {string} [valuesAfter] As it returns, if they differ
 */

/**
 * @typedef {object} Run
 * @property {"chess" | "sudoku" | "plain"} look
 * @property {number} longestCell In characters
 * @property {string} [gridName]
 * @property {string} [valuesName]
 * @property {Search[]} searches Those that are drawn
 * @property {number} [searchCount] Of the whole run, if it was counted
 * @property {{name: string, kind: string}} [worklist] What the items wait in, if the search is a loop
 * @property {boolean} [takesTurns] Whether each node is done before its branches begin
 * @property {string} input
 * @property {string} output Of the whole program
 * @property {string[]} [undoWarning]
 * @property {Square} [goal]
 * @property {number} firstCoordinate
 * @property {{name: string, text: string}[]} sources
 * @property {string} [constants] The arguments that never change
 * @property {boolean} [hasLabels] Whether the labels of calls say more than their arguments
 * @property {boolean} [isUnmarked] Whether the program marks no answers
 * @property {number} [solutions] Of the whole run, if it was counted
 * @property {string} summary
 * @property {string} [notice] Why only the start is drawn
 * @property {{cause: string, path: string, place?: Place}} [failure]
 */

/**
 * @typedef {object} Call What is known of one call, or of one item that a loop takes.
 * @property {string} signature
 * @property {string[]} [changes] Since its caller was entered, or in all turns of a loop's item
 * @property {string[]} [leftChanged]
 * @property {string} [result]
 * @property {number[]} [mayLackUndo] Which of `leftChanged` a cut reads
 * @property {Waiting} [waiting] Just after it is taken
 * @property {Waiting} [waitingAfter]
 * @property {boolean} [isRepeat]
 * @property {boolean} [isRecalled]
 * @property {number} [original] The number of the item that it repeats or recalls
 * @property {Place} [entry]
 * @property {Place} [exit]
 */

/**
 * @typedef {object} Item A node, a cut or a mark for what was left out.
 * @property {number} depth
 * @property {boolean} [isNamed] Whether it is a root with a label of its own
 * @property {boolean} [isStop] Whether the search stops at this answer
 * @property {boolean} [isOpen] Whether it never returned
 * @property {Square} [square]
 * @property {boolean} [isFirstOnSquare] In its round
 * @property {OnGraph} [onGraph]
 * @property {Place} [place] Where its parent calls or cuts it
 * @property {string} [picture] Missing if the page had no room for it
 * @property {string} [pictureAfter] As it returns, if that differs
 * @property {number[]} [hidden] The nodes, leaves, cuts and solutions that a mark stands for
 * @property {Call} [call]
 * @property {SVGGElement} element
 * @property {Element | null} outcome The text under it that gives its result
 * @property {string} result That text
 * @property {string} kind `node`, `answer`, `dead-end`, `cut` or `left-out`
 * @property {string} label
 * @property {string} note Why it is cut or returns early, or what was left out
 * @property {Item | null} parent
 * @property {Item[]} branches
 * @property {number} search
 * @property {number} reached The step that first shows it
 * @property {number} [left] The step at which it is done
 */

/**
 * @typedef {object} Step
 * @property {"reach" | "act" | "stuck" | "leave" | "end"} type A call acts when it prints or finds an answer, and a dead end is stuck before it is left
 * @property {Item} item
 * @property {boolean} [isAnswer]
 * @property {string} [printed]
 * @property {Place} [place] Where the call acts
 * @property {Item} [solution] The one that every open call has handed up. One step stands for those returns
 * @property {Item} node Where the search stands afterwards
 * @property {Counts} counts Up to and with this step
 */
