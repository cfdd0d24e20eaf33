// Pan and zoom.

class Camera {
  static MARGIN = 48;
  static MAX_FIT = 1.6;
  static MAX_SCALE = 6;
  /** Below this scale, labels are hard to read. */
  static READABLE = 0.6;
  /** A pointer that moves fewer pixels than this is a click. */
  static DRAG = 4;

  x = 0;
  y = 0;
  scale = 1;
  /** Whether the latest press of the pointer was a drag. */
  dragged = false;

  /**
   * @param {Element} view
   * @param {SVGGElement} scene
   */
  constructor(view, scene) {
    this.view = view;
    this.scene = scene;
    this.bounds = scene.getBBox();
    view.addEventListener("wheel", (event) => this.onWheel(/** @type {WheelEvent} */ (event)), { passive: false });
    view.addEventListener("pointerdown", (event) => this.onPress(/** @type {PointerEvent} */ (event)));
  }

  /** @param {WheelEvent} event */
  onWheel(event) {
    event.preventDefault();
    const { left, top } = this.view.getBoundingClientRect();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    this.zoom(Math.exp(-pixels / 500), event.clientX - left, event.clientY - top);
  }

  /** @param {PointerEvent} press */
  onPress(press) {
    if (press.button !== 0 || !press.isPrimary) return;
    this.dragged = false;
    let previous = press;
    const released = new AbortController();
    /** @param {PointerEvent} event */
    const drag = (event) => {
      const [right, down] = [event.clientX - previous.clientX, event.clientY - previous.clientY];
      if (!event.isPrimary || (!this.dragged && Math.hypot(right, down) < Camera.DRAG)) return;
      this.dragged = true;
      this.pan(right, down);
      previous = event;
    };
    addEventListener("pointermove", drag, { signal: released.signal });
    for (const end of ["pointerup", "pointercancel"]) {
      addEventListener(end, () => released.abort(), { signal: released.signal });
    }
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.x += right;
    this.y += down;
    this.scene.setAttribute("transform", `translate(${this.x} ${this.y}) scale(${this.scale})`);
  }

  /**
   * Zooms about a point of the view, by default its middle.
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   */
  zoom(factor, x = this.view.clientWidth / 2, y = this.view.clientHeight / 2) {
    const scale = Math.min(Math.max(this.scale * factor, this.fittingScale() / 2), Camera.MAX_SCALE);
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.x - x) * growth, (this.y - y) * growth);
  }

  /** @returns {number} */
  fittingScale() {
    const width = Math.max(this.view.clientWidth - 2 * Camera.MARGIN, 1);
    const height = Math.max(this.view.clientHeight - 2 * Camera.MARGIN, 1);
    return Math.min(width / this.bounds.width, height / this.bounds.height, Camera.MAX_FIT);
  }

  /**
   * Centres the tree, or starts at its top if it is too tall.
   * @param {number} scale
   */
  fit(scale = this.fittingScale()) {
    this.scale = scale;
    this.x = (this.view.clientWidth - this.bounds.width * scale) / 2;
    this.y = Math.max((this.view.clientHeight - this.bounds.height * scale) / 2, Camera.MARGIN);
    this.pan(0, 0);
  }

  /** Shows the whole tree if its labels stay readable. */
  start() {
    this.fit(this.fittingScale() < Camera.READABLE ? 1 : this.fittingScale());
  }

  /**
   * Brings an item into sight if it is not.
   * @param {SVGGElement} element
   */
  follow(element) {
    const { e: left, f: top } = element.transform.baseVal[0].matrix;
    this.x = this.originShowing(left, this.x, this.bounds.width, this.view.clientWidth);
    this.y = this.originShowing(top, this.y, this.bounds.height, this.view.clientHeight);
    this.pan(0, 0);
  }

  /**
   * Along one axis: centres a point that is out of sight, as far as the tree fills the view.
   * @param {number} point In the scene
   * @param {number} origin Where the scene starts in the view
   * @param {number} sceneSize
   * @param {number} viewSize
   * @returns {number} The new origin.
   */
  originShowing(point, origin, sceneSize, viewSize) {
    const shownAt = origin + point * this.scale;
    if (shownAt >= Camera.MARGIN / 2 && shownAt <= viewSize - Camera.MARGIN) return origin;
    const centring = viewSize / 2 - point * this.scale;
    return Math.min(Math.max(centring, viewSize - Camera.MARGIN - sceneSize * this.scale), Camera.MARGIN);
  }
}
