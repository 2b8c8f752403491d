// The buttons, the slider, the keys and the caption.

/** @type {Record<string, string>} The button that each key presses. */
const KEYS = {
  ArrowLeft: "back", ArrowUp: "back", PageUp: "back", ArrowRight: "forward", ArrowDown: "forward", PageDown: "forward",
  Home: "first", End: "last", " ": "play", c: "cut", f: "full",
};

/**
 * @typedef {object} Controls
 * @property {(index: number, gliding?: boolean) => void} jump Stops playing, and goes to the step with this index.
 * @property {(index: number) => void} shutAfter Lets nothing go past the step with this index.
 * @property {() => number} stepNumber
 * @property {(number: number) => void} goToNumber Goes to the first step that has at least this number.
 */

/**
 * Whether a key is meant for the browser, or for the control that has the focus.
 * @param {KeyboardEvent} event
 */
function isNativeKey(event) {
  const { localName, type } = /** @type {HTMLInputElement} */ (event.target);
  if (event.altKey || event.ctrlKey || event.metaKey) return true;
  return localName === "select" || type === "text" || (localName === "button" && event.key === " ");
}

/** @type {(player: HTMLElement, table: Table, picture: Picture) => Controls} */
function makeControls(player, table, picture) {
  const { steps } = table;
  const last = steps.length - 1;
  /** @type {HTMLInputElement} */
  const slider = findIn(player, "input");
  /** @type {HTMLSelectElement} */
  const speed = findIn(player, "select");
  /** @param {string} name */
  const button = (name) => findIn(player, `button[name=${name}]`);
  /** @param {number} seconds */
  const milliseconds = (seconds) => (1000 * seconds) / Number(speed.value);
  const nextCut = () => steps.findIndex((step, at) => at > index && at <= limit && step.cut);
  let index = 0;
  let limit = last;
  /** @type {number | undefined} */
  let timer;

  /** @param {number} wanted */
  function go(wanted, gliding = false) {
    const before = index;
    index = Math.max(0, Math.min(limit, wanted));
    const step = steps[index];
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const motion = gliding && index > before && !calm && step.motion;
    if (motion) picture.glide(index, motion, milliseconds(motion.seconds));
    else picture.show(index);
    findIn(player, ".caption b").textContent = step.headline;
    findIn(player, ".caption span").textContent = step.reason;
    findIn(player, ".status").textContent = step.status;
    slider.value = String(steps[0].number + index);
    slider.setAttribute("aria-valuetext", `Step ${step.number}`);
    // A button that is truly disabled would drop the focus, and with it the keys.
    const [atStart, atEnd] = [index === 0, index === limit];
    const spent = { first: atStart, back: atStart, forward: atEnd, last: atEnd, cut: nextCut() < 0 };
    for (const [name, isSpent] of Object.entries(spent)) button(name).setAttribute("aria-disabled", String(isSpent));
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearTimeout(timer);
    timer = playing ? setTimeout(advance, milliseconds(steps[index].seconds)) : undefined;
    player.classList.toggle("playing", playing);
    button("play").setAttribute("aria-label", playing ? "Pause" : "Play");
  }

  function advance() {
    go(index === last ? 0 : index + 1, true);
    const hasMore = index < limit || (index === last && table.loop);
    setPlaying(player.isConnected && hasMore && !steps[index].pause);
  }

  /** @type {Controls["jump"]} */
  function jump(wanted, gliding) {
    setPlaying(false);
    go(wanted, gliding);
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    first: () => jump(0),
    back: () => jump(index - 1),
    play: () => (timer === undefined ? advance() : setPlaying(false)),
    forward: () => jump(index + 1, true),
    last: () => jump(last),
    cut() {
      if (nextCut() >= 0) jump(nextCut());
    },
    full() {
      const change = document.fullscreenElement ? document.exitFullscreen() : player.requestFullscreen?.();
      change?.catch(() => {}); // The page around us may forbid it.
    },
  };
  for (const [name, action] of Object.entries(actions)) button(name).addEventListener("click", action);
  slider.addEventListener("input", () => jump(Number(slider.value) - steps[0].number));
  player.addEventListener("keydown", (event) => {
    if (!KEYS[event.key] || isNativeKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
    actions[KEYS[event.key]]();
  });

  slider.max = String(steps[0].number + last);
  slider.min = String(steps[0].number);
  button("cut").hidden = Boolean(table.guide) || !steps.some((step) => step.cut);
  button("full").hidden = !document.fullscreenEnabled;
  findIn(player, ".caption").classList.toggle("unseen", !table.captions);
  findIn(player, ".status").style.minWidth = `${0.85 * steps[last].status.length}ch`;
  go(table.opening);

  return {
    jump,
    shutAfter(wanted) {
      limit = Math.min(wanted, last);
    },
    stepNumber: () => steps[index].number,
    goToNumber(number) {
      const found = steps.findIndex((step) => step.number >= number);
      jump(found < 0 ? last : found);
    },
  };
}
