// Moves the camera by wheel, drag and pinch.

class Gestures {
  /** A pointer that moves fewer pixels than this is a click. */
  static DRAG = 4;

  /** @type {Map<number, {x: number, y: number}>} The pressed pointers, at their places in the view. */
  pointers = new Map();
  /** Whether the latest press was a drag or a pinch, and so no click. */
  dragged = false;

  /**
   * @param {HTMLElement} view
   * @param {Camera} camera
   */
  constructor(view, camera) {
    this.view = view;
    this.camera = camera;
    view.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
    view.addEventListener("pointerdown", (event) => this.onPress(event));
    addEventListener("pointermove", (event) => this.onMove(event));
    addEventListener("pointerup", (event) => this.pointers.delete(event.pointerId));
    addEventListener("pointercancel", (event) => this.pointers.delete(event.pointerId));
  }

  /**
   * @param {MouseEvent} event
   * @returns {{x: number, y: number}}
   */
  place(event) {
    const { left, top } = this.view.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {WheelEvent} event */
  onWheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
    this.camera.zoomAbout(Math.exp(-pixels / (event.ctrlKey ? 150 : 500)), this.place(event));
  }

  /** @param {PointerEvent} event */
  onPress(event) {
    if (event.button !== 0) return;
    this.pointers.set(event.pointerId, this.place(event));
    this.dragged = this.pointers.size > 1;
  }

  /** @param {PointerEvent} event */
  onMove(event) {
    const [from, to] = [this.pointers.get(event.pointerId), this.place(event)];
    /** @type {(a: {x: number, y: number}, b: {x: number, y: number}) => number} */
    const distance = (a, b) => Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1);
    if (!from || (!this.dragged && distance(from, to) < Gestures.DRAG)) return;
    this.dragged = true;
    this.pointers.set(event.pointerId, to);

    const other = [...this.pointers.values()].find((place) => place !== to);
    if (other) this.camera.zoomAbout(distance(to, other) / distance(from, other), { x: (from.x + other.x) / 2, y: (from.y + other.y) / 2 });
    this.camera.pan((to.x - from.x) / this.pointers.size, (to.y - from.y) / this.pointers.size);
  }
}
