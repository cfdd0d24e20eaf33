// A browser lays out and paints every element of an SVG again when one changes. So a large tree
// shows only the items near the view, and from afar only one of those that fall on the same spot.

/** @typedef {{left: number, top: number, right: number, bottom: number}} Area A part of the scene */

class Culling {
  /** A tree with fewer items than this is shown whole. */
  static LARGE = 200;
  /** Items closer than this many pixels fall on the same spot. */
  static SPOT = 5;
  /** Items are put in groups of this many, which the browser can skip whole. */
  static GROUP = 64;

  /** @type {Area & {scale: number}} What is ready to be seen. */
  ready = { left: 0, top: 0, right: 0, bottom: 0, scale: 0 };

  /** @param {SVGGElement} scene */
  constructor(scene) {
    const elements = /** @type {SVGGElement[]} */ ([...scene.querySelectorAll(".item")]);
    const entries = (elements.length < Culling.LARGE ? [] : elements).map((element) => {
      const [box, { e: x, f: y }] = [element.getBBox(), element.transform.baseVal[0].matrix];
      const [left, top] = [x + box.x, y + box.y];
      // A cut never hides a node.
      const row = `${y} ${element.classList.contains("cut")}`;
      return { element, x, row, left, top, right: left + box.width, bottom: top + box.height, isHidden: false };
    });
    this.groups = Array.from({ length: Math.ceil(entries.length / Culling.GROUP) }, (_, index) => {
      const members = entries.slice(index * Culling.GROUP, (index + 1) * Culling.GROUP);
      // Not a `g`, which Chromium lays out even when it is hidden.
      const element = scene.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
      element.append(...members.map((member) => member.element));
      return { element, members };
    });
  }

  /**
   * @param {Area} seen
   * @param {number} scale
   */
  show(seen, scale) {
    const old = this.ready;
    if (scale === old.scale && seen.left >= old.left && seen.right <= old.right && seen.top >= old.top && seen.bottom <= old.bottom) return;
    const [across, down] = [(seen.right - seen.left) / 4, (seen.bottom - seen.top) / 4];
    const ready = { left: seen.left - across, right: seen.right + across, top: seen.top - down, bottom: seen.bottom + down, scale };
    /** @type {Map<string, number>} For each row, the latest spot that is taken. */
    const taken = new Map();
    for (const { element, members } of this.groups) {
      for (const entry of members) {
        const spot = Math.floor((entry.x * scale) / Culling.SPOT);
        const isNear = entry.right > ready.left && entry.left < ready.right && entry.bottom > ready.top && entry.top < ready.bottom;
        const isHidden = !isNear || (taken.get(entry.row) === spot && !entry.element.classList.contains("fruitful"));
        if (!isHidden) taken.set(entry.row, spot);
        if (isHidden !== entry.isHidden) entry.isHidden = entry.element.classList.toggle("culled", isHidden);
      }
      element.classList.toggle("culled", members.every((entry) => entry.isHidden));
    }
    this.ready = ready;
  }
}
