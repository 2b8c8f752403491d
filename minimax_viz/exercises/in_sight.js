// Keeping the node that is asked about, the question and its feedback in sight together.

const ROOMY = 780; // With fewer pixels of height than this, all but the picture is made compact.
const JUPYTER_PANEL = ".jp-WindowedPanel-outer, .jp-LinkedOutputView";

/**
 * For each question, the part of the tree that a small screen must show while it is open.
 * Whether to cut is asked about the present step, and all else about the next.
 * @type {(chapter: Chapter, questions: Question[]) => (Box[] | undefined)[]}
 */
function boxesAskedAbout({ steps }, questions) {
  return questions.map((question) => {
    const isAboutCut = "choices" in question && question.choices.includes("Cut");
    return steps[question.step + (isAboutCut ? 0 : 1)].regions[0].focus;
  });
}

/** @param {Table} table The width of the picture over its height, without the heading above its panes. */
function shapeOfPanes({ chapters, width, height }) {
  const tops = chapters.flatMap((chapter) => chapter.panes).map(({ box: [, top] }) => top);
  return width / (height - Math.min(...tops));
}

/**
 * Keeps the player no taller than the window or the panel that shows it, and scrolls to all of it when it is used.
 * @type {(player: HTMLElement, table: Table, form: HTMLElement) => void}
 */
function keepInSight(player, table, form) {
  const isOwnPage = player.classList.contains("own-page");
  const panel = /** @type {ShadowRoot} */ (player.getRootNode()).host.closest(JUPYTER_PANEL);

  function room() {
    if (player.matches(".own-page, :fullscreen")) return innerHeight;
    if (panel) return panel.clientHeight;
    return parent === window ? innerHeight : screen.height; // A notebook's iframe is as tall as we make it.
  }

  function fit() {
    player.style.setProperty("--room", `${room()}px`);
    player.classList.toggle("low", room() < ROOMY);
  }

  /** The form comes last, so that it wins where there is no room for both. */
  function scrollToPractice() {
    for (const element of [player, form]) element.scrollIntoView({ block: "nearest" });
  }

  player.style.setProperty("--shape-of-panes", String(shapeOfPanes(table)));
  fit();
  window.addEventListener("resize", fit);
  player.addEventListener("fullscreenchange", fit);
  if (panel) new ResizeObserver(() => requestAnimationFrame(fit)).observe(panel);
  if (!isOwnPage) for (const type of ["click", "input", "submit"]) form.addEventListener(type, scrollToPractice);
}
