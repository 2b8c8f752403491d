// The board of a match. It knows no rules: it draws what Python sends, and sends back what was clicked.

/**
 * @typedef {object} MoveItem A move to click; or, with a `worth`, one that the search considered.
 * @property {string} label
 * @property {number} [index] What a click sends.
 * @property {string} [worth]
 * @property {boolean} [chosen]
 * @property {string} [reply] What holds it to that worth.
 * @property {Record<"left" | "top" | "width" | "height", number>} [box] Its cell, in percent of the board.
 * @property {number} [above] How many cells above that one a click on it counts too.
 *
 * @typedef {{value: number | "", label: string}} Choice One line of a menu.
 *
 * @typedef {object} MatchState All that board_state.py and widget.py send.
 * @property {number} version A click on a board of an older version is ignored.
 * @property {string} [svg]
 * @property {number} [width]
 * @property {string} [text] The position, if it has no `svg`.
 * @property {MoveItem[]} items
 * @property {boolean} [marked] Whether each legal move has a dot.
 * @property {string} headline
 * @property {string} news
 * @property {string} [hint]
 * @property {string} error
 * @property {boolean} thinking
 * @property {boolean} undo
 * @property {number | null} why The ply whose reasons are shown, if any are.
 * @property {Choice[]} replies
 * @property {number | null} depth
 * @property {Choice[]} depths
 *
 * @typedef {{fixed: {css: string, html: string, themes: Palettes, still: string}, state: MatchState, player: string}} Traits
 *
 * @typedef {object} Model The part of anywidget's model that is used here.
 * @property {<Name extends keyof Traits>(name: Name) => Traits[Name]} get
 * @property {(event: string, listener: () => void) => void} on
 * @property {(message: object) => void} send
 *
 * @typedef {(action: string, value?: number | string | null) => void} Send
 * @typedef {{x: number, y: number}} Point
 */

/** @type {Record<string, Point>} */
const DIRECTIONS = {
  ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: -1 }, ArrowDown: { x: 0, y: 1 },
};

/** @type {(element: Element) => Point} */
function middle(element) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** @param {HTMLElement} card */
function moveButtons(card) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (card.querySelectorAll(".move"))];
}

/**
 * The nearest of some buttons to a point; or the nearest in one direction from it, where straying aside costs double.
 * @type {(buttons: HTMLElement[], from: Point, direction?: Point) => HTMLElement | undefined}
 */
function nearest(buttons, from, direction) {
  /** @param {HTMLElement} button */
  function cost(button) {
    const to = middle(button);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (!direction) return Math.hypot(dx, dy);
    const ahead = dx * direction.x + dy * direction.y;
    const aside = Math.abs(dx * direction.y + dy * direction.x);
    return ahead > 2 ? ahead + 2 * aside : Infinity;
  }
  const reachable = buttons.filter((button) => cost(button) < Infinity);
  return reachable.sort((one, other) => cost(one) - cost(other)).at(0);
}

/** @type {(card: HTMLElement, state: MatchState, send: Send) => void} */
function drawMoves(card, state, send) {
  const cells = findIn(card, ".cells");
  const list = findIn(card, ".moves");
  cells.replaceChildren();
  list.replaceChildren();
  cells.classList.toggle("marked", Boolean(state.marked));
  for (const { index, label, worth, chosen, reply, box, above } of state.items) {
    const className = chosen ? "worth chosen" : "worth";
    if (worth) list.append(make("span", { className }, `${label}: `, make("b", {}, worth), reply ? `, ${reply}` : ""));
    if (worth && !box) continue;
    const onclick = () => send("move", index);
    const element = worth
      ? make("span", { ariaHidden: "true" }, make("span", { className }, worth))
      : make("button", { className: "move", ariaLabel: label, title: label, tabIndex: -1, onclick }, box ? "" : label);
    for (const [side, percent] of Object.entries(box ?? {})) element.style.setProperty(side, `${percent}%`);
    element.style.setProperty("--above", String(above ?? 0));
    (box ? cells : list).append(element);
  }
  card.querySelector(".move")?.setAttribute("tabindex", "0");
}

/** @type {(menu: HTMLSelectElement, choices: Choice[], chosen: number | null) => void} */
function fillMenu(menu, choices, chosen) {
  menu.replaceChildren(...choices.map(({ value, label }) => make("option", { value: String(value) }, label)));
  menu.value = String(chosen ?? "");
}

/** @type {(card: HTMLElement, state: MatchState, send: Send) => void} */
function draw(card, state, send) {
  const drawing = findIn(card, ".drawing");
  if (state.svg) drawing.innerHTML = state.svg;
  else drawing.replaceChildren(make("pre", {}, state.text ?? ""));
  findIn(card, ".board").style.width = state.svg ? `${state.width}px` : "";
  findIn(card, "p b").textContent = state.headline;
  findIn(card, "p span").textContent = state.news;
  findIn(card, ".hint").textContent = state.hint ?? "";
  findIn(card, ".error").textContent = state.error;
  card.classList.toggle("why", state.why !== null);
  card.classList.toggle("busy", state.thinking);
  drawMoves(card, state, send);
  fillMenu(findIn(card, "[name=depth]"), [{ value: "", label: "automatic" }, ...state.depths], state.depth);
  fillMenu(findIn(card, "[name=reply]"), state.replies, state.why);
  findIn(card, "[name=undo]").setAttribute("aria-disabled", String(!state.undo));
  findIn(card, "[name=why]").setAttribute("aria-disabled", String(state.replies.length === 0));
}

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
    if (event.key === "u") actions.undo();
    else if (event.key === "w" && state().why === null) actions.why();
    else if (event.key === "w") actions.back();
    else if (event.key in DIRECTIONS) moveFocus(DIRECTIONS[event.key]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/** @param {{model: Model, el: HTMLElement}} widget */
function render({ model, el }) {
  const { css, html, themes, still } = model.get("fixed");
  const host = make("div", {});
  const player = make("div", {});
  player.style.marginTop = "8px";
  el.append(make("style", {}, `.${still} { display: none; }`), host, player);
  const root = host.attachShadow({ mode: "open" });
  root.innerHTML = `<style>${css}</style>${html}`;
  const card = findIn(root, ".match");
  const state = () => model.get("state");
  /** @type {Point | undefined} */
  let lastMove;

  /** @type {Send} */
  function send(action, value) {
    if (card.classList.contains("busy")) return;
    card.classList.add("busy");
    model.send({ action, value, version: state().version });
  }

  // Redrawing removes the button that had the focus, so pass the focus on to the move nearest to it.
  function refresh() {
    const focused = /** @type {HTMLElement | null} */ (root.activeElement);
    if (focused?.matches(".move")) lastMove = middle(focused);
    draw(card, state(), send);
    if (!focused || (focused !== card && focused.offsetParent)) return;
    const next = lastMove && nearest(moveButtons(card), lastMove);
    (next ?? card).focus({ preventScroll: true });
  }

  // marimo puts a widget in a shadow root, where the player's script cannot find itself. So it runs in the page first.
  function showPlayer() {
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
