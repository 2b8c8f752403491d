// Zooming and panning the trees. The browser's own scrolling does the panning by touch and by wheel.

const [FARTHEST, CLOSEST] = [0.3, 4];
const ZOOM_STEP = 1.3;
const WHEEL_PIXELS = 300; // So much of the wheel doubles the size.
const LEAST_DRAG = 5; // A mouse that moves fewer pixels has clicked.

/** @typedef {ReturnType<typeof makeZoom>} Zoom */
/** @typedef {{clientX: number, clientY: number}} Pointer */

/** @param {TouchList} touches */
function pinchOf({ 0: one, 1: other }) {
  const spread = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
  return { spread, clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 };
}

/** @param {Event} event */
function treeUnder(event) {
  return /** @type {Element} */ (event.target).closest(".tree .scroller");
}

/**
 * @param {HTMLElement} player
 * @param {Picture} picture
 */
function makeZoom(player, picture) {
  const stage = findIn(player, ".picture");
  const trees = () => [...stage.querySelectorAll(".tree .scroller")];
  let zoom = 1;

  /** @param {number} factor Once every tree is whole, it goes no further out. */
  function resize(factor) {
    const isWhole = trees().every((tree) => findIn(tree, ".sheet").offsetWidth <= tree.clientWidth + 1);
    if (factor < 1 && isWhole && zoom <= 1) return;
    const farthest = player.classList.contains("stacked") ? FARTHEST : 1;
    zoom = Math.max(farthest, Math.min(CLOSEST, Math.max(farthest, zoom) * factor));
    player.style.setProperty("--zoom", String(zoom));
    player.classList.toggle("zoomed", zoom > 1);
  }

  /** @param {number} factor */
  function zoomOnFocus(factor) {
    resize(factor);
    picture.follow(false);
  }

  /** @type {(factor: number, tree: Element, pointer: Pointer) => void} */
  function zoomOnPointer(factor, tree, { clientX, clientY }) {
    const sheet = findIn(tree, ".sheet");
    const before = sheet.getBoundingClientRect();
    zoomOnFocus(factor);
    const after = sheet.getBoundingClientRect();
    const growth = after.width / before.width;
    tree.scrollBy(after.x + (clientX - before.x) * growth - clientX, after.y + (clientY - before.y) * growth - clientY);
  }

  // A pinch on a trackpad arrives as the wheel with Ctrl. The wheel alone must go on scrolling a notebook.
  stage.addEventListener("wheel", (event) => {
    const tree = treeUnder(event);
    if (!tree || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    zoomOnPointer(2 ** (-event.deltaY / WHEEL_PIXELS), tree, event);
  }, { passive: false });

  let spread = 0;
  stage.addEventListener("touchstart", ({ touches }) => (spread = touches.length === 2 ? pinchOf(touches).spread : 0), { passive: true });
  stage.addEventListener("touchmove", (event) => {
    const tree = treeUnder(event);
    if (!tree || !spread || event.touches.length !== 2) return;
    if (event.cancelable) event.preventDefault();
    const pinch = pinchOf(event.touches);
    zoomOnPointer(pinch.spread / spread, tree, pinch);
    spread = pinch.spread;
  }, { passive: false });

  let dragged = 0;
  stage.addEventListener("pointerdown", () => (dragged = 0));
  stage.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || event.buttons !== 1) return;
    dragged += Math.hypot(event.movementX, event.movementY);
    treeUnder(event)?.scrollBy(-event.movementX, -event.movementY);
  });
  stage.addEventListener("click", (event) => dragged > LEAST_DRAG && event.stopPropagation());

  const actions = {
    closer: () => zoomOnFocus(ZOOM_STEP),
    farther: () => zoomOnFocus(1 / ZOOM_STEP),
    reset() {
      zoom = 1;
      zoomOnFocus(1);
    },
    /** @type {(right: number, down: number) => void} By so many thirds of a pane. */
    pan(right, down) {
      for (const tree of trees()) tree.scrollBy((right * tree.clientWidth) / 3, (down * tree.clientHeight) / 3);
    },
  };
  findIn(player, "[name=closer]").onclick = actions.closer;
  findIn(player, "[name=farther]").onclick = actions.farther;
  return actions;
}
