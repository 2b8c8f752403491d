// Practice: it asks each question in turn, and lets the player go no further than the answers have come.

const LINGER = 700; // Milliseconds for which the step that was asked about stays, once its value has arrived.
const DOUBLE_TAP = 400; // A second tap within so many milliseconds belongs to the first.
const INTRODUCTION = "Say what the search does next. For infinity, type inf.";

/** @type {(question: Question, firstTry: string[] | null) => HTMLElement[]} */
function answerBoxes(question, firstTry) {
  if ("choices" in question) return question.choices.map((choice) => make("button", { value: choice }, choice));
  const boxes = question.fields.map((field, at) => {
    const box = make("input", { type: "text", spellcheck: false, autocapitalize: "off", value: firstTry?.[at] ?? "" });
    return make("label", {}, `${field.label} = `, box);
  });
  return [...boxes, make("button", {}, "Check")];
}

/**
 * A list of how often each kind of mistake was made, the commonest first.
 * @param {string[]} mistakes
 */
function tally(mistakes) {
  const counts = [...new Set(mistakes)].map((kind) => ({ kind, times: mistakes.filter((each) => each === kind).length }));
  counts.sort((one, other) => other.times - one.times);
  return make("ul", {}, ...counts.map(({ kind, times }) => make("li", {}, `${kind}: ${times}`)));
}

/**
 * Ignore a key that is held down, and the second half of a double click or tap. They would answer the next question.
 * @param {HTMLElement} form
 */
function ignoreRepeats(form) {
  let lastClick = -Infinity;
  form.addEventListener("keydown", (event) => event.repeat && ["Enter", " "].includes(event.key) && event.preventDefault());
  form.addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLButtonElement)) return;
    const isTap = /** @type {PointerEvent} */ (event).pointerType === "touch";
    const isRepeat = event.detail > 1 || (isTap && event.timeStamp - lastClick < DOUBLE_TAP);
    lastClick = event.timeStamp;
    if (!isRepeat) return;
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true });
}

