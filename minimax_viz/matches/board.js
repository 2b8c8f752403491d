// Draws the board of a match. It knows no rules: Python sends the picture and the moves.

/**
 * @typedef {object} MoveItem A move to click; or, with a `worth`, one that the search considered.
 * @property {string} label
 * @property {number} [index] What a click sends.
 * @property {string} [worth]
 * @property {string} [sign] What stands on the move's cell if its worth is a word, such as "loses".
 * @property {boolean} [chosen]
 * @property {string} [reply] The opponent's reply that gives the move that worth.
 * @property {Record<"left" | "top" | "width" | "height", number>} [box] Its cell, in percent of the board.
 * @property {number} [above] How many cells above its own also take a click for it, as in Connect Four.
 *
 * @typedef {{value: number | "", label: string}} Choice One line of a menu.
 *
 * @typedef {object} MatchState All that widget.py sends.
 * @property {number} version A click on a board of an older version is ignored.
 * @property {number} played How many plies the game has had.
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
 * @property {boolean} stoppable Whether Python can hear Stop while it thinks.
 * @property {boolean} undo
 * @property {boolean} resumes Whether Undo brings back the game before this one.
 * @property {number | null} why The ply whose reasons are shown, if any are.
 * @property {Choice[]} replies
 * @property {number | null} depth
 * @property {Choice[]} depths
 *
 * @typedef {(item: MoveItem) => void} Play
 */

/** @param {HTMLElement} card */
function moveButtons(card) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (card.querySelectorAll(".move"))];
}

/**
 * The button of a move. The mouse plays as it goes down, since a redraw may take the button away before it comes up.
 * The second half of a double click does not count. A click with no count at all comes from the keyboard.
 * @type {(item: MoveItem, play: Play) => HTMLElement}
 */
function moveButton(item, play) {
  const { label, box } = item;
  const button = make("button", { className: "move", ariaLabel: label, title: label, tabIndex: -1 }, box ? "" : label);
  button.addEventListener("mousedown", (event) => event.button === 0 && event.detail <= 1 && play(item));
  button.addEventListener("click", (event) => event.detail === 0 && play(item));
  return button;
}

/** @type {(card: HTMLElement, state: MatchState, play: Play) => void} */
function drawMoves(card, state, play) {
  const cells = findIn(card, ".cells");
  const list = findIn(card, ".moves");
  cells.replaceChildren();
  list.replaceChildren();
  cells.classList.toggle("marked", Boolean(state.marked));
  for (const item of state.items) {
    const { label, worth, sign, chosen, reply, box, above } = item;
    const className = chosen ? "worth chosen" : "worth";
    if (worth) list.append(make("span", { className }, `${label}: `, make("b", {}, worth), reply ? `, ${reply}` : ""));
    if (worth && !box) continue;
    const element = worth ? make("span", { ariaHidden: "true" }, make("span", { className }, sign ?? worth)) : moveButton(item, play);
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

/** @type {(card: HTMLElement, state: MatchState, play: Play) => void} */
function draw(card, state, play) {
  const drawing = findIn(card, ".drawing");
  if (state.svg) drawing.innerHTML = state.svg;
  else drawing.replaceChildren(make("pre", {}, state.text ?? ""));
  findIn(card, ".board").style.width = state.svg ? `${state.width}px` : "";
  findIn(card, "p b").textContent = state.headline;
  findIn(card, "p span").textContent = state.news;
  findIn(card, ".hint").textContent = state.hint ?? "";
  findIn(card, ".error").textContent = state.error;
  card.classList.toggle("why", state.why !== null);
  card.classList.toggle("thinking", state.thinking);
  findIn(card, "[name=stop]").hidden = !state.stoppable;
  drawMoves(card, state, play);
  findIn(card, ".depth").style.display = state.depths.length ? "" : "none"; // Monte Carlo search has no depth.
  fillMenu(findIn(card, "[name=depth]"), [{ value: "", label: "automatic" }, ...state.depths], state.depth);
  fillMenu(findIn(card, "[name=reply]"), state.replies, state.why);
  findIn(card, "[name=undo]").textContent = state.resumes ? "Undo new game" : "Undo";
  findIn(card, "[name=undo]").setAttribute("aria-disabled", String(!state.undo));
  findIn(card, "[name=why]").setAttribute("aria-disabled", String(state.replies.length === 0));
}
