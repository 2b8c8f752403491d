// The table that table.py sends, and that the other scripts run on.

/**
 * @typedef {object} Placement A mark at a point.
 * @property {number} mark Its number: the mark itself is the SVG element `m` + this.
 * @property {number} x
 * @property {number} y
 * @property {number} layer
 * @property {number} [node] The number of the node that it depicts, if it answers the pointer.
 *
 * @typedef {object} Glide A value on its way up an edge. Its `leaving` marks give way to its `arriving` ones.
 * @property {[x: number, y: number][]} route
 * @property {PackedPlacement[]} leaving
 * @property {PackedPlacement[]} arriving
 * @property {number} arrival The share of the motion after which it is at the end of its route.
 * @property {number} turn The share after which its marks change.
 *
 * @typedef {object} Motion What happens before a step comes to rest.
 * @property {Glide[]} glides
 * @property {number[]} toggle The placements to add or remove, from the step before, while the values glide.
 * @property {number} seconds
 *
 * @typedef {[left: number, top: number, right: number, bottom: number]} Box
 * @typedef {[title: string, notes: string]} Heading
 *
 * @typedef {object} PanePlan A box of the picture that can be shown apart from the rest.
 * @property {"tree" | "board" | "table" | "code"} kind
 * @property {Box} box
 * @property {number} gutter How much of its width labels its rows.
 * @property {number} font The size of its smallest text.
 *
 * @typedef {object} Region A pane, as one step uses it.
 * @property {number} pane
 * @property {Box[]} [focus] What to keep in sight, the most important first.
 * @property {number} [heading] The number of the words that go over it on a narrow screen.
 *
 * @typedef {object} Step
 * @property {number} number
 * @property {number} heading
 * @property {string} headline
 * @property {string} reason
 * @property {string} status
 * @property {number[]} toggle The placements that differ from the step before, so the list works both ways.
 * @property {Region[]} regions
 * @property {number} seconds How long Play stays here.
 * @property {boolean} [cut]
 * @property {boolean} [pause] Whether Play stops here.
 * @property {Motion} [motion]
 *
 * @typedef {object} Chapter A run of steps. Its last four fields add to those of the chapters before it.
 * @property {Step[]} steps
 * @property {PanePlan[]} panes
 * @property {{id: string, name: string}} [move] The move that it goes into, unless it is a whole search.
 * @property {string[]} unfolded The ids of the nodes whose moves it plays.
 * @property {string[]} complete The ids of the nodes of which `root=` in Python would show no more.
 * @property {number} foldedCuts
 * @property {string} svg Each distinct mark, painted once.
 * @property {PackedPlacement[]} placements
 * @property {PackedTooltip[]} tooltips One for each node and fold.
 * @property {Heading[]} headings
 *
 * @typedef {object} Table
 * @property {string} key Tells this player from the others on a page.
 * @property {string} html
 * @property {string} css
 * @property {Chapter[]} chapters
 * @property {number} opening The index of the step to start at.
 * @property {number} width
 * @property {number} height
 * @property {number} layers How many there are.
 * @property {Palettes} themes
 * @property {boolean} captions
 * @property {boolean} loop
 * @property {unknown} guide The data of an added script that decides how far the viewer may go, if there is one.
 *
 * @typedef {object} Facts What is told about a node or a fold.
 * @property {string} id It begins with the id of each node above.
 * @property {string} heading
 * @property {number} step Where a click on it leads.
 * @property {{step: number, text: string}[]} lines Each line is shown from its step on.
 * @property {number} settled The step from which its value is known.
 * @property {string[]} innerNodes The ids of the nodes that it stands for and that have children.
 * @property {string[]} calls The code that opens the first few of those.
 * @property {string} lineEnd The id of the node at the end of the line that gives it its value.
 */

// There are thousands of placements and tooltip lines, so they travel without the names of their fields.

/**
 * @typedef {[mark: number, x: number, y: number, layer: number, node?: number]} PackedPlacement
 * @typedef {[
 *   id: string, heading: string, step: number, lines: [step: number, text: string][], settled: number,
 *   innerNodes?: string[], calls?: string[], lineEnd?: string,
 * ]} PackedTooltip
 */

/** @type {(packed: PackedPlacement) => Placement} */
function unpackPlacement([mark, x, y, layer, node]) {
  return { mark, x, y, layer, node };
}

/** @type {(packed: PackedTooltip) => Facts} */
function unpackTooltip([id, heading, step, lines, settled, innerNodes = [], calls = [], lineEnd = ""]) {
  return { id, heading, step, lines: lines.map(([step, text]) => ({ step, text })), settled, innerNodes, calls, lineEnd };
}
