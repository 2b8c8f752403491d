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
 * A key that is held down, or the second half of a double click or tap, would land on whatever comes next.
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
  const progress = loadProgress(table.key, table.chapters.length);
  const work = () => progress.work[progress.tree];
  const questions = () => guide.questions[progress.tree];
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

  /** The cursor goes to a box, but never to a button, where a second Enter would press it. */
  function showQuestion() {
    const { answered, firstTry, mistakes } = work();
    const [question, total] = [questions().at(answered), questions().length];
    const [ask, hadFocus] = [findIn(form, ".ask"), player.matches(":focus-within")];
    ask.textContent = question
      ? `${answered + 1} of ${total}. ${question.ask}`
      : `Finished: ${total - mistakes.length} of ${total} right at the first try.`;
    findIn(form, ".answers").replaceChildren(...(question ? answerBoxes(question, firstTry) : [tally(mistakes.flat())]));
    findIn(form, "[name=again]").hidden = answered === 0 && !firstTry;
    if (hadFocus) (boxes().at(0) ?? ask).focus({ preventScroll: true });
  }

  /** @param {number} [revealed] The step that the last answer was about. It shows for a moment before the next. */
  function showPicture(revealed = Infinity) {
    const { steps } = table.chapters[progress.tree];
    const step = questions().at(work().answered)?.step ?? steps.length - 1;
    clearTimeout(timer);
    controls.shutAfter(step);
    controls.jump(Math.min(revealed, step), revealed <= step);
    if (revealed < step) {
      timer = setTimeout(() => controls.jump(step), 1000 * (steps[revealed].motion?.seconds ?? 0) + LINGER);
    }
  }

  function resume() {
    controls.open(table.chapters[progress.tree], 0);
    showQuestion();
    showFeedback();
    showPicture();
  }

  /** @param {(Fault | undefined)[]} faults */
  function markBoxes(faults) {
    boxes().forEach((box, at) => box.setAttribute("aria-invalid", String(Boolean(faults[at]))));
    const first = boxes().find((_, at) => faults[at]);
    first?.focus();
    first?.select();
  }

  /** @type {(question: Question, given: string[]) => void} */
  function answer(question, given) {
    const [done, faults] = [work(), judge(question, given)];
    const kinds = [...new Set(faults.flatMap((fault) => fault?.kind ?? []))];
    const reasons = reasonsFor(question, faults);
    /** @type {(mood: Feedback["mood"], verdict: string, words: string) => void} */
    function say(mood, verdict, words) {
      done.feedback = { question: done.answered, mood, verdict, words };
    }
    markBoxes(faults);
    if (reasons && kinds.length === 0) return say("", "", reasons);
    if (reasons && !done.firstTry) {
      done.firstTry = given;
      done.mistakes.push(kinds);
      findIn(form, "[name=again]").hidden = false;
      return say("wrong", "Not quite.", `${reasons} Try again.`);
    }
    const revealed = table.chapters[progress.tree].steps[question.step + 1];
    if (reasons) say("wrong", `The answer was: ${rightAnswer(question)}.`, reasons);
    else say("right", "Right.", "choices" in question ? question.fault.reason : revealed.reason);
    done.answered += 1;
    done.firstTry = null;
    showQuestion();
    showPicture(question.step + 1);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const question = questions()[work().answered];
    const given = "choices" in question ? [event.submitter?.getAttribute("value") ?? ""] : boxes().map((box) => box.value);
    const isNothingNew = given.join("") === "" || JSON.stringify(given) === JSON.stringify(work().firstTry);
    if (isNothingNew) return;
    answer(question, given);
    showFeedback();
    saveProgress(table.key, progress);
  });

  const changes = {
    again: () => (progress.work[progress.tree] = freshWork()),
    another: () => (progress.tree = (progress.tree + 1) % table.chapters.length),
  };
  for (const [name, change] of Object.entries(changes)) {
    findIn(form, `[name=${name}]`).onclick = () => {
      change();
      resume();
      saveProgress(table.key, progress);
    };
  }
  findIn(form, "[name=another]").hidden = table.chapters.length === 1;
  ignoreRepeats(form);
  resume();
}
