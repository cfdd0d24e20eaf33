// Helpers for the document. A solution's text enters it as text nodes alone, never as markup.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @returns {HTMLElement}
 */
const code = (text) => element("code", "", text);

/**
 * @param {number} position
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
const linkToStep = (position, ...children) =>
  Object.assign(element("a", "", ...children), { href: `#step=${position}` });

/**
 * @param {number} number
 * @returns {string}
 */
const grouped = (number) => number.toLocaleString("en");

/**
 * Scrolls a panel, and nothing around it, to one of its children if that is out of sight.
 * @param {HTMLElement} panel
 * @param {HTMLElement} child
 */
function reveal(panel, child) {
  const top = child.offsetTop - panel.scrollTop;
  if (top >= 0 && top + child.offsetHeight <= panel.clientHeight) return;
  panel.scrollTop = child.offsetTop - Math.max(panel.clientHeight - child.offsetHeight, 0) / 2;
}
