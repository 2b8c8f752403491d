// The buttons, the slider and the caption. They tell the player of each new step, by an event called "step".
// A step off either end of a move that was gone into is an event called "leave".

const CAPTIONS_MEASURED = 40;

/** @typedef {ReturnType<typeof makeControls>} Controls */

/**
 * Keeps room for the longest captions and the longest status, so that no step moves a control from under the pointer.
 * @type {(player: HTMLElement, steps: Step[]) => void}
 */
function keepRoomForWords(player, steps) {
  /** @param {Step} step */
  const length = ({ headline, reason }) => headline.length + reason.length;
  const wordiest = [...steps].sort((one, other) => length(other) - length(one));
  for (const old of player.querySelectorAll(".spacer")) old.remove();
  for (const { headline, reason } of wordiest.slice(0, CAPTIONS_MEASURED)) {
    const spacer = make("p", { className: "spacer" });
    Object.assign(spacer.dataset, { headline, reason });
    findIn(player, ".words").append(spacer);
  }
  const longestStatus = Math.max(...steps.map((step) => step.status.length));
  findIn(player, ".status").style.setProperty("--longest", `${0.85 * longestStatus}ch`);
}

/**
 * @param {HTMLElement} player
 * @param {Table} table
 * @param {Picture} picture
 */
function makeControls(player, table, picture) {
  /** @type {HTMLInputElement} */
  const slider = findIn(player, "input[type=range]");
  /** @type {HTMLSelectElement} */
  const speed = findIn(player, "[name=speed]");
  /** @param {string} name */
  const button = (name) => findIn(player, `button[name=${name}]`);
  /** @param {number} seconds */
  const milliseconds = (seconds) => (1000 * seconds) / Number(speed.value);
  const nextCut = () => steps.findIndex((step, at) => at > index && at <= limit && step.cut && !table.guide);
  let chapter = table.chapters[0];
  let steps = chapter.steps;
  let index = 0;
  /** The index of the last step that may be shown. */
  let limit = 0;
  /** @type {number | undefined} */
  let timer;

  /** @param {number} wanted */
  function go(wanted, gliding = false) {
    const before = index;
    index = Math.max(0, Math.min(limit, wanted));
    const step = steps[index];
    findIn(player, ".caption b").textContent = step.headline;
    findIn(player, ".caption span").textContent = step.reason;
    findIn(player, ".status").textContent = step.status;
    slider.value = String(steps[0].number + index);
    slider.setAttribute("aria-valuetext", `Step ${step.number}`);
    // A button that is truly disabled would drop the focus, and with it the keys.
    const [atStart, atEnd] = [index === 0, index === limit];
    const isWhole = !chapter.move;
    const spent = { first: atStart, back: atStart && isWhole, forward: atEnd && isWhole, last: atEnd, cut: nextCut() < 0 };
    for (const [name, isSpent] of Object.entries(spent)) button(name).setAttribute("aria-disabled", String(isSpent));
    const motion = gliding && index > before && !prefersCalm() ? step.motion : undefined;
    picture.show(index, motion, milliseconds(motion?.seconds ?? 0));
    player.dispatchEvent(new Event("step"));
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearTimeout(timer);
    timer = playing ? setTimeout(advance, milliseconds(steps[index].seconds)) : undefined;
    player.classList.toggle("playing", playing);
    button("play").setAttribute("aria-label", playing ? "Pause" : "Play");
  }

  function advance() {
    const last = steps.length - 1;
    go(index === last ? 0 : index + 1, true);
    const hasMore = index < limit || (index === last && table.loop);
    setPlaying(player.isConnected && hasMore && !steps[index].pause);
  }

  /** @type {(wanted: number, gliding?: boolean) => void} Stops playing, and goes to the step with this index. */
  function jump(wanted, gliding) {
    setPlaying(false);
    go(wanted, gliding);
  }

  /** @param {-1 | 1} direction */
  function takeStep(direction) {
    if (chapter.move && !steps[index + direction]) player.dispatchEvent(new Event("leave"));
    else jump(index + direction, true);
  }

  /** @type {(wanted: Chapter, at: number) => void} Goes to the step with the index `at`, in any chapter. */
  function open(wanted, at) {
    picture.open(wanted);
    chapter = wanted;
    steps = chapter.steps;
    limit = steps.length - 1;
    slider.max = String(steps[0].number + limit);
    slider.min = String(steps[0].number);
    const allSteps = table.chapters.flatMap((each) => each.steps);
    button("cut").hidden = Boolean(table.guide) || !allSteps.some((step) => step.cut);
    keepRoomForWords(player, allSteps);
    jump(at);
  }

  const actions = {
    first: () => jump(0),
    back: () => takeStep(-1),
    play: () => (timer === undefined ? advance() : setPlaying(false)),
    forward: () => takeStep(1),
    last: () => jump(limit),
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
  button("full").hidden = !document.fullscreenEnabled;
  findIn(player, ".words").classList.toggle("unseen", !table.captions);

  return {
    actions,
    jump,
    open,
    play: () => setPlaying(true),
    pause: () => setPlaying(false),
    /** @param {number} wanted Nothing may go past the step with this index. */
    shutAfter(wanted) {
      limit = Math.min(wanted, steps.length - 1);
    },
    place: () => ({ chapter, index, number: steps[index].number, isLast: index === steps.length - 1 }),
  };
}

/**
 * The index of a chapter's first step that has at least this number, or else of its last.
 * @type {(chapter: Chapter, number: number) => number}
 */
function indexOfStep({ steps }, number) {
  const found = steps.findIndex((step) => step.number >= number);
  return found < 0 ? steps.length - 1 : found;
}
