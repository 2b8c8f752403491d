// The keys, and how they are shared with a deck of slides that holds the player.

const BACK_KEYS = ["ArrowLeft", "ArrowUp", "PageUp"];
const FORWARD_KEYS = ["ArrowRight", "ArrowDown", "PageDown"];

/**
 * Whether a key is meant for the browser, or for the control that has the focus.
 * @param {KeyboardEvent} event
 */
function isNativeKey(event) {
  const { localName, type } = /** @type {HTMLInputElement} */ (event.composedPath()[0]);
  if (event.altKey || event.ctrlKey || event.metaKey || ["text", "textarea"].includes(type)) return true;
  if (localName === "select") return ["ArrowUp", "ArrowDown"].includes(event.key);
  return localName === "button" && event.key === " ";
}

/**
 * Passes a key on to the deck of slides around the player, since a key does not leave an iframe by itself.
 * A deck from another origin, or from a file, hears only reveal.js's message.
 * @param {KeyboardEvent} event
 */
function leaveToDeck(event) {
  const wouldChangeAControl = /** @type {Element} */ (event.composedPath()[0]).matches("input, select");
  if (wouldChangeAControl) event.preventDefault();
  if (parent === window) return;
  if (window.frameElement) window.frameElement.dispatchEvent(new KeyboardEvent("keydown", event));
  else parent.postMessage(JSON.stringify({ method: "triggerKey", args: [event.keyCode] }), "*");
}

/**
 * Whether the player is on a hidden slide. A deck hides the slide that it leaves, but may leave the focus there.
 * @param {HTMLElement} player
 */
function isOnHiddenSlide(player) {
  return Boolean(/** @type {ShadowRoot} */ (player.getRootNode()).host.closest("[hidden], [aria-hidden=true]"));
}

/**
 * After a control is used with the mouse or a finger, the keys belong to the player again.
 * @param {HTMLElement} player
 */
function takeFocusBack(player) {
  let isPointing = false;
  player.addEventListener("pointerdown", () => (isPointing = true));
  player.addEventListener("keydown", () => (isPointing = false));
  for (const [type, selector] of [["click", ".controls button"], ["change", ".controls select"]]) {
    player.addEventListener(type, ({ target }) => {
      if (isPointing && /** @type {Element} */ (target).closest(selector)) player.focus({ preventScroll: true });
    });
  }
}

/** @type {(player: HTMLElement, controls: Controls, zoom: Zoom, explorer: Explorer, unpin: () => boolean) => void} */
function listenToKeys(player, controls, zoom, explorer, unpin) {
  const escape = () => unpin() || explorer.leave();
  const { first, back, play, forward, last, cut, full } = controls.actions;
  /** @type {Record<string, (() => void) | undefined>} */
  const plain = {
    Home: first, End: last, " ": play, c: cut, f: full, Escape: escape, Backspace: escape,
    "+": zoom.closer, "=": zoom.closer, "-": zoom.farther, 0: zoom.reset,
  };
  for (const key of BACK_KEYS) plain[key] = back;
  for (const key of FORWARD_KEYS) plain[key] = forward;
  /** @type {typeof plain} */
  const shifted = {
    ArrowLeft: () => zoom.pan(-1, 0), ArrowRight: () => zoom.pan(1, 0),
    ArrowUp: () => zoom.pan(0, -1), ArrowDown: () => zoom.pan(0, 1),
  };

  /** @param {() => void} action Whether it would step off either end of the open chapter. */
  function stepsOff(action) {
    const { index, isLast } = controls.place();
    return (action === back && index === 0) || (action === forward && isLast);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const action = (event.shiftKey && shifted[key]) || plain[key];
    if (isOnHiddenSlide(player)) /** @type {HTMLElement} */ (event.composedPath()[0]).blur();
    if (!action || isNativeKey(event) || isOnHiddenSlide(player)) return;
    if (stepsOff(action) && !event.repeat && !controls.place().chapter.move && !player.matches(":fullscreen")) {
      leaveToDeck(event);
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    if (stepsOff(action) && event.repeat) return; // A key that is held down stops at the end.
    action();
  }

  if (player.classList.contains("own-page")) document.addEventListener("keydown", press);
  else player.addEventListener("keydown", press);
  takeFocusBack(player);

  // reveal.js says this to a frame whose slide it leaves.
  window.addEventListener("message", ({ data, source }) => {
    if (data !== "slide:stop" || source !== parent) return;
    controls.pause();
    if (document.hasFocus()) parent.focus();
  });
}
