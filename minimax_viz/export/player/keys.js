// The keys, and how they are shared with a deck of slides that holds the player.

const BACK_KEYS = ["ArrowLeft", "ArrowUp", "PageUp"];
const FORWARD_KEYS = ["ArrowRight", "ArrowDown", "PageDown"];
const OPENING_KEYS = [" ", "Enter", "F4"];

/**
 * Whether a key is meant for the browser, or for the control that has the focus.
 * @param {KeyboardEvent} event
 */
function isNativeKey(event) {
  const { localName, type, dataset } = /** @type {HTMLInputElement} */ (event.composedPath()[0]);
  if (event.altKey || event.ctrlKey || event.metaKey || ["text", "textarea"].includes(type)) return true;
  if (event.key === " ") return localName === "button" || (localName === "select" && dataset.openedBy !== "pointer");
  return localName === "select" && !dataset.openedBy && ["ArrowUp", "ArrowDown"].includes(event.key);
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
 * Notes how each menu was opened. No event tells that one has closed, but the page hears no keys until it has.
 * @param {HTMLElement} player
 */
function watchMenus(player) {
  /** @param {Event} event */
  const notesOf = ({ target }) => /** @type {Element} */ (target).closest("select")?.dataset ?? {};
  player.addEventListener("pointerdown", (event) => (notesOf(event).openedBy = "pointer"));
  player.addEventListener("keydown", (event) => {
    if (event.altKey || OPENING_KEYS.includes(event.key)) notesOf(event).openedBy ??= "key";
  });
  player.addEventListener("focusout", (event) => delete notesOf(event).openedBy);
}

/**
 * After a button is used with the mouse or a finger, the keys belong to the player again.
 * A pane must not keep the focus either, since a later step may take the pane away.
 * @param {HTMLElement} player
 */
function takeFocusBack(player) {
  player.addEventListener("click", ({ target, detail: clicks }) => {
    if (clicks > 0 && /** @type {Element} */ (target).closest(".controls button")) player.focus({ preventScroll: true });
  });
  player.addEventListener("focusin", ({ target }) => {
    if (/** @type {Element} */ (target).matches(".scroller")) player.focus({ preventScroll: true });
  });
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
    const target = /** @type {HTMLElement} */ (event.composedPath()[0]);
    if (isOnHiddenSlide(player)) target.blur();
    if (!action || isNativeKey(event) || isOnHiddenSlide(player)) return;
    if (target.matches("select")) player.focus({ preventScroll: true }); // Or Firefox would change the choice too.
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
  watchMenus(player);

  // reveal.js says this to a frame whose slide it leaves.
  window.addEventListener("message", ({ data, source }) => {
    if (data !== "slide:stop" || source !== parent) return;
    controls.pause();
    if (document.hasFocus()) parent.focus();
  });
}
