// Pointing at a node tells what is known of it so far; clicking goes to its step.

/**
 * Where a tooltip starts along one axis: after the pointer, or before it if there is no room.
 * @type {(pointer: number, size: number, room: number) => number}
 */
function besidePointer(pointer, size, room) {
  const after = pointer + 16;
  return Math.max(0, after + size > room ? pointer - 12 - size : after);
}

/** @type {(stage: HTMLElement, table: Table, controls: Controls) => void} */
function watchNodes(stage, table, controls) {
  const tooltip = findIn(stage, ".tooltip");

  /** @param {Event} event */
  function factsUnder(event) {
    const { node } = /** @type {SVGElement} */ (event.target).dataset;
    return node === undefined ? null : unpackTooltip(table.tooltips[Number(node)]);
  }

  stage.addEventListener("pointermove", (event) => {
    const facts = factsUnder(event);
    tooltip.hidden = !facts;
    if (!facts) return;
    const known = facts.lines.filter((line) => line.step <= controls.stepNumber()).map((line) => line.text);
    tooltip.replaceChildren(make("b", {}, facts.heading), `\n${known.join("\n")}`);
    const box = stage.getBoundingClientRect();
    tooltip.style.left = `${besidePointer(event.clientX - box.left, tooltip.offsetWidth, box.width)}px`;
    tooltip.style.top = `${besidePointer(event.clientY - box.top, tooltip.offsetHeight, box.height)}px`;
  });

  stage.addEventListener("pointerleave", () => (tooltip.hidden = true));

  stage.addEventListener("click", (event) => {
    const facts = factsUnder(event);
    tooltip.hidden = true;
    if (facts && !table.guide) controls.goToNumber(facts.step);
  });
}
