// A student's progress, which the browser keeps from one visit to the next if it is willing to.

/**
 * @typedef {object} Feedback What the student was last told.
 * @property {number} question The index of the question that it is about.
 * @property {"right" | "wrong" | ""} mood
 * @property {string} verdict
 * @property {string} words
 *
 * @typedef {object} Work How far a student is with one tree.
 * @property {number} answered
 * @property {string[] | null} firstTry What was given for the open question, if that was wrong.
 * @property {string[][]} mistakes For each question that was missed at the first try, the kind of mistake made.
 * @property {Feedback} [feedback]
 *
 * @typedef {object} Progress
 * @property {number} tree The tree that a new visit opens.
 * @property {Work[]} work For each tree.
 * @property {Work[][]} setAside For each tree, the attempts that "Start again" took away, the latest last.
 */

/** @returns {Work} */
function freshWork() {
  return { answered: 0, firstTry: null, mistakes: [] };
}

/** @param {Work} work */
function isFresh({ answered, firstTry }) {
  return answered === 0 && !firstTry;
}

/** @type {(progress: Progress, tree: number) => void} */
function startAgain({ work, setAside }, tree) {
  if (!isFresh(work[tree])) setAside[tree].push(work[tree]);
  work[tree] = freshWork();
}

/**
 * Returns to the attempt that was last set aside. The present one joins the back of the queue, so none is ever lost.
 * @type {(progress: Progress, tree: number) => void}
 */
function bringBack({ work, setAside }, tree) {
  if (!isFresh(work[tree])) setAside[tree].unshift(work[tree]);
  work[tree] = setAside[tree].pop() ?? freshWork();
}

/**
 * Every tab and view of an exercise shares one record. So each must `load` just before it changes anything.
 * @param {string} key
 * @param {number} trees
 */
function openStore(key, trees) {
  const name = `minimax-viz-practice-${key}`;
  /** @type {Progress} */
  const progress = { tree: 0, work: Array.from({ length: trees }, freshWork), setAside: Array.from({ length: trees }, () => []) };
  /** @type {string | null} The record as this view last read or wrote it. */
  let known = null;

  /** Takes in whatever has been saved elsewhere since. */
  function load() {
    try {
      const text = localStorage.getItem(name);
      if (text === known) return;
      known = text;
      const stored = JSON.parse(text ?? "null");
      if (stored?.work.length === trees) Object.assign(progress, stored);
    } catch {
      // A private window or a sandboxed frame may refuse even to be asked.
    }
  }

  /** @param {number} tree The one that this view is on. */
  function save(tree) {
    progress.tree = tree;
    try {
      const text = JSON.stringify(progress);
      localStorage.setItem(name, text);
      known = text;
    } catch {
      // Then it lasts as long as the page does.
    }
    // The browser tells other tabs, but not other views in this one.
    window.dispatchEvent(new StorageEvent("storage", { key: name }));
  }

  load();
  return { progress, load, save };
}
