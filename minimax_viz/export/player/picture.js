// The picture. Python has painted every mark; this only places them.

const PANE_HEADING = 45; // About so many pixels go to the words over a pane.

/** @typedef {ReturnType<typeof makePicture>} Picture */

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
  const keyframes = stops.map(({ transform, distance }) => ({ transform, offset: (arrival * distance) / (length || 1) }));
  return [...keyframes, { ...keyframes[keyframes.length - 1], offset: 1 }];
}

/** @param {Chapter} chapter Gives the most pixels that the panes of any step take, one above another. */
function tallestStack({ steps, panes }) {
  let tallest = 0;
  for (const { regions } of steps) {
    let height = 0;
    for (const { pane, heading } of regions) height += legibleHeight(panes[pane]) + (heading ? PANE_HEADING : 0);
    tallest = Math.max(tallest, height);
  }
  return tallest;
}

/**
 * @param {HTMLElement} player
 * @param {Table} table
 */
function makePicture(player, table) {
  const picture = findIn(player, ".picture");
  /** @type {Chapter[]} The chapters whose marks are loaded. An editor gives the table new ones at each change. */
  let loaded = [];
  /** @type {Placement[]} */
  let placements = [];
  /** @type {Heading[]} */
  let headings = [];
  /** The canvas for whatever is in no pane, such as the heading. */
  const slide = makeCanvas([0, 0, table.width, table.height], table.layers);
  const heading = make("p", { className: "heading" });
  /** @type {Pane[]} One for each region of the step. */
  let panes = [];
  let panesKey = "";
  /** @type {Map<number, Element[]>} The elements of each placement that is on the screen. */
  const shown = new Map();
  /** @type {Element[]} The values that are on their way up. */
  let flights = [];
  /** @type {number[]} The placements that are toggled, from the step at `index`, while values are on their way. */
  let toggledForMotion = [];
  let chapter = table.chapters[0];
  let index = -1;
  /** @type {Region[]} */
  let regions = [];

  /** @type {(x: number, y: number) => Canvas[]} */
  function canvasesAt(x, y) {
    const found = panes.flatMap((pane) => pane.canvases).filter((canvas) => canvas.holds(x, y));
    return found.length > 0 ? found : [slide];
  }

  /** @type {(parent: Element, placement: Placement) => Element} */
  function place(parent, { mark, x, y, node }) {
    const use = document.createElementNS(SVG, "use");
    use.setAttribute("href", `#m${mark}`);
    use.setAttribute("x", String(x));
    use.setAttribute("y", String(y));
    if (node !== undefined) use.dataset.node = String(node);
    return parent.appendChild(use);
  }

  /** @param {Iterable<number>} ids The placements to take off the screen if they are on it, and otherwise to add. */
  function toggle(ids) {
    for (const id of ids) {
      const [elements, placement] = [shown.get(id), placements[id]];
      if (elements) {
        for (const element of elements) element.remove();
        shown.delete(id);
      } else {
        const canvases = canvasesAt(placement.x, placement.y);
        shown.set(id, canvases.map((canvas) => place(canvas.layers[placement.layer], placement)));
      }
    }
  }

  /** @param {Step} step Sets up this step's panes, moves the marks into them, and says whether the panes are new. */
  function arrangeFor(step) {
    regions = step.regions;
    const plans = regions.map((region) => chapter.panes[region.pane]);
    const isNew = JSON.stringify(plans) !== panesKey;
    if (isNew) {
      const ids = [...shown.keys()];
      toggle(ids);
      panesKey = JSON.stringify(plans);
      panes = plans.map((plan) => makePane(plan, table));
      picture.replaceChildren(heading, slide.svg, ...panes.map((pane) => pane.element));
      toggle(ids);
    }
    for (const each of [heading, findIn(player, ":scope > .heading")]) writeHeading(each, headings[step.heading]);
    regions.forEach((region, at) => writeHeading(panes[at].heading, headings[region.heading ?? -1]));
    return isNew;
  }

  /** @param {boolean} smoothly */
  function follow(smoothly) {
    regions.forEach((region, at) => panes[at].follow(region.focus, smoothly));
  }

  /** @param {number} wanted The index of a step. */
  function placeMarksOf(wanted) {
    for (const flight of flights.splice(0)) flight.remove();
    /** The placements that are toggled an odd number of times on the way. */
    const changed = new Set(toggledForMotion);
    for (let at = Math.min(index, wanted) + 1; at <= Math.max(index, wanted); at++) {
      for (const id of chapter.steps[at].toggle) {
        if (changed.has(id)) changed.delete(id);
        else changed.add(id);
      }
    }
    toggle(changed);
    [index, toggledForMotion] = [wanted, []];
  }

  /** @type {(glide: Glide, duration: number) => Element} */
  function fly(glide, duration) {
    const { leaving, arriving, route, turn } = glide;
    const flight = addGroup(canvasesAt(...route[0])[0].svg);
    flight.classList.add("flight");
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration, easing: "ease-in-out", fill: "both" };
    const looks = [{ marks: leaving, opacity: [1, 1, 0, 0] }, { marks: arriving, opacity: [0, 0, 1, 1] }];
    for (const { marks, opacity } of looks) {
      const token = addGroup(flight);
      for (const packed of marks) place(token, unpackPlacement(packed));
      token.animate({ opacity, offset: [0, turn, turn, 1] }, timing);
    }
    flight.animate(keyframesAlong(glide), timing).onfinish = () => {
      if (flights.includes(flight)) placeMarksOf(index + 1);
    };
    return flight;
  }

  /**
   * Given a motion, the values travel first, and the step itself appears when they arrive.
   * @type {(wanted: number, motion?: Motion, duration?: number) => void}
   */
  function show(wanted, motion, duration = 0) {
    const isNew = arrangeFor(chapter.steps[wanted]);
    picture.classList.toggle("under-way", wanted > 0 || Boolean(chapter.move));
    placeMarksOf(motion ? wanted - 1 : wanted);
    if (motion) {
      toggledForMotion = motion.toggle;
      toggle(toggledForMotion);
      flights = motion.glides.map((each) => fly(each, duration));
    }
    follow(!isNew);
  }

  /** @param {Chapter} wanted The chapter to change to. The picture is emptied first. */
  function open(wanted) {
    placeMarksOf(-1);
    chapter = wanted;
    if (loaded === table.chapters) return;
    loaded = table.chapters;
    findIn(player, "defs").innerHTML = loaded.map((each) => each.svg).join("");
    placements = loaded.flatMap((each) => each.placements).map(unpackPlacement);
    headings = loaded.flatMap((each) => each.headings);
    player.style.setProperty("--stack", `${tallestStack(loaded[0])}px`);
  }

  return { show, open, follow };
}
