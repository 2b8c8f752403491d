// Swaps the still picture for the player, and fits it into the page around it.

/** @typedef {(player: HTMLElement, table: Table, controls: Controls) => void} StartGuide */

/**
 * The element that holds this script. An id would fail in a second view of the same output.
 * Where there is no current script, it is the first that has our key and is still waiting.
 * @type {(key: string) => HTMLElement | undefined}
 */
function findHost(key) {
  const hosts = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".minimax-viz-player"));
  const own = /** @type {HTMLElement | null | undefined} */ (document.currentScript?.closest(".minimax-viz-player"));
  return own ?? [...hosts].find((host) => !host.shadowRoot && host.dataset.key === key);
}

/** @type {(table: Table, startGuide?: StartGuide) => void} */
function mount(table, startGuide) {
  const host = findHost(table.key);
  if (!host || host.shadowRoot) return;
  // A shadow root keeps our ids and styles from the page, and the page's from us.
  const root = host.attachShadow({ mode: "open" });
  root.innerHTML = `<style>${table.css}</style>${table.html}`;
  const player = findIn(root, ".player");
  followTheme(host, player, table.themes);
  const controls = makeControls(player, table, makePicture(findIn(root, ".picture"), table));
  watchNodes(findIn(root, ".stage"), table, controls);
  shareKeysWithJupyter(host);
  if ("minimaxVizPage" in document.body.dataset) {
    player.style.setProperty("--widest", "none");
    player.focus(/** @type {FocusOptions} */ ({ preventScroll: true, focusVisible: false }));
  } else if (window.frameElement && host.parentNode === document.body) {
    fitFrame(/** @type {HTMLElement} */ (window.frameElement), host);
  }
  startGuide?.(player, table, controls);
}

/**
 * marimo gives the player a frame of its own, which is too short for it.
 * @type {(frame: HTMLElement, host: HTMLElement) => void}
 */
function fitFrame(frame, host) {
  document.body.style.margin = "0";
  const fit = () => (frame.style.height = `${Math.ceil(host.getBoundingClientRect().bottom + scrollY)}px`);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(host);
}
