// The picture. Python has painted every mark; this only places them.

const SVG = "http://www.w3.org/2000/svg";
const NARROW = 620; // In a player with fewer pixels than this, the pseudocode gives its room to the tree.

/** @typedef {ReturnType<typeof makePicture>} Picture */

/** @param {SVGElement} parent */
function addGroup(parent) {
  return parent.appendChild(document.createElementNS(SVG, "g"));
}

/**
 * The keyframes that move something along a route at an even speed, and leave it at the end.
 * @param {Glide} glide
 */
function keyframesAlong({ route, arrival }) {
  let [[lastX, lastY]] = route;
  let length = 0;
  const stops = route.map(([x, y]) => {
    length += Math.hypot(x - lastX, y - lastY);
    [lastX, lastY] = [x, y];
    return { transform: `translate(${x}px, ${y}px)`, distance: length };
  });
  const keyframes = stops.map(({ transform, distance }) => ({ transform, offset: (arrival * distance) / length }));
  return [...keyframes, { ...keyframes[keyframes.length - 1], offset: 1 }];
}

/**
 * @param {SVGSVGElement} svg
 * @param {Table} table
 */
function makePicture(svg, table) {
  svg.innerHTML = `<defs>${table.svg}</defs>`;
  const placements = table.placements.map(unpackPlacement);
  const topLayer = placements.reduce((top, placement) => Math.max(top, placement.layer), 0);
  const layers = Array.from({ length: topLayer + 1 }, () => addGroup(svg));
  /** @type {Map<number, Element>} The element of each placement that is on the screen. */
  const shown = new Map();
  /** @type {Element[]} The values that are on their way up. */
  let flights = [];
  /** @type {number[]} The placements in which the picture behind them differs from the step at `index`. */
  let toggledForMotion = [];
  let index = -1;

  /** @type {(parent: Element, placement: Placement) => Element} */
  function place(parent, { mark, x, y, node }) {
    const use = document.createElementNS(SVG, "use");
    use.setAttribute("href", `#m${mark}`);
    use.setAttribute("x", String(x - table.origin));
    use.setAttribute("y", String(y - table.origin));
    if (node !== undefined) use.dataset.node = String(node);
    return parent.appendChild(use);
  }

  /** @param {Iterable<number>} ids The placements to take off the screen if they are on it, and otherwise to add. */
  function toggle(ids) {
    for (const id of ids) {
      const element = shown.get(id);
      if (element) {
        element.remove();
        shown.delete(id);
      } else {
        shown.set(id, place(layers[placements[id].layer], placements[id]));
      }
    }
  }

  /** @param {number} wanted The index of a step. */
  function show(wanted) {
    for (const flight of flights.splice(0)) flight.remove();
    /** The placements that are toggled an odd number of times on the way. */
    const changed = new Set(toggledForMotion);
    for (let at = Math.min(index, wanted) + 1; at <= Math.max(index, wanted); at++) {
      for (const id of table.steps[at].toggle) {
        if (changed.has(id)) changed.delete(id);
        else changed.add(id);
      }
    }
    toggle(changed);
    [index, toggledForMotion] = [wanted, []];
  }

  /** @type {(glide: Glide, duration: number) => Element} */
  function fly(glide, duration) {
    const { leaving, arriving } = glide;
    const flight = addGroup(svg);
    flight.classList.add("flight");
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration, easing: "ease-in-out", fill: "both" };
    const looks = [{ marks: leaving, opacity: [1, 1, 0, 0] }, { marks: arriving, opacity: [0, 0, 1, 1] }];
    for (const { marks, opacity } of looks) {
      const token = addGroup(flight);
      for (const packed of marks) place(token, unpackPlacement(packed));
      token.animate({ opacity, offset: [0, 0.5, 0.5, 1] }, timing);
    }
    flight.animate(keyframesAlong(glide), timing).onfinish = () => {
      if (flights.includes(flight)) show(index + 1);
    };
    return flight;
  }

  /**
   * The values travel first; the step itself appears when they arrive.
   * @type {(wanted: number, motion: Motion, duration: number) => void}
   */
  function glide(wanted, motion, duration) {
    show(wanted - 1);
    toggledForMotion = motion.toggle;
    toggle(toggledForMotion);
    flights = motion.glides.map((each) => fly(each, duration));
  }

  /** @param {number} width */
  const cropTo = (width) => svg.setAttribute("viewBox", `0 0 ${width} ${table.height}`);
  new ResizeObserver(([{ contentRect }]) => {
    requestAnimationFrame(() => cropTo(contentRect.width < NARROW ? table.treeRight : table.width));
  }).observe(/** @type {Element} */ (svg.parentNode));
  cropTo(table.width);

  return { show, glide };
}
