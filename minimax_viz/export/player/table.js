// The table that table.py sends, and that the other scripts run on.

/**
 * @typedef {object} Placement A mark at a point.
 * @property {number} mark Its number: the mark itself is the SVG group `m` + this.
 * @property {number} x
 * @property {number} y
 * @property {number} layer
 * @property {number} [node] The number of the node that it depicts, if it answers the pointer.
 *
 * @typedef {object} Glide A value on its way up an edge. It changes from one look to the other halfway.
 * @property {[x: number, y: number][]} route
 * @property {PackedPlacement[]} leaving
 * @property {PackedPlacement[]} arriving
 * @property {number} arrival The share of the motion after which it is at the end of its route.
 *
 * @typedef {object} Motion What happens before a step comes to rest.
 * @property {Glide[]} glides
 * @property {number[]} toggle The placements in which the picture behind them differs from the step before.
 * @property {number} seconds
 *
 * @typedef {object} Step
 * @property {number} number
 * @property {string} headline
 * @property {string} reason
 * @property {string} status
 * @property {number[]} toggle The placements that differ from the step before, so the list works both ways.
 * @property {number} seconds How long Play stays here.
 * @property {boolean} [cut]
 * @property {boolean} [pause] Whether Play stops here.
 * @property {Motion} [motion]
 *
 * @typedef {object} Table
 * @property {string} key Tells this player from the others on a page.
 * @property {string} html
 * @property {string} css
 * @property {string} svg Every distinct mark, painted once.
 * @property {number} origin The x and the y at which each is painted.
 * @property {PackedPlacement[]} placements
 * @property {PackedTooltip[]} tooltips One for each node.
 * @property {Step[]} steps
 * @property {number} opening The index of the step to start at.
 * @property {number} width
 * @property {number} height
 * @property {number} treeRight Where the picture may end if it has no room for the pseudocode.
 * @property {Palettes} themes
 * @property {boolean} captions
 * @property {boolean} loop
 * @property {unknown} [guide] What a guide needs, if one leads through the steps. Then no jump may get ahead of it.
 */

// There are thousands of placements and tooltip lines, so they travel without the names of their fields.

/**
 * @typedef {[mark: number, x: number, y: number, layer: number, node?: number]} PackedPlacement
 * @typedef {[heading: string, step: number, lines: [step: number, text: string][]]} PackedTooltip
 */

/** @type {(packed: PackedPlacement) => Placement} */
function unpackPlacement([mark, x, y, layer, node]) {
  return { mark, x, y, layer, node };
}

/** @param {PackedTooltip} packed */
function unpackTooltip([heading, step, lines]) {
  return { heading, step, lines: lines.map(([step, text]) => ({ step, text })) };
}
