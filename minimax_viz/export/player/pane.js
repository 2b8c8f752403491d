// A pane is a window on one box of the picture. It scrolls when the box is too large for it.

const SVG = "http://www.w3.org/2000/svg";
const LEGIBLE = 10.5; // On a small screen, no text starts out with fewer pixels than this.
const BARELY_LEGIBLE = 7.5; // But it may shrink to this on a low screen, to show what the caption speaks of.
const LOW_SCREEN = 760;
const WIDEST_GUTTER = 0.4; // Row labels stay in sight only while they take less than this share of a pane.
const MARGIN = 6; // So many pixels stay in sight around what is followed.
const FADE = 12; // So many pixels at a pane's right edge may be too faint to read.

/** @typedef {ReturnType<typeof makeCanvas>} Canvas */
/** @typedef {ReturnType<typeof makePane>} Pane */

/** @param {SVGElement} parent */
function addGroup(parent) {
  return parent.appendChild(document.createElementNS(SVG, "g"));
}

/** @type {(element: HTMLElement, heading?: Heading) => void} */
function writeHeading(element, [title, notes] = ["", ""]) {
  element.hidden = !title && !notes;
  element.replaceChildren(make("b", {}, title), notes);
}

function prefersCalm() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * An SVG element that shows one box of the picture, with a group for each layer.
 * @param {Box} box
 * @param {number} layerCount
 */
function makeCanvas([left, top, right, bottom], layerCount) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);
  svg.setAttribute("aria-hidden", "true");
  const layers = Array.from({ length: layerCount }, () => addGroup(svg));
  /** @type {(x: number, y: number) => boolean} */
  const holds = (x, y) => left <= x && x <= right && top <= y && y <= bottom;
  return { svg, layers, holds };
}

/**
 * Where to scroll to along one axis, to show the first stretch and each of the others that still fits.
 * That is nowhere new if they are in sight, and otherwise their middle.
 * @type {(stretches: number[][], scrolled: number, room: number) => number}
 */
function scrollToShow([[from, to], ...others], scrolled, room) {
  for (const [start, end] of others) {
    const [wideFrom, wideTo] = [Math.min(from, start), Math.max(to, end)];
    if (wideTo - wideFrom <= room) [from, to] = [wideFrom, wideTo];
  }
  return scrolled <= from && to <= scrolled + room ? scrolled : (from + to - room) / 2;
}

/** @param {PanePlan} plan Gives the height of its box, in pixels, when its text is just legible. */
function legibleHeight({ box: [, top, , bottom], font }) {
  return ((bottom - top) * LEGIBLE) / font;
}

/**
 * @param {PanePlan} plan
 * @param {Table} table
 */
function makePane({ kind, box, gutter, font }, table) {
  const [left, top, right, bottom] = box;
  const [width, height] = [right - left, bottom - top];
  const body = makeCanvas(box, table.layers);
  const rowLabels = makeCanvas([left, top, left + gutter, bottom], table.layers);
  const canvases = gutter ? [body, rowLabels] : [body];
  rowLabels.svg.classList.add("gutter");
  const sheet = make("div", { className: "sheet" }, ...canvases.map((canvas) => canvas.svg));
  const scroller = make("div", { className: "scroller", tabIndex: -1 }, sheet);
  const heading = make("p", { className: "heading" });
  const element = make("div", { className: `pane ${kind}` }, heading, scroller);
  const measures = {
    left: left / table.width, top: top / table.height, width: width / table.width, height: height / table.height,
    gutter: gutter / width, legible: `${(width * LEGIBLE) / font}px`,
  };
  for (const [name, measure] of Object.entries(measures)) element.style.setProperty(`--${name}`, String(measure));

  function fadeEdge() {
    scroller.classList.toggle("runs-on", scroller.scrollLeft + scroller.clientWidth < scroller.scrollWidth - 2);
  }
  scroller.addEventListener("scroll", fadeEdge);

  let largestScale = Infinity;
  let screenSize = "";

  /**
   * Makes a sheet that is too tall smaller: until all of it fits, or if it cannot, its two most important boxes.
   * It stays so until the screen changes, or the picture would pulse from step to step.
   * @param {Box[]} focus
   */
  function shrinkToShow([first, second = first]) {
    const sizeNow = `${element.offsetWidth} by ${innerHeight}`;
    if (sizeNow !== screenSize) {
      [screenSize, largestScale] = [sizeNow, Infinity];
      element.style.removeProperty("--largest");
    }
    const room = scroller.clientHeight - 1;
    if (kind === "code" || sheet.offsetHeight <= room + 2) return;
    const smallest = (innerHeight < LOW_SCREEN ? BARELY_LEGIBLE : LEGIBLE) / font;
    const focusHeight = Math.max(first[3], second[3]) - Math.min(first[1], second[1]);
    const wanted = room / height >= smallest ? room / height : Math.min(LEGIBLE / font, (room - 2 * MARGIN) / focusHeight);
    largestScale = Math.min(largestScale, Math.max(smallest, wanted));
    element.style.setProperty("--largest", `${largestScale * width}px`);
  }

  /**
   * Scrolls until some boxes are in sight, clear of the row labels. Without any, it goes to the start.
   * @type {(focus: Box[] | undefined, smoothly: boolean) => void}
   */
  function follow(focus, smoothly) {
    focus ??= [[left, top, left, top]];
    shrinkToShow(focus);
    const scale = sheet.offsetWidth / width;
    const hasGutter = gutter * scale < WIDEST_GUTTER * scroller.clientWidth;
    element.classList.toggle("pinned", hasGutter && sheet.offsetWidth > scroller.clientWidth + 1);
    const covered = hasGutter ? gutter * scale : 0;
    const down = focus.map(([, y0, , y1]) => [(y0 - top) * scale - MARGIN, (y1 - top) * scale + MARGIN]);
    const scrollTop = scrollToShow(down, scroller.scrollTop, scroller.clientHeight);
    const inReach = focus.filter((_, at) => down[at][1] >= scrollTop && down[at][0] <= scrollTop + scroller.clientHeight);
    const across = inReach.map(([x0, , x1]) => [(x0 - left) * scale - MARGIN, (x1 - left) * scale + MARGIN]);
    scroller.scrollTo({
      left: scrollToShow(across, scroller.scrollLeft + covered, scroller.clientWidth - covered - FADE) - covered,
      top: scrollTop,
      behavior: smoothly && !prefersCalm() ? "smooth" : "instant",
    });
    fadeEdge();
  }

  return { element, heading, canvases, follow };
}
