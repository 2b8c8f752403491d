// Going from button to button with the arrow keys, by where they lie on the screen.

/** @typedef {{x: number, y: number}} Point */

/** @type {Record<string, Point>} */
const DIRECTIONS = {
  ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 },
};

/** @type {(element: Element) => Point} */
function middle(element) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * The nearest of some buttons to a point; or the nearest in one direction from it, where straying aside costs double.
 * @type {(buttons: HTMLElement[], from: Point, direction?: Point) => HTMLElement | undefined}
 */
function nearest(buttons, from, direction) {
  /** @param {HTMLElement} button */
  function cost(button) {
    const to = middle(button);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (!direction) return Math.hypot(dx, dy);
    const ahead = dx * direction.x + dy * direction.y;
    const aside = Math.abs(dx * direction.y + dy * direction.x);
    return ahead > 2 ? ahead + 2 * aside : Infinity;
  }
  const reachable = buttons.filter((button) => cost(button) < Infinity);
  return reachable.sort((one, other) => cost(one) - cost(other)).at(0);
}
