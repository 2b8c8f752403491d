// A pane is a window on one box of the picture. It scrolls when the box is too large for it.

const SVG = "http://www.w3.org/2000/svg";
const LEGIBLE = 10.5; // On a small screen, no text starts out with fewer pixels than this.
const WIDEST_GUTTER = 0.4; // Row labels stay in sight only while they take less than this share of a pane.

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
 * Where to scroll to along one axis: nowhere new if a stretch is in sight, and otherwise to its middle.
 * @type {(from: number, to: number, scrolled: number, room: number) => number}
 */
function scrollToShow(from, to, scrolled, room) {
  return scrolled <= from && to <= scrolled + room ? scrolled : (from + to - room) / 2;
}

/**
 * @param {PanePlan} plan
 * @param {Table} table
 */
function makePane({ kind, box, gutter, font }, table) {
  const [left, top, right, bottom] = box;
  const width = right - left;
  const body = makeCanvas(box, table.layers);
  const rowLabels = makeCanvas([left, top, left + gutter, bottom], table.layers);
  const canvases = gutter ? [body, rowLabels] : [body];
  rowLabels.svg.classList.add("gutter");
  const sheet = make("div", { className: "sheet" }, ...canvases.map((canvas) => canvas.svg));
  const scroller = make("div", { className: "scroller", tabIndex: -1 }, sheet);
  const heading = make("p", { className: "heading" });
  const element = make("div", { className: `pane ${kind}` }, heading, scroller);
  const measures = {
    left: left / table.width, top: top / table.height, width: width / table.width, height: (bottom - top) / table.height,
    gutter: gutter / width, legible: `${(width * LEGIBLE) / font}px`,
  };
  for (const [name, measure] of Object.entries(measures)) element.style.setProperty(`--${name}`, String(measure));

  function fadeEdge() {
    scroller.classList.toggle("runs-on", scroller.scrollLeft + scroller.clientWidth < scroller.scrollWidth - 2);
  }
  scroller.addEventListener("scroll", fadeEdge);

  /**
   * Scrolls until a box is in sight, clear of the row labels. Without one, it goes to the start.
   * @type {(focus: Box | undefined, smoothly: boolean) => void}
   */
  function follow([x0, y0, x1, y1] = [left, top, left, top], smoothly) {
    const scale = sheet.offsetWidth / width;
    const hasGutter = gutter * scale < WIDEST_GUTTER * scroller.clientWidth;
    element.classList.toggle("pinned", hasGutter && sheet.offsetWidth > scroller.clientWidth + 1);
    const covered = hasGutter ? gutter * scale : 0;
    const [from, to] = [x0, x1].map((x) => (x - left) * scale - covered);
    scroller.scrollTo({
      left: scrollToShow(from, to, scroller.scrollLeft, scroller.clientWidth - covered),
      top: scrollToShow((y0 - top) * scale, (y1 - top) * scale, scroller.scrollTop, scroller.clientHeight),
      behavior: smoothly && !prefersCalm() ? "smooth" : "instant",
    });
    fadeEdge();
  }

  return { element, heading, canvases, follow };
}
