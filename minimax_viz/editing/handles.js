// A handle on each node of the picture: a field to type in for a leaf, and a button for any other node.

/**
 * @typedef {object} NodeFacts What widget.py tells of a node.
 * @property {string} name
 * @property {string | null} value A leaf's value. It is the placeholder of a field, which holds only what is typed.
 * @property {boolean} left Whether it has a sibling to its left.
 * @property {boolean} right
 *
 * @typedef {HTMLInputElement | HTMLButtonElement} Handle
 */

/**
 * The box round each node that a sheet shows, by its id, in the units of the picture.
 * @type {(sheet: Element, chapter: Chapter) => Map<string, Box>}
 */
function nodeBoxes(sheet, chapter) {
  const boxes = new Map();
  for (const mark of /** @type {NodeListOf<SVGUseElement>} */ (sheet.querySelectorAll("svg:first-child [data-node]"))) {
    const { id } = unpackTooltip(chapter.tooltips[Number(mark.dataset.node)]);
    const { x, y, width, height } = mark.getBBox();
    const [left, top, right, bottom] = boxes.get(id) ?? [x, y, x, y];
    boxes.set(id, [Math.min(left, x), Math.min(top, y), Math.max(right, x + width), Math.max(bottom, y + height)]);
  }
  return boxes;
}

/** @type {(handle: Handle, box: Box, sheet: Element) => void} In percent of the sheet, so it follows the zoom. */
function layOver(handle, [left, top, right, bottom], sheet) {
  const { x, y, width, height } = /** @type {SVGSVGElement} */ (findIn(sheet, "svg")).viewBox.baseVal;
  handle.style.left = `${(100 * ((left + right) / 2 - x)) / width}%`;
  handle.style.top = `${(100 * ((top + bottom) / 2 - y)) / height}%`;
  handle.style.setProperty("--across", String((100 * (right - left)) / width));
  handle.style.setProperty("--down", String((100 * (bottom - top)) / width));
}

/** @param {Element} handle Whether it holds text that is not yet part of the tree. */
function isTypedIn(handle) {
  return handle instanceof HTMLInputElement && handle.value !== "";
}

/**
 * A handle lasts as long as the tree keeps its shape, so what is being typed in one outlives the answer to another.
 * @param {HTMLElement} player
 * @param {Controls} controls
 * @param {(id: string) => void} onSelect
 * @param {(field: HTMLInputElement) => void} onEntry It is called when typing in a field is finished.
 */
function makeHandles(player, controls, onSelect, onEntry) {
  /** @type {Map<string, Handle>} */
  const handles = new Map();
  /** @type {Record<string, NodeFacts>} */
  let nodes = {};
  /** @type {Handle | undefined} The handle that had the focus, while the picture is being replaced. */
  let displaced;
  const shown = () => [...handles.values()].filter((handle) => handle.isConnected);

  /** @param {HTMLInputElement} field */
  function empty(field) {
    field.value = "";
    field.ariaInvalid = null;
  }

  /** @param {KeyboardEvent} event Until something is typed, the arrows go from node to node. */
  function press(event) {
    const handle = /** @type {Handle} */ (event.target);
    if (event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    const movesCaret = isTypedIn(handle) && ["ArrowLeft", "ArrowRight"].includes(event.key);
    if (event.key in DIRECTIONS && !movesCaret) nearest(shown(), middle(handle), DIRECTIONS[event.key])?.focus();
    else if (handle instanceof HTMLInputElement && event.key === "Enter") onEntry(handle);
    else if (handle instanceof HTMLInputElement && event.key === "Escape" && isTypedIn(handle)) empty(handle);
    else if (event.key === "Escape") player.focus({ preventScroll: true });
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @type {(id: string, isLeaf: boolean) => Handle} Tab goes to the root, and then from leaf to leaf. */
  function newHandle(id, isLeaf) {
    const common = { className: "handle", name: id, onkeydown: press, onfocus: () => onSelect(id) };
    if (!isLeaf) {
      const button = make("button", { ...common, tabIndex: id ? -1 : 0 });
      button.onclick = () => button.focus(); // Safari gives a button no focus by itself.
      return button;
    }
    const field = make("input", { ...common, type: "text", autocomplete: "off", enterKeyHint: "done" });
    field.oninput = () => field.style.setProperty("--letters", String(field.value.length));
    field.onblur = () => displaced || onEntry(field);
    return field;
  }

  /** Gives each node that is drawn at this step its handle. */
  function place() {
    const sheet = player.querySelector(".tree .sheet");
    const boxes = sheet ? nodeBoxes(sheet, controls.place().chapter) : new Map();
    for (const [id, { name, value }] of Object.entries(nodes)) {
      const handle = handles.get(id) ?? newHandle(id, value !== null);
      handles.set(id, handle);
      handle.ariaLabel = name;
      if (handle instanceof HTMLInputElement) handle.placeholder = value ?? "";
      handle.hidden = !boxes.has(id);
      if (!sheet || handle.hidden) continue;
      layOver(handle, boxes.get(id), sheet);
      if (handle.parentNode !== sheet) sheet.append(handle);
    }
  }

  /**
   * Changes to a new tree, which `draw` puts in the picture. The focus stays on its handle, or goes to the selected one.
   * @type {(fresh: Record<string, NodeFacts>, selected: string, isReshaped: boolean, draw: () => void) => void}
   */
  function show(fresh, selected, isReshaped, draw) {
    displaced = shown().find((handle) => handle.matches(":focus"));
    if (isReshaped) {
      for (const handle of handles.values()) handle.remove();
      handles.clear();
    }
    nodes = fresh;
    draw();
    if (displaced) (handles.get(isReshaped ? selected : displaced.name) ?? player).focus({ preventScroll: true });
    displaced = undefined;
  }

  /** @param {string} selected */
  function mark(selected) {
    for (const [id, handle] of handles) handle.classList.toggle("selected", id === selected);
  }

  player.addEventListener("step", place);
  new ResizeObserver(place).observe(player); // A mark has no box until the widget is in the page.
  return { show, mark, empty };
}
