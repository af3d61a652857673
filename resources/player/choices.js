// A slide's settings and its game. Each button leads to a variant that the page holds, so no rule is written here.
/* global data, element, buttonOf, overCell */
/* exported choiceRowsOf, foundText, foundMarkers */

/**
 * Returns the rows of buttons for the variant that a slide is in. Each changes `done`, and then calls `onChange`.
 * @param {Slide} slide
 * @param {Work} done
 * @param {() => void} onChange
 * @returns {HTMLElement[]}
 */
function choiceRowsOf(slide, done, onChange) {
    const current = done.path[done.path.length - 1];
    /** @type {(label: string, path: number[], isEnabled: boolean) => HTMLButtonElement} */
    const leadingTo = (label, path, isEnabled) => Object.assign(buttonOf(label, () => {
        const {finalCell} = slide.variants[path[path.length - 1]];
        done.path = path;
        done.found = finalCell && !done.found.includes(finalCell) ? [...done.found, finalCell] : done.found;
        onChange();
    }), {disabled: !isEnabled});

    return slide.variants[current].rows.flatMap(({title, choices}) => {
        if (!title) {
            const hasBegun = done.path.length > 1;
            const moves = choices.map(({label, variant}) => leadingTo(label, [...done.path, variant], variant >= 0));
            return [element("div", "row moves", ...moves), element("div", "row",
                leadingTo(data.phrases.undo, done.path.slice(0, -1), hasBegun),
                leadingTo(data.phrases.restart, [0], hasBegun))];
        }
        const values = choices.map(({label, variant}) => {
            const button = leadingTo(label, [variant], true);
            button.setAttribute("aria-pressed", String(variant === current));
            button.setAttribute("aria-label", `${title}: ${label}`);
            return button;
        });
        return [element("div", "row", element("span", "", title), ...values)];
    });
}

/**
 * @param {Slide} slide
 * @param {Work} done
 * @returns {HTMLElement[]} A line that lists the cells on which games have ended, and says if those are all.
 */
function foundText(slide, done) {
    const cells = [...done.found].sort().map(name => name.replace(" ", "\u00A0")).join(", ");
    const hasAll = slide.variants.every(({finalCell}) => !finalCell || done.found.includes(finalCell));
    const phrase = hasAll ? data.phrases.foundAll : data.phrases.found;
    return cells ? [element("p", "found", phrase.replace("%1", cells))] : [];
}

/**
 * @param {Work} done
 * @param {Picture} picture
 * @param {DOMRect} bounds
 * @returns {HTMLElement[]} A mark over each of those cells.
 */
function foundMarkers(done, picture, bounds) {
    return picture.cells.filter(cell => done.found.includes(cell.name))
        .map(cell => overCell(element("span", "found"), cell, bounds));
}
