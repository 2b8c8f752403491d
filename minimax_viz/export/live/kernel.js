// The connection to Python, and what to do when it breaks: the kernel may be restarted, or the page reloaded.

const PATIENCE = 2500; // Milliseconds for which Python may stay silent.

/**
 * @typedef {Record<string, string>} Bundle A notebook's output, by its media types.
 * @typedef {{css: string, html: string, themes: Palettes, stillClass: string}} Fixed
 *
 * @typedef {object} Outputs The outputs of one cell, as JupyterLab holds them.
 * @property {() => {data?: Bundle}[]} toJSON
 * @property {(index: number, output: object) => void} set
 */

/**
 * @template State
 * @typedef {{fixed: Fixed, state: State, player: string, still: Bundle}} Traits
 */

/**
 * @template [State=unknown]
 * @typedef {object} Model The part of anywidget's model that is used here.
 * @property {<Name extends keyof Traits<State>>(name: Name) => Traits<State>[Name]} get
 * @property {(event: string, listener: () => void) => void} on
 * @property {(message: object) => void} send
 * @property {{context?: {model: {cells: Iterable<{outputs?: Outputs}>}}}} [widget_manager]
 */

/**
 * Gives a function that sends Python a message. Python answers each one, so silence means that it is busy or gone.
 * @type {(model: Model, report: (isSilent: boolean) => void) => (message: object) => void}
 */
function connect(model, report) {
  /** @type {number | undefined} */
  let timer;

  /** @param {object} message */
  function send(message) {
    timer ??= setTimeout(() => report(true), PATIENCE);
    try {
      model.send(message);
    } catch {
      report(true); // Jupyter knows that the connection is closed.
    }
  }

  model.on("msg:custom", () => {
    clearTimeout(timer);
    timer = undefined;
    report(false);
  });
  model.on("comm_live_update", () => send({ action: "ping" })); // Jupyter says this when the kernel goes or comes.
  return send;
}

/**
 * Writes the still into the notebook that will be saved. A reloaded JupyterLab drops Python's own updates to it.
 * @param {Model} model
 */
function updateSavedPicture(model) {
  const [data, { stillClass }] = [model.get("still"), model.get("fixed")];
  if (!data["text/html"]) return;
  for (const { outputs } of model.widget_manager?.context?.model.cells ?? []) {
    outputs?.toJSON().forEach((output, index) => {
      const html = String(output.data?.["text/html"]);
      const isOutdated = html.includes(stillClass) && html !== data["text/html"];
      if (isOutdated) outputs.set(index, { output_type: "display_data", data, metadata: {} });
    });
  }
}

/**
 * Hides the widget's still, keeps that up to date, and gives an element for the widget itself.
 * @type {(model: Model, parent: HTMLElement) => HTMLElement}
 */
function takeOverFromStill(model, parent) {
  parent.append(make("style", {}, `.${model.get("fixed").stillClass} { display: none; }`));
  model.on("change:still", () => updateSavedPicture(model));
  updateSavedPicture(model);
  return parent.appendChild(make("div", {}));
}
