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
  const insides = table.chapters.filter((chapter) => chapter.move?.id);
  /** The chapter of the root itself plays out the lines that decide a game's answer. */
  const keyLines = table.chapters.find((chapter) => chapter.move?.id === "");
  const bar = findIn(player, ".explore");
  /** @type {HTMLSelectElement} */
  const menu = findIn(bar, "select");
  const out = findIn(bar, "button");
  const why = findIn(bar, "button[name=why]");
  /** The index of the step at which the whole search stands, or was left. */
  let wayBack = 0;

  function leave() {
    if (controls.place().chapter.move) controls.open(whole, wayBack);
  }

  /** @param {Facts} facts Of a node or a fold. Gives the ids of its nodes whose steps the open chapter does not all have. */
  function foldedNodes({ innerNodes }) {
    return innerNodes.filter((id) => !controls.place().chapter.complete.includes(id));
  }

  /** @param {string} id Of a node. Gives another chapter that plays its moves, if one was drawn ahead. */
  function chapterThatOpens(id) {
    return insides.find((chapter) => chapter !== controls.place().chapter && chapter.unfolded.includes(id));
  }

  /** @param {Chapter} chapter A root move opens at its start, or once it is finished, on the line behind its value. */
  function enterMove(chapter) {
    const last = chapter.steps.length - 1;
    const isFinished = whole.steps[wayBack].number >= chapter.steps[last].number;
    controls.open(chapter, isFinished ? last : 0);
  }

  /** @type {(chapter: Chapter, facts: Facts) => void} A node or a fold below the move opens at its own step. */
  function enterBy(chapter, facts) {
    if (facts.innerNodes.includes(chapter.move?.id ?? "")) enterMove(chapter);
    else controls.open(chapter, indexOfStep(chapter, facts.step));
  }

  /** @type {(facts: Facts) => {name: string, go: () => void}[]} The chapters that show more of a node or a fold. */
  function waysInto(facts) {
    const chapters = new Set(foldedNodes(facts).flatMap((id) => chapterThatOpens(id) ?? []));
    return [...chapters].map((chapter) => ({
      name: chapter.move?.name ?? "",
      go: () => enterBy(chapter, facts),
    }));
  }

  /** @param {Facts} facts Of a node or a fold. Says whether it hides steps that only Python can show. */
  function needsPython(facts) {
    return !foldedNodes(facts).every(chapterThatOpens);
  }

  bar.hidden = insides.length === 0 && whole.foldedCuts === 0 && !keyLines;
  menu.append(...insides.map((chapter) => make("option", {}, chapter.move?.name ?? "")));
  if (insides.length === 0) menu.remove();
  if (!keyLines) why.remove();
  bar.classList.toggle("only-why", insides.length === 0 && whole.foldedCuts === 0);
  menu.onchange = () => (menu.selectedIndex > 0 ? enterMove(insides[menu.selectedIndex - 1]) : leave());
  out.onclick = () => {
    leave();
    player.focus({ preventScroll: true }); // The button is gone.
  };
  why.onclick = () => {
    if (keyLines) controls.open(keyLines, 0);
    controls.play();
    player.focus({ preventScroll: true });
  };
  player.addEventListener("leave", leave);
  player.addEventListener("step", () => {
    const { chapter, index, isLast } = controls.place();
    if (chapter === whole) wayBack = index;
    why.hidden = chapter !== whole || !isLast;
    out.hidden = !chapter.move;
    menu.selectedIndex = insides.indexOf(chapter) + 1;
    findIn(bar, ".cuts").textContent = foldedCutsNote(chapter);
    findIn(bar, ".hint").hidden = insides.length === 0 || Boolean(chapter.move);
  });

  return { leave, needsPython, waysInto };
}
