// A match in a notebook: it sends Python what was clicked, and shows what comes back.

/** @typedef {(action: string, value?: number | "" | null) => void} Send */

/** @type {(card: HTMLElement, root: ShadowRoot, state: () => MatchState, send: Send) => void} */
function listen(card, root, state, send) {
  const actions = {
    why() {
      const latest = state().replies.at(-1);
      if (latest) send("why", latest.value);
    },
    back: () => send("why", null),
    undo() {
      if (state().undo) send("undo");
    },
    new: () => send("new"),
    stop: () => send("stop"),
  };
  for (const [name, action] of Object.entries(actions)) findIn(card, `[name=${name}]`).onclick = action;
  for (const [name, action] of Object.entries({ depth: "depth", reply: "why" })) {
    /** @type {HTMLSelectElement} */
    const menu = findIn(card, `[name=${name}]`);
    menu.onchange = () => send(action, Number(menu.value));
  }

  /** @param {Point} direction */
  function moveFocus(direction) {
    const buttons = moveButtons(card);
    const from = buttons.find((button) => button === root.activeElement);
    const to = from ? nearest(buttons, middle(from), direction) : buttons.at(0);
    to?.focus();
  }

  card.addEventListener("keydown", (event) => {
    if (event.target instanceof HTMLSelectElement || event.altKey || event.ctrlKey || event.metaKey) return;
    const letter = event.key.toLowerCase();
    if (letter === "u") actions.undo();
    else if (letter === "w" && state().why === null) actions.why();
    else if (letter === "w") actions.back();
    else if (event.key === "Escape" && state().thinking) actions.stop();
    else if (event.key in DIRECTIONS) moveFocus(DIRECTIONS[event.key]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/** @param {{model: Model<MatchState>, el: HTMLElement}} widget */
function render({ model, el }) {
  const { css, html, themes } = model.get("fixed");
  const host = takeOverFromStill(model, el);
  const player = el.appendChild(make("div", {}));
  player.style.marginTop = "8px";
  const root = host.attachShadow({ mode: "open" });
  root.innerHTML = `<style>${css}</style>${html}`;
  const card = findIn(root, ".match");
  const state = () => model.get("state");
  /** @type {Point | undefined} */
  let lastMove;

  /** @type {string | undefined} The move that has been sent, while its result is awaited. */
  let awaited;
  /** @type {{label: string, played: number} | undefined} A move that was clicked before the one before it showed. */
  let early;
  const tellPython = connect(model, (isSilent) => card.classList.toggle("silent", isSilent));

  /** @type {Send} */
  function send(action, value) {
    if (action === "stop") return tellPython({ action });
    if (card.matches(".busy, .thinking")) return;
    card.classList.add("busy");
    tellPython({ action, value, version: state().version });
  }

  /** @type {Play} */
  function play({ index, label }) {
    if (!card.matches(".busy")) {
      awaited = label;
      send("move", index);
    } else if (awaited !== undefined && awaited !== label) {
      early = { label, played: state().played + 1 };
    }
  }

  /** A move that came early counts if it is part of the same turn, as the second stone of Connect6 is. */
  function playEarlyMove() {
    const item = state().items.find(({ label }) => label === early?.label && state().played === early.played);
    early = undefined;
    if (item) play(item);
  }

  // Redrawing removes the button that had the focus, so pass the focus on to the move nearest to it.
  function refresh() {
    const focused = /** @type {HTMLElement | null} */ (root.activeElement);
    if (focused?.matches(".move")) lastMove = middle(focused);
    awaited = undefined;
    card.classList.remove("busy");
    draw(card, state(), play);
    playEarlyMove();
    if (!focused || (focused !== card && focused.offsetParent)) return;
    const next = lastMove && nearest(moveButtons(card), lastMove);
    (next ?? card).focus({ preventScroll: true });
  }

  // marimo puts a widget in a shadow root, where the player's script cannot find itself. So it runs in the page first.
  function showPlayer() {
    card.classList.toggle("explained", model.get("player") !== "");
    const holder = make("div", {}, document.createRange().createContextualFragment(model.get("player")));
    player.replaceChildren(document.body.appendChild(holder));
  }

  followTheme(host, card, themes);
  shareKeysWithJupyter(host);
  listen(card, root, state, send);
  model.on("change:state", refresh);
  model.on("change:player", showPlayer);
  refresh();
  showPlayer();
}

export default { render };
