// The editor: a player with tools above it, and the tree's text below. Python makes each change, and searches again.

/**
 * @typedef {object} EditorState All that widget.py sends.
 * @property {number} version It makes every answer a change of state.
 * @property {Table} table
 * @property {Record<string, NodeFacts>} nodes By id.
 * @property {string} selected
 * @property {string} algorithm
 * @property {Record<string, string>} algorithms The title of each.
 * @property {string} text
 * @property {string} news
 * @property {string} warning What may have been misread in a text.
 * @property {string} error Why the last change was refused.
 * @property {boolean} undo
 *
 * @typedef {object} Change One that the user has asked for.
 * @property {string} action
 * @property {string} [value]
 * @property {HTMLInputElement} [field] The field of the leaf whose value it is.
 */

const HINT = "Click a leaf and type its value, or click any node to change what is below it.";
const RESHAPING = ["add", "remove", "left", "right", "text", "undo"];
/** @type {Record<string, string | undefined>} */
const SHIFTED = { ArrowDown: "add", ArrowUp: "remove", ArrowLeft: "left", ArrowRight: "right" };

/** @type {(model: Model<EditorState>, player: HTMLElement, table: Table, controls: Controls) => void} */
function startEditor(model, player, table, controls) {
  const parts = make("template", { innerHTML: model.get("fixed").html }).content;
  const [tools, asText] = [findIn(parts, ".tools"), findIn(parts, ".as-text")];
  player.prepend(tools);
  player.append(asText);
  /** @type {HTMLSelectElement} */
  const menu = findIn(tools, "select");
  /** @type {HTMLTextAreaElement} */
  const text = findIn(asText, "textarea");
  /** @param {string} name */
  const button = (name) => findIn(player, `:is(.tools, .as-text) button[name=${name}]`);
  const state = () => model.get("state");
  const tellPython = connect(model, (isSilent) => player.classList.toggle("silent", isSilent));
  const handles = makeHandles(player, controls, select, enterValue);
  /** @type {Change[]} The first has been sent. The others wait, since its answer may give the selected node a new id. */
  const waiting = [];
  let selected = "";

  /** @param {string} id */
  function select(id) {
    selected = id in state().nodes ? id : "";
    const { name = "", left = false, right = false } = state().nodes[selected] ?? {};
    findIn(tools, ".selection").textContent = name;
    const possible = { left, right, remove: selected !== "", undo: state().undo };
    for (const [action, isPossible] of Object.entries(possible)) button(action).ariaDisabled = String(!isPossible);
    handles.mark(selected);
  }

  function sendFirst() {
    player.classList.toggle("busy", waiting.length > 0);
    for (const { action, value, field } of waiting.slice(0, 1)) tellPython({ action, value, node: field?.name ?? selected });
  }

  /** @param {Change} change */
  function ask(change) {
    waiting.push(change);
    if (waiting.length === 1) sendFirst();
  }

  /** @param {HTMLInputElement} field */
  function enterValue(field) {
    const isAsked = waiting.some((change) => change.field === field && change.value === field.value);
    if (field.value.trim() === "") handles.empty(field);
    else if (!isAsked) ask({ action: "value", value: field.value, field });
  }

  /** @param {Change} [change] Shows the tree after a change, which may have been made in another view. */
  function showTree(change) {
    const { nodes, algorithms, algorithm } = state();
    const isReshaped = !change || RESHAPING.includes(change.action);
    if (change?.field && change.field.value === change.value) handles.empty(change.field);
    if (isReshaped) selected = state().selected;
    handles.show(nodes, selected, isReshaped, () => {
      const scrolled = player.querySelector(".tree .scroller")?.scrollLeft;
      table.chapters = state().table.chapters;
      controls.open(table.chapters[0], state().table.opening);
      if (change) player.querySelector(".tree .scroller")?.scrollTo({ left: scrolled, behavior: "instant" });
    });
    select(selected);
    menu.replaceChildren(...Object.entries(algorithms).map(([value, title]) => make("option", { value }, title)));
    menu.value = algorithm;
    text.value = state().text;
    text.ariaInvalid = null;
  }

  function showAnswer() {
    const change = waiting.shift();
    const { news, error, warning } = state();
    const isAboutText = change?.action === "text";
    if (!error || !change) showTree(change);
    else if (isAboutText) text.ariaInvalid = "true";
    else if (change.field) change.field.ariaInvalid = "true";
    else menu.value = state().algorithm;
    const refusal = change && !isAboutText ? error : "";
    const className = refusal ? "news error" : news ? "news" : "news hint";
    Object.assign(findIn(tools, ".news"), { className, textContent: refusal || news || HINT });
    findIn(asText, "p").textContent = isAboutText && error ? error : warning;
    sendFirst();
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const target = /** @type {Element} */ (event.target);
    if (target === text || isTypedIn(target)) return;
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    const action = isUndo ? "undo" : event.shiftKey && target.matches(".handle") && SHIFTED[event.key];
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    ask({ action });
  }

  for (const action of ["add", "remove", "left", "right", "swap", "undo"]) button(action).onclick = () => ask({ action });
  button("copy").onclick = () => {
    text.select();
    navigator.clipboard?.writeText(text.value).catch(() => {}); // Where that is forbidden, Ctrl+C still copies it.
  };
  menu.onchange = () => ask({ action: "algorithm", value: menu.value });
  text.onchange = () => ask({ action: "text", value: text.value });
  text.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || state().text.includes("\n")) return;
    event.preventDefault();
    player.focus({ preventScroll: true }); // In a text of one line, Enter means that it is finished.
  };
  player.addEventListener("keydown", press, { capture: true });
  model.on("change:state", showAnswer);
  showAnswer();
}

/** @param {{model: Model<EditorState>, el: HTMLElement}} widget */
function render({ model, el }) {
  const { table } = model.get("state");
  const root = takeOverFromStill(model, el).attachShadow({ mode: "open" });
  mountIn(root, { ...table, css: table.css + model.get("fixed").css }, (...parts) => startEditor(model, ...parts));
}

export default { render };
