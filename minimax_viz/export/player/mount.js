// Swaps the still picture for the player, and fits it into the page around it.

const [NARROW, LOW] = [620, 440]; // With fewer pixels than these, the text of a whole slide is too small to read.

/** @typedef {(player: HTMLElement, table: Table, controls: Controls) => void} StartGuide */

/**
 * Gives the element that holds this script a shadow root, which keeps our ids and styles apart from the page's.
 * An id would fail to find it in a second view of the same output. Where there is no current script, it is the first
 * that has our key and is still waiting.
 * @type {(key: string) => ShadowRoot | undefined}
 */
function claimHost(key) {
  const hosts = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".minimax-viz-player"));
  const own = /** @type {HTMLElement | null | undefined} */ (document.currentScript?.closest(".minimax-viz-player"));
  const host = own ?? [...hosts].find((each) => !each.shadowRoot && each.dataset.key === key);
  return host && !host.shadowRoot ? host.attachShadow({ mode: "open" }) : undefined;
}

/** @type {(table: Table, startGuide?: StartGuide) => void} */
function mount(table, startGuide) {
  const root = claimHost(table.key);
  if (root) mountIn(root, table, startGuide);
}

/** @type {(key: string, packed: string, startGuide?: StartGuide) => Promise<void>} The table is zlib's, in base64. */
async function mountPacked(key, packed, startGuide) {
  const root = claimHost(key);
  const bytes = new Blob([Uint8Array.from(atob(packed), (character) => character.charCodeAt(0))]);
  const text = bytes.stream().pipeThrough(new DecompressionStream("deflate"));
  if (root) mountIn(root, await new Response(text).json(), startGuide);
}

/** @type {(root: ShadowRoot, table: Table, startGuide?: StartGuide) => void} */
function mountIn(root, table, startGuide) {
  const host = /** @type {HTMLElement} */ (root.host);
  root.innerHTML = `<style>${table.css}</style>${table.html}`;
  const player = findIn(root, ".player");
  followTheme(host, player, table.themes);
  const isOwnPage = "minimaxVizPage" in document.body.dataset;
  player.classList.toggle("own-page", isOwnPage);
  player.style.setProperty("--shape", String(table.width / table.height));
  const picture = makePicture(player, table);
  const controls = makeControls(player, table, picture);
  const explorer = makeExplorer(player, table, controls);
  const tooltip = makeTooltip(player, table, controls, explorer);
  listenToKeys(player, controls, makeZoom(player, picture), explorer, tooltip.unpin);
  shareKeysWithJupyter(host);
  fitScreen(host, player, picture);
  controls.open(table.chapters[0], table.opening);
  if (isOwnPage && parent === window) {
    player.focus(/** @type {FocusOptions} */ ({ preventScroll: true, focusVisible: false }));
  } else if (!isOwnPage && window.frameElement && host.parentNode === document.body) {
    fitFrame(/** @type {HTMLElement} */ (window.frameElement), host);
  }
  startGuide?.(player, table, controls);
}

/**
 * Takes the slide apart on a small screen: one above another if that is narrow, and side by side if it is low.
 * @type {(host: HTMLElement, player: HTMLElement, picture: Picture) => void}
 */
function fitScreen(host, player, picture) {
  function fit() {
    const fillsScreen = player.matches(".own-page, :fullscreen");
    // A frame or a scaled slide does not show how low the screen is, and an editor's tools have no room in the column.
    const mayTurn = parent === window && player.offsetWidth <= innerWidth && !player.querySelector(".tools");
    const isSideways = (fillsScreen || mayTurn) && innerHeight < LOW && innerWidth > innerHeight;
    player.classList.toggle("sideways", isSideways);
    const width = fillsScreen ? innerWidth : player.offsetWidth;
    player.classList.toggle("stacked", isSideways || (width > 0 && width < NARROW));
    // Jupyter's bars take part of the window. A frame may be as tall as what it holds, so its height says nothing.
    const height = parent === window ? host.closest(".jp-WindowedPanel-outer")?.clientHeight : 0.8 * screen.height;
    player.style.setProperty("--screen", height && !fillsScreen ? `${height}px` : "");
    if (!player.querySelector(".picture :focus")) picture.follow(false); // A leaf that is being edited stays in sight.
  }
  fit();
  const fitSoon = () => requestAnimationFrame(fit);
  window.addEventListener("resize", fitSoon);
  new ResizeObserver(fitSoon).observe(findIn(player, ".stage"));
}

/**
 * Makes the iframe around the player as tall as the player. marimo gives it one that is too short.
 * @type {(frame: HTMLElement, host: HTMLElement) => void}
 */
function fitFrame(frame, host) {
  document.body.style.margin = "0";
  const fit = () => (frame.style.height = `${Math.ceil(host.getBoundingClientRect().bottom + scrollY)}px`);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(host);
}
