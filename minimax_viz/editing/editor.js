// The editor: a player with tools above it, and the tree's text below. Python makes each change, and searches again.

/**
 * @typedef {object} EditorState All that widget.py sends.
 * @property {number} version It makes every answer a change of state.
 * @property {Table} table
 * @property {Record<string, NodeFacts>} nodes By id.
 * @property {NewIds} newIds
 * @property {string} selected The node to select, if the last change took away the one that was.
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
 * @property {string} node The one that was selected or typed in.
 * @property {string} [value]
 * @property {HTMLInputElement | HTMLTextAreaElement} [field] Where the value was typed.
 */

const HINT = "Click a leaf and type its value, or click any node to change what is below it.";
const ABOUT_A_NODE = ["value", "add", "remove", "left", "right"];
const STARTS_A_NUMBER = /^[-+.(\d]$/;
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
  /** @type {Change[]} The first has been sent. The others wait, since its answer may give their nodes new ids. */
  let waiting = [];
  let selected = "";
  /** @type {string | undefined} A leaf that has just been added. It takes whatever number is typed next. */
  let newLeaf;
  /** Why the last change was refused, if it was not typed. */
  let refusal = "";

  /** @param {string} id Selects a node; or if it is not drawn, the nearest above it that is. */
  function select(id) {
    if (id !== selected) [newLeaf, refusal] = [undefined, ""];
    selected = Object.keys(state().nodes).filter((each) => id.startsWith(each)).at(-1) ?? "";
    showTools();
  }

  function showTools() {
    const { nodes, news, undo, warning } = state();
    const { name = "", left = false, right = false } = nodes[selected] ?? {};
    findIn(tools, ".selection").textContent = name;
    const possible = { left, right, undo, remove: selected !== "" };
    for (const [action, isPossible] of Object.entries(possible)) button(action).ariaDisabled = String(!isPossible);
    handles.mark(selected);
    const error = refusal || player.querySelector("input[aria-invalid]")?.getAttribute("title");
    const className = error ? "news error" : news ? "news" : "news hint";
    Object.assign(findIn(tools, ".news"), { className, textContent: error || news || HINT });
    findIn(asText, "p").textContent = text.title || warning;
  }

  /** @type {(field: HTMLElement, error: string) => void} */
  function markField(field, error) {
    field.title = error;
    field.ariaInvalid = error ? "true" : null;
  }

  function sendFirst() {
    player.classList.toggle("busy", waiting.length > 0);
    if (waiting.length === 0) return;
    const { action, node, value } = waiting[0];
    tellPython({ action, node, value });
  }

  /** @type {(action: string, details?: Partial<Change>) => void} */
  function ask(action, details) {
    waiting.push({ action, node: selected, ...details });
    if (waiting.length === 1) sendFirst();
  }

  /** @type {(action: string, field: HTMLInputElement | HTMLTextAreaElement, unchanged: string, node: string) => void} */
  function enter(action, field, unchanged, node) {
    const { value } = field;
    if (value.trim() === "" || value === unchanged) {
      field.value = unchanged;
      markField(field, "");
      showTools();
    } else if (!waiting.some((change) => change.field === field && change.value === value)) {
      ask(action, { field, value, node });
    }
  }

  /** @param {HTMLInputElement} field */
  function enterValue(field) {
    enter("value", field, "", field.name);
  }

  function enterText() {
    enter("text", text, text.defaultValue, selected);
  }

  function drawTree() {
    const { scrollLeft: left, scrollTop: top } = player.querySelector(".tree .scroller") ?? {};
    const isFirst = table.chapters === state().table.chapters;
    table.chapters = state().table.chapters;
    controls.open(table.chapters[0], state().table.opening);
    if (!isFirst) player.querySelector(".tree .scroller")?.scrollTo({ left, top, behavior: "instant" });
  }

  /** Shows the tree after a change, which may have been made in another view. Whatever is half typed stays. */
  function showTree() {
    const { nodes, newIds, algorithms } = state();
    waiting = waiting.filter(({ action, node }) => node in newIds || !ABOUT_A_NODE.includes(action));
    for (const change of waiting) change.node = newIds[change.node] ?? "";
    select(newIds[selected] ?? state().selected);
    handles.show(nodes, newIds, selected, drawTree);
    menu.replaceChildren(...Object.entries(algorithms).map(([value, title]) => make("option", { value }, title)));
    menu.value = state().algorithm;
    if (text.value === text.defaultValue) text.value = state().text;
    text.defaultValue = state().text;
  }

  function showAnswer() {
    const { action, field, value } = waiting.shift() ?? {};
    const { error, nodes, newIds } = state();
    if (field && field.value === value) {
      markField(field, error);
      if (!error) field.value = field.defaultValue;
    }
    if (error) menu.value = state().algorithm;
    else showTree();
    refusal = field ? "" : error;
    newLeaf = action === "add" && !error ? Object.keys(nodes).find((id) => !Object.values(newIds).includes(id)) : undefined;
    showTools();
    sendFirst();
  }

  /** @param {KeyboardEvent} event It hears each key before the player and the handles do. */
  function press(event) {
    const target = /** @type {Element} */ (event.target);
    if (target === text || isTypedIn(target)) return;
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
    const action = isUndo ? "undo" : event.shiftKey && target.matches(".handle") && SHIFTED[event.key];
    if (action) {
      event.preventDefault();
      event.stopPropagation();
      ask(action);
    } else if (newLeaf && STARTS_A_NUMBER.test(event.key)) {
      event.stopPropagation();
      handles.handleOf(newLeaf)?.focus();
    }
  }

  /** @param {KeyboardEvent} event Enter takes the text, but with Shift it starts a new line. */
  function pressInText(event) {
    if (event.key === "Escape") text.value = text.defaultValue;
    else if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    enterText();
  }

  for (const action of ["add", "remove", "left", "right", "swap", "undo"]) button(action).onclick = () => ask(action);
  button("copy").onclick = () => {
    text.select();
    navigator.clipboard?.writeText(text.value).catch(() => {}); // Where that is forbidden, Ctrl+C still copies it.
  };
  menu.onchange = () => ask("algorithm", { value: menu.value });
  text.onblur = enterText;
  text.onkeydown = pressInText;
  player.addEventListener("keydown", press, { capture: true });
  // Jupyter would take Shift+Enter to run the cell again, and that would throw the edited tree away.
  player.addEventListener("keydown", (event) => event.key === "Enter" && event.stopPropagation());
  model.on("change:state", showAnswer);
  showTree();
  showTools();
}

/** @param {{model: Model<EditorState>, el: HTMLElement}} widget */
function render({ model, el }) {
  const { table } = model.get("state");
  const root = takeOverFromStill(model, el).attachShadow({ mode: "open" });
  mountIn(root, { ...table, css: table.css + model.get("fixed").css }, (...parts) => startEditor(model, ...parts));
}

export default { render };
