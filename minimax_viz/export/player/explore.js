// Going into a move that Python has drawn ahead, and back; and the line that says what lies in folds.

/** @typedef {ReturnType<typeof makeExplorer>} Explorer */

/**
 * What to say of the cuts that "Next cut" cannot reach.
 * @param {Chapter} chapter
 */
function foldedCutsNote({ steps, foldedCuts }) {
  if (foldedCuts === 0) return "";
  const more = steps.some((step) => step.cut) ? " more" : "";
  return foldedCuts === 1 ? `1${more} cut lies in a fold.` : `${foldedCuts.toLocaleString("en")}${more} cuts lie in folds.`;
}

/**
 * @param {HTMLElement} player
 * @param {Table} table
 * @param {Controls} controls
 */
function makeExplorer(player, table, controls) {
  const [whole] = table.chapters;
  const insides = table.chapters.filter((chapter) => chapter.move);
  const bar = findIn(player, ".explore");
  /** @type {HTMLSelectElement} */
  const menu = findIn(bar, "select");
  const out = findIn(bar, "button");
  /** The index of the step at which the whole search was left. */
  let wayBack = 0;

  /** @type {(chapter: Chapter, at: number) => void} */
  function enter(chapter, at) {
    const place = controls.place();
    if (place.chapter === whole) wayBack = place.index;
    controls.open(chapter, at);
  }

  function leave() {
    if (controls.place().chapter.move) controls.open(whole, wayBack);
  }

  /** @param {Facts} facts Whether the steps below a node or a fold are missing from the chapter that is open. */
  function isFolded({ innerNodes }) {
    const { unfolded } = controls.place().chapter;
    return innerNodes.some((id) => !unfolded.includes(id));
  }

  /**
   * The other chapters that show more of a node or a fold. A move that is finished opens on the line behind its value.
   * @type {(facts: Facts) => {name: string, go: () => void}[]}
   */
  function waysInto(facts) {
    const { chapter: current, number } = controls.place();
    const others = insides.filter((chapter) => chapter !== current);
    return others.flatMap((chapter) => {
      const { id = "", name = "" } = chapter.move ?? {};
      const isMove = facts.innerNodes.includes(id);
      if (isMove && facts.id === id && number >= facts.settled) {
        return [{ name, go: () => enter(chapter, chapter.steps.length - 1) }];
      }
      if (isMove) return [{ name, go: () => enter(chapter, 0) }];
      const opensIt = isFolded(facts) && facts.innerNodes.some((inner) => chapter.unfolded.includes(inner));
      return opensIt ? [{ name, go: () => enter(chapter, indexOfStep(chapter, facts.step)) }] : [];
    });
  }

  bar.hidden = insides.length === 0 && whole.foldedCuts === 0;
  menu.append(...insides.map((chapter) => make("option", {}, chapter.move?.name ?? "")));
  if (insides.length === 0) menu.remove();
  menu.onchange = () => (menu.selectedIndex > 0 ? enter(insides[menu.selectedIndex - 1], 0) : leave());
  out.onclick = () => {
    leave();
    player.focus({ preventScroll: true }); // The button is gone.
  };
  player.addEventListener("step", () => {
    const { chapter } = controls.place();
    out.hidden = !chapter.move;
    menu.selectedIndex = insides.indexOf(chapter) + 1;
    findIn(bar, ".cuts").textContent = foldedCutsNote(chapter);
    findIn(bar, ".hint").hidden = insides.length === 0 || Boolean(chapter.move);
  });

  return { leave, isFolded, waysInto };
}
