// Practice. Python has worked out every answer and diagnosis, in questions.py; this only asks, compares and counts.

/**
 * @typedef {object} Fault What is wrong with an answer.
 * @property {string | null} kind The kind of mistake. What is no number at all has none, and costs no try.
 * @property {string} reason
 *
 * @typedef {Fault & {answer: string | null}} Slip A likely wrong number; with null, any other.
 *
 * @typedef {object} Field A box for one number. Numbers come as text, since JSON has no infinity.
 * @property {string} label
 * @property {string} answer
 * @property {number} slack How far off an answer may be.
 * @property {string} written The answer as the picture writes it.
 * @property {Slip[]} slips
 *
 * @typedef {{step: number, ask: string, fields: Field[]}} NumberQuestion
 * @typedef {{step: number, ask: string, choices: string[], right: string, fault: Fault}} ChoiceQuestion
 * @typedef {NumberQuestion | ChoiceQuestion} Question It is asked while the picture shows its `step`.
 */

/** @type {Fault} */
const NO_NUMBER = { kind: null, reason: "Type a number in each box. For infinity, type inf or -inf." };
const LINGER = 700; // Milliseconds for which the step that was asked about stays, once its value has arrived.

/**
 * The number that a student typed, or NaN.
 * @param {string} typed
 */
function readNumber(typed) {
  const text = typed
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-") // Any dash is a minus.
    .replace(/^([\u2264\u2265]|[<>]?=)/, ""); // The sign of a bound is passed over.
  if (/^[+-]?(inf|infinity|\u221e|oo)$/.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  const fraction = text.match(/^(?<numerator>[+-]?\d+)\/(?<denominator>0*[1-9]\d*)$/)?.groups;
  if (fraction) return Number(fraction.numerator) / Number(fraction.denominator);
  const hasThousands = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text);
  const plain = hasThousands ? text.replaceAll(",", "") : text.replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/.test(plain) ? Number(plain) : NaN;
}

/** @type {(field: Field, given: number) => Fault | undefined} */
function diagnose(field, given) {
  /** @param {string} answer */
  const matches = (answer) => given === Number(answer) || Math.abs(given - Number(answer)) <= field.slack;
  if (matches(field.answer)) return undefined;
  return field.slips.find((slip) => slip.answer === null || matches(slip.answer));
}

/**
 * The first thing wrong with the numbers in a form. It marks each wrong box, and puts the cursor in the first.
 * @type {(fields: Field[], form: HTMLElement) => Fault | undefined}
 */
function judgeNumbers(fields, form) {
  const inputs = [...form.querySelectorAll("input")];
  const numbers = inputs.map((input) => readNumber(input.value));
  const faults = numbers.some(Number.isNaN)
    ? numbers.map((number) => (Number.isNaN(number) ? NO_NUMBER : undefined))
    : fields.map((field, at) => diagnose(field, numbers[at]));
  inputs.forEach((input, at) => input.setAttribute("aria-invalid", String(Boolean(faults[at]))));
  const first = faults.findIndex(Boolean);
  if (first < 0) return undefined;
  inputs[first].focus();
  inputs[first].select();
  return faults[first];
}

/** @type {(question: Question, form: HTMLElement, pressed: HTMLElement | null) => Fault | undefined} */
function judge(question, form, pressed) {
  if ("fields" in question) return judgeNumbers(question.fields, form);
  return pressed?.getAttribute("value") === question.right ? undefined : question.fault;
}

/** @param {Question} question */
function rightAnswer(question) {
  if ("choices" in question) return question.right;
  return question.fields.map((field) => `${field.label} = ${field.written}`).join(" and ");
}

/** @param {Question} question */
function answerBoxes(question) {
  if ("choices" in question) return question.choices.map((choice) => make("button", { value: choice }, choice));
  const boxes = question.fields.map((field) =>
    make("label", {}, `${field.label} = `, make("input", { type: "text", spellcheck: false })),
  );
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

/** @type {StartGuide} */
function startPractice(player, table, controls) {
  const { questions, html } = /** @type {{questions: Question[], html: string}} */ (table.guide);
  findIn(player, ".controls").insertAdjacentHTML("beforebegin", html);
  /** @type {HTMLFormElement} */
  const form = findIn(player, ".practice");
  let answered = 0;
  let isFirstTry = true;
  /** @type {string[]} The kind of each mistake that was made at a first try. */
  let mistakes = [];
  /** @type {number | undefined} */
  let timer;

  /** @type {(mood: "right" | "wrong" | "", verdict: string, words: string) => void} */
  function say(mood, verdict, words) {
    const feedback = findIn(form, ".feedback");
    feedback.className = `feedback ${mood}`;
    feedback.replaceChildren(make("b", {}, verdict), " ", words);
  }

  /** @type {(heading: string, answers: HTMLElement[]) => void} */
  function fillForm(heading, answers) {
    const hadFocus = player.matches(":focus-within");
    findIn(form, ".ask").textContent = heading;
    findIn(form, ".answers").replaceChildren(...answers);
    if (hadFocus) findIn(form, "input, button").focus({ preventScroll: true });
  }

  /** @param {number} revealed The step that the last answer was about. It shows for a moment before the next. */
  function askNext(revealed) {
    const question = questions.at(answered);
    if (question) {
      fillForm(`${answered + 1} of ${questions.length}. ${question.ask}`, answerBoxes(question));
    } else {
      const heading = `Finished: ${questions.length - mistakes.length} of ${questions.length} right at the first try.`;
      fillForm(heading, [tally(mistakes), make("button", { type: "button", onclick: start }, "Start again")]);
    }
    const step = question ? question.step : table.steps.length - 1;
    isFirstTry = true;
    clearTimeout(timer);
    controls.shutAfter(step);
    controls.jump(Math.min(revealed, step), true);
    if (revealed < step) {
      const glideSeconds = table.steps[revealed].motion?.seconds ?? 0;
      timer = setTimeout(() => controls.jump(step), 1000 * glideSeconds + LINGER);
    }
  }

  function start() {
    answered = 0;
    mistakes = [];
    say("", "", "Say what the search does next. For infinity, type inf.");
    askNext(questions[0].step);
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const question = questions[answered];
    const fault = judge(question, form, event.submitter);
    if (!fault) {
      say("right", "Right.", "choices" in question ? question.fault.reason : table.steps[question.step + 1].reason);
    } else if (fault.kind === null) {
      return say("", "", fault.reason);
    } else if (isFirstTry) {
      isFirstTry = false;
      mistakes.push(fault.kind);
      return say("wrong", "Not quite.", `${fault.reason} Try again.`);
    } else {
      say("wrong", `The answer was: ${rightAnswer(question)}.`, fault.reason);
    }
    answered += 1;
    askNext(question.step + 1);
  });
  start();
}
