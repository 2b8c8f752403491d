// A handle on each node of the picture: a field to type in for a leaf, and a button for any other node.

/**
 * @typedef {object} NodeFacts What widget.py tells of a node.
 * @property {string} name
 * @property {string | null} value A leaf's value. It is the placeholder of a field, which holds only what is typed.
 * @property {boolean} left Whether it has a sibling to its left.
 * @property {boolean} right
 *
 * @typedef {HTMLInputElement | HTMLButtonElement} Handle
 * @typedef {Record<string, string | undefined>} NewIds The id that a change gave to each node that it left.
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
 * A handle goes with its node from tree to tree, so what is being typed in one outlives the answer to another change.
 * The `name` of a handle is its node's id, and the `title` of a field says why its text was refused.
 * @param {HTMLElement} player
 * @param {Controls} controls
 * @param {(id: string) => void} onSelect
 * @param {(field: HTMLInputElement) => void} onEntry It is called when typing in a field is finished or given up.
 */
function makeHandles(player, controls, onSelect, onEntry) {
  /** @type {Handle[]} In the order of the nodes. */
  let handles = [];
  /** While the picture is replaced, a field loses the focus although its user has not finished. */
  let isReplacing = false;
  /** @param {string} id */
  const handleOf = (id) => handles.find((handle) => handle.name === id);

  /** @param {KeyboardEvent} event Until something is typed, the arrows go from node to node. */
  function press(event) {
    const handle = /** @type {Handle} */ (event.target);
    const movesCaret = isTypedIn(handle) && ["ArrowLeft", "ArrowRight"].includes(event.key);
    const isPlain = !(event.shiftKey || event.altKey || event.ctrlKey || event.metaKey);
    if (event.key in DIRECTIONS && isPlain && !movesCaret) {
      const shown = handles.filter((each) => !each.hidden);
      nearest(shown, middle(handle), DIRECTIONS[event.key])?.focus();
    } else if (event.key === "Escape" && !isTypedIn(handle)) {
      player.focus({ preventScroll: true });
    } else if (handle instanceof HTMLInputElement && ["Enter", "Escape"].includes(event.key)) {
      if (event.key === "Escape") handle.value = "";
      onEntry(handle);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {boolean} isLeaf */
  function newHandle(isLeaf) {
    const handle = isLeaf ? make("input", { type: "text", autocomplete: "off", enterKeyHint: "done" }) : make("button", {});
    handle.className = "handle";
    handle.onkeydown = press;
    handle.onfocus = () => onSelect(handle.name);
    handle.onclick = () => handle.focus(); // Safari gives a button no focus by itself.
    handle.oninput = () => handle.style.setProperty("--letters", String(handle.value.length));
    handle.onblur = () => {
      if (handle instanceof HTMLInputElement && !isReplacing) onEntry(handle);
    };
    return handle;
  }

  /** Lays each handle over its node, or hides it if this step does not draw that node. */
  function place() {
    const sheet = player.querySelector(".tree .sheet");
    const boxes = sheet ? nodeBoxes(sheet, controls.place().chapter) : new Map();
    for (const handle of handles) {
      handle.hidden = !boxes.has(handle.name);
      if (sheet && !handle.hidden) layOver(handle, boxes.get(handle.name), sheet);
      if (sheet && handle.parentNode !== sheet) sheet.append(handle);
    }
  }

  /**
   * Changes to a new tree, which `draw` puts in the picture. If a handle had the focus, the selected one gets it.
   * @type {(nodes: Record<string, NodeFacts>, newIds: NewIds, selected: string, draw: () => void) => void}
   */
  function show(nodes, newIds, selected, draw) {
    const hadFocus = handles.some((handle) => handle.matches(":focus"));
    const kept = new Map(handles.map((handle) => [newIds[handle.name], handle]));
    isReplacing = true;
    for (const handle of handles) handle.remove();
    handles = Object.entries(nodes).map(([id, { name, value }]) => {
      const [old, isLeaf] = [kept.get(id), value !== null];
      const handle = old?.matches(isLeaf ? "input" : "button") ? old : newHandle(isLeaf);
      const tabIndex = isLeaf || id === "" ? 0 : -1; // Tab goes to the root, and then from leaf to leaf.
      return Object.assign(handle, { name: id, ariaLabel: name, placeholder: value ?? "", tabIndex });
    });
    draw();
    if (hadFocus) (handleOf(selected) ?? player).focus({ preventScroll: true });
    isReplacing = false;
  }

  /** @param {string} selected */
  function mark(selected) {
    for (const handle of handles) handle.classList.toggle("selected", handle.name === selected);
  }

  player.addEventListener("step", place);
  new ResizeObserver(place).observe(player); // A mark has no box until the widget is in the page.
  return { show, mark, handleOf };
}