/** @type {StartGuide} */
function startPractice(player, table, controls) {
  const guide = /** @type {{questions: Question[][], html: string}} */ (table.guide);
  findIn(player, ".controls").insertAdjacentHTML("beforebegin", guide.html);
  /** @type {HTMLFormElement} */
  const form = findIn(player, ".practice");
  const askedAbout = table.chapters.map((chapter, tree) => boxesAskedAbout(chapter, guide.questions[tree]));
  const { progress, load, save } = openStore(table.key, table.chapters.length);
  let tree = progress.tree;
  const work = () => progress.work[tree];
  const questions = () => guide.questions[tree];
  const boxes = () => [...form.querySelectorAll("input")];
  /** @type {number | undefined} */
  let timer;

  /** Feedback on a question that is over moves aside, and takes the question along. */
  function showFeedback() {
    const { answered, feedback } = work();
    const { question, mood, verdict, words } = feedback ?? { question: 0, mood: "", verdict: "", words: INTRODUCTION };
    const element = findIn(form, ".feedback");
    element.className = `feedback ${mood} ${question < answered ? "past" : ""}`;
    element.replaceChildren(make("b", {}, verdict), " ", words);
    if (question < answered) element.prepend(make("span", {}, `Question ${question + 1}: ${questions()[question].ask} `));
  }

  function showRestart() {
    findIn(form, "[name=again]").hidden = isFresh(work());
    findIn(form, "[name=restore]").hidden = progress.setAside[tree].length === 0;
  }

  /** Show the open question. The cursor goes to a box, but never to a button, where a second Enter would press it. */
  function showQuestion() {
    const { answered, firstTry, mistakes } = work();
    const question = questions().at(answered);
    const total = questions().length;
    const ask = findIn(form, ".ask");
    const hadFocus = player.matches(":focus-within");
    ask.textContent = question
      ? `${answered + 1} of ${total}. ${question.ask}`
      : `Finished: ${total - mistakes.length} of ${total} right at the first try.`;
    findIn(form, ".answers").replaceChildren(...(question ? answerBoxes(question, firstTry) : [tally(mistakes.flat())]));
    if (hadFocus) (boxes().at(0) ?? ask).focus({ preventScroll: true });
  }

  /** The step of the open question, or else the last. The player may go no further. */
  function openStep() {
    return questions().at(work().answered)?.step ?? table.chapters[tree].steps.length - 1;
  }

  /** Two questions may share a step and be about different nodes, so the step's focus is that of the open one. */
  function shutAtOpenStep() {
    const [region] = table.chapters[tree].steps[openStep()].regions;
    region.focus = askedAbout[tree][work().answered] ?? region.focus;
    controls.shutAfter(openStep());
  }

  /**
   * Show the step that the last answer was about for a moment, and then go on to the next question's.
   * @param {number} step
   */
  function reveal(step) {
    const glideSeconds = table.chapters[tree].steps[step].motion?.seconds ?? 0;
    clearTimeout(timer);
    shutAtOpenStep();
    controls.jump(step, true);
    if (step < openStep()) timer = setTimeout(() => controls.jump(openStep()), 1000 * glideSeconds + LINGER);
  }

  function resume() {
    clearTimeout(timer);
    controls.open(table.chapters[tree], 0);
    shutAtOpenStep();
    controls.jump(openStep());
    showQuestion();
    showFeedback();
    showRestart();
  }

  /** Shows what another tab or view has done, and says whether that has changed the work on this tree. */
  function catchUp() {
    const before = JSON.stringify(work());
    load();
    const hasChanged = JSON.stringify(work()) !== before;
    if (hasChanged) resume();
    else showRestart();
    return hasChanged;
  }

  /** @param {(Diagnosis | undefined)[]} diagnoses */
  function flagWrongBoxes(diagnoses) {
    boxes().forEach((box, at) => box.setAttribute("aria-invalid", String(Boolean(diagnoses[at]))));
    const first = boxes().find((_, at) => diagnoses[at]);
    first?.focus();
    first?.select();
  }

  /** @type {(question: Question, given: string[]) => void} */
  function answer(question, given) {
    const done = work();
    const diagnoses = judge(question, given);
    const kinds = [...new Set(diagnoses.flatMap((diagnosis) => diagnosis?.kind ?? []))];
    const reasons = reasonsFor(question, diagnoses);
    /** @type {(mood: Feedback["mood"], verdict: string, words: string) => void} */
    function say(mood, verdict, words) {
      done.feedback = { question: done.answered, mood, verdict, words };
    }
    flagWrongBoxes(diagnoses);
    if (reasons && kinds.length === 0) return say("", "", reasons);
    if (reasons && !done.firstTry) {
      done.firstTry = given;
      done.mistakes.push(kinds.slice(0, 1)); // A wrong value spoils its limit too, and is one mistake.
      return say("wrong", "Not quite.", `${reasons} Try again.`);
    }
    const revealed = table.chapters[tree].steps[question.step + 1];
    if (reasons) say("wrong", `The answer was: ${rightAnswer(question)}.`, reasons);
    else say("right", "Right.", "choices" in question ? question.diagnosis.reason : revealed.reason);
    done.answered += 1;
    done.firstTry = null;
    showQuestion();
    reveal(question.step + 1);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (catchUp()) return; // The answer was to a question that is no longer open.
    const question = questions()[work().answered];
    const given = "choices" in question ? [event.submitter?.getAttribute("value") ?? ""] : boxes().map((box) => box.value);
    const isNothingNew = given.join("") === "" || isSameAnswer(given, work().firstTry);
    if (isNothingNew) return;
    answer(question, given);
    showFeedback();
    showRestart();
    form.scrollTop = work().firstTry ? form.scrollHeight : 0; // On a low screen, the form scrolls.
    save(tree);
  });

  const changes = {
    again: () => startAgain(progress, tree),
    restore: () => bringBack(progress, tree),
    another: () => (tree = (tree + 1) % table.chapters.length),
  };
  for (const [name, change] of Object.entries(changes)) {
    findIn(form, `[name=${name}]`).onclick = () => {
      load();
      change();
      resume();
      save(tree);
    };
  }
  findIn(form, "[name=another]").hidden = table.chapters.length === 1;
  window.addEventListener("storage", catchUp);
  ignoreRepeats(form);
  keepInSight(player, table, form);
  resume();
}
