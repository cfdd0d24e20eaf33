// Which part of the tree is in view, and how large.

class Camera {
  static MARGIN = 28;
  static MAX_FIT = 1.4;
  static MAX_SCALE = 6;
  /** Below this scale, labels are hard to read. */
  static READABLE = 0.7;
  /** The scale at which a large tree is first seen. */
  static OPENING = 0.85;
  /** Below this scale, a node is a speck, so a ring marks the current one. */
  static FAR = 0.4;
  /** About the distance between two levels. */
  static LEVEL = 60;

  x = 0;
  y = 0;
  scale = 1;
  /** The middle of the current item, in the scene. */
  subject = { x: 0, y: 0 };

  /**
   * @param {Element} view
   * @param {SVGGElement} scene
   * @param {Element} ring
   */
  constructor(view, scene, ring) {
    this.view = view;
    this.scene = scene;
    this.ring = ring;
    this.bounds = scene.getBBox();
    this.culling = new Culling(scene);
  }

  /** @returns {number} From afar the levels stay apart, or a wide tree would shrink to a line. */
  get scaleDown() {
    const least = this.fittingScale() < Camera.FAR / 4 ? Camera.READABLE : Camera.FAR;
    return Math.max(this.scale, Math.min(this.room.height / this.bounds.height, least));
  }

  /** @returns {{width: number, height: number}} */
  get room() {
    const [width, height] = [this.view.clientWidth, this.view.clientHeight].map((size) => Math.max(size - 2 * Camera.MARGIN, 1));
    return { width, height };
  }

  /** @returns {{x: number, y: number}} Where the current item is in the view. */
  get subjectInView() {
    return { x: this.x + this.subject.x * this.scale, y: this.y + this.subject.y * this.scaleDown };
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.x += right;
    this.y += down;
    const { x, y, scale, scaleDown, view, subjectInView } = this;
    const seen = { left: -x / scale, top: -y / scaleDown, right: (view.clientWidth - x) / scale, bottom: (view.clientHeight - y) / scaleDown };
    const transform = `translate(${x} ${y}) scale(${scale} ${scaleDown})`;
    if (transform !== this.scene.getAttribute("transform")) this.scene.setAttribute("transform", transform);
    this.ring.setAttribute("transform", `translate(${subjectInView.x} ${subjectInView.y})`);
    view.classList.toggle("far", scale < Camera.FAR);
    this.culling.show(seen, scale);
  }

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} point The point of the view that stays where it is
   */
  zoomAbout(factor, point) {
    const [across, down] = [this.scale, this.scaleDown];
    this.scale = Math.min(Math.max(this.scale * factor, this.fittingScale() / 2), Camera.MAX_SCALE);
    this.pan((this.x - point.x) * (this.scale / across - 1), (this.y - point.y) * (this.scaleDown / down - 1));
  }

  /**
   * Zooms about the current item, and fetches it if it is out of sight.
   * @param {number} factor
   */
  zoom(factor) {
    const { x, y } = this.subjectInView;
    this.zoomAbout(factor, { x, y });
    if (x < 0 || y < 0 || x > this.view.clientWidth || y > this.view.clientHeight) this.keepInSight(0);
  }

  /** @returns {number} */
  fittingScale() {
    return Math.min(this.room.width / this.bounds.width, this.room.height / this.bounds.height, Camera.MAX_FIT);
  }

  /**
   * Centres the tree, or starts at its top if it is too tall.
   * @param {number} scale
   */
  fit(scale = this.fittingScale()) {
    this.scale = scale;
    this.x = (this.view.clientWidth - this.bounds.width * scale) / 2;
    this.y = Math.max((this.view.clientHeight - this.bounds.height * this.scaleDown) / 2, Camera.MARGIN);
    this.pan(0, 0);
  }

  /** Shows the whole tree if its labels stay readable, or else its first branches. */
  start() {
    if (this.fittingScale() >= Camera.READABLE) return this.fit();
    this.fit(Camera.OPENING);
    this.pan(Math.max(Camera.MARGIN - this.x, 0), 0);
  }

  /** Puts the current item in the middle, large enough to read. */
  locate() {
    this.scale = Math.max(this.scale, 1);
    const { x, y } = this.subjectInView;
    this.pan(this.view.clientWidth / 2 - x, this.view.clientHeight / 2 - y);
  }

  /** @param {SVGGElement} element The item that is now the current one */
  follow(element) {
    const { e: x, f: top } = element.transform.baseVal[0].matrix;
    const { width, height } = /** @type {SVGRectElement} */ (element.querySelector("rect")).getBBox();
    this.subject = { x, y: top + height / 2 };
    this.keepInSight(width / 2);
  }

  /** @param {number} reach How far the current item reaches to each side */
  keepInSight(reach) {
    const { scale, scaleDown, subject, bounds, view } = this;
    this.x = originShowing(subject.x * scale, reach * scale, this.x, bounds.width * scale, view.clientWidth);
    this.y = originShowing(subject.y * scaleDown, Camera.LEVEL * scaleDown, this.y, bounds.height * scaleDown, view.clientHeight);
    this.pan(0, 0);
  }
}

/**
 * Along one axis, in pixels: centres a point that is out of sight, as far as the tree fills the view.
 * @param {number} point From the start of the scene
 * @param {number} reach What should show on each side of it, where the tree has that much
 * @param {number} origin Where the scene starts in the view
 * @param {number} sceneSize
 * @param {number} viewSize
 * @returns {number} The new origin.
 */
function originShowing(point, reach, origin, sceneSize, viewSize) {
  const [from, to] = [Math.max(point - reach, 0), Math.min(point + reach, sceneSize)];
  if (origin + from >= Camera.MARGIN / 2 && origin + to <= viewSize - Camera.MARGIN / 2) return origin;
  const limits = [Camera.MARGIN, viewSize - Camera.MARGIN - sceneSize];
  return Math.min(Math.max(viewSize / 2 - point, Math.min(...limits)), Math.max(...limits));
}
