// Pointing at a node tells what is known of it so far. A click or a tap may pin that, with buttons to go on from there.

/**
 * Where a tooltip starts along one axis: after the pointer, or before it if there is no room.
 * @type {(pointer: number, size: number, room: number) => number}
 */
function besidePointer(pointer, size, room) {
  const after = pointer + 16;
  const start = after + size > room ? pointer - 12 - size : after;
  return Math.max(0, Math.min(start, room - size));
}

/**
 * @param {HTMLElement} player
 * @param {Table} table
 * @param {Controls} controls
 * @param {Explorer} explorer
 */
function makeTooltip(player, table, controls, explorer) {
  const [picture, tooltip] = [findIn(player, ".picture"), findIn(player, ".tooltip")];
  const allFacts = table.chapters.flatMap((chapter) => chapter.tooltips).map(unpackTooltip);
  /** @type {Pointer | undefined} Where a mouse is, while it is over the picture. */
  let mouse;
  /** @type {{facts: Facts, at: Pointer} | undefined} */
  let pinned;
  let isMouse = true;

  /** @param {Element | null} element */
  function factsOf(element) {
    const number = element?.getAttribute("data-node");
    return number ? allFacts[Number(number)] : undefined;
  }

  /** @param {Pointer} at */
  const factsAt = (at) => factsOf(/** @type {ShadowRoot} */ (player.getRootNode()).elementFromPoint(at.clientX, at.clientY));
  /** @param {Facts} facts */
  const isSettled = (facts) => facts.settled <= controls.place().number;

  /** @param {Facts} facts */
  function goToStep(facts) {
    controls.jump(indexOfStep(controls.place().chapter, facts.step));
  }

  /** @type {(label: string, action: () => void) => HTMLElement} */
  function actionButton(label, action) {
    function onclick() {
      pinned = undefined;
      action();
      player.focus({ preventScroll: true });
    }
    return make("button", { onclick }, label);
  }

  /** @param {Facts} facts */
  function contentFor(facts) {
    const known = facts.lines.filter((line) => line.step <= controls.place().number).map((line) => line.text);
    const content = [make("b", {}, facts.heading), `\n${known.join("\n")}`];
    if (table.guide) return content;
    const ways = explorer.waysInto(facts);
    if (explorer.needsPython(facts)) {
      content.push("\nTo open it in Python:", ...facts.calls.map((call) => make("code", {}, call)));
    }
    if (!pinned) return ways.length === 1 ? [...content, make("i", {}, "Click to go into it.")] : content;
    const buttons = ways.map(({ name, go }) => actionButton(`Go into ${name}`, go));
    return [...content, make("div", {}, ...buttons, actionButton("Go to its step", () => goToStep(facts)))];
  }

  /** @param {Facts | undefined} facts Lights the nodes of the line that gives a pinned node its value. */
  function lightLine(facts) {
    for (const element of picture.querySelectorAll("[data-node]")) {
      const { id = "" } = factsOf(element) ?? {};
      const isOnLine = facts && isSettled(facts) && id.startsWith(facts.id) && facts.lineEnd.startsWith(id);
      element.classList.toggle("on-line", Boolean(isOnLine));
    }
  }

  function update() {
    const at = pinned?.at ?? mouse;
    const facts = pinned?.facts ?? (mouse && factsAt(mouse));
    lightLine(pinned?.facts);
    tooltip.hidden = !facts;
    if (!facts || !at) return;
    tooltip.classList.toggle("pinned", Boolean(pinned));
    tooltip.replaceChildren(...contentFor(facts));
    const box = player.getBoundingClientRect();
    const scale = box.width / player.offsetWidth; // A deck scales its slides.
    const [x, y] = [(at.clientX - box.left) / scale, (at.clientY - box.top) / scale];
    tooltip.style.left = `${besidePointer(x, tooltip.offsetWidth, player.clientWidth)}px`;
    tooltip.style.top = `${besidePointer(y, tooltip.offsetHeight, player.clientHeight) + player.scrollTop}px`;
  }

  /** @param {MouseEvent} event A mouse goes straight on where there is only one thing to do, and nothing to read. */
  function click(event) {
    const facts = factsOf(/** @type {Element} */ (event.target));
    pinned = undefined;
    if (!facts) return;
    const ways = table.guide ? [] : explorer.waysInto(facts);
    const hasMoreToRead = ways.length > 0 || explorer.needsPython(facts) || (isSettled(facts) && facts.lineEnd !== "");
    if (isMouse && ways.length === 1 && facts.innerNodes.length === 1) ways[0].go();
    else if (isMouse && !hasMoreToRead && !table.guide) goToStep(facts);
    else pinned = { facts, at: event };
  }

  picture.addEventListener("pointerdown", (event) => (isMouse = event.pointerType === "mouse"));
  picture.addEventListener("pointermove", (event) => {
    mouse = event.pointerType === "mouse" ? event : undefined;
    if (!pinned) update();
  });
  picture.addEventListener("pointerleave", () => {
    mouse = undefined;
    if (!pinned) update();
  });
  findIn(player, ".stage").addEventListener("click", (event) => {
    click(event);
    update();
  });
  player.addEventListener("step", () => {
    const onScreen = () => [...picture.querySelectorAll("[data-node]")].map(factsOf);
    if (pinned && !onScreen().includes(pinned.facts)) pinned = undefined;
    update();
  });

  /** Takes a pinned tooltip away, and says whether there was one. */
  function unpin() {
    const wasPinned = Boolean(pinned);
    pinned = undefined;
    update();
    return wasPinned;
  }

  return { unpin };
}
