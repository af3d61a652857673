// A slide's words as a document.
/* global element */
/* exported wordsOf */

/**
 * The elements around the text of each face, from the inside out.
 * @type {Record<Run["face"], (keyof HTMLElementTagNameMap)[]>}
 */
const faceTags = {"regular": [], "bold": ["strong"], "mono": ["code"], "italic": ["i"], "bold-italic": ["i", "strong"]};

/**
 * @param {Run} run
 * @returns {Node | string}
 */
function nodeOf(run) {
    /** @type {Node | string} */
    let node = run.text;
    for (const tag of faceTags[run.face].concat(run.script || [])) {
        node = element(tag, run.token, node);
    }
    return run.link ? Object.assign(element("a", "", node), {href: run.link, target: "_blank", rel: "noreferrer"}) : node;
}

/**
 * @param {Passage} passage
 * @returns {HTMLElement}
 */
function elementOf(passage) {
    if (passage.image) {
        const image = Object.assign(element("img", ""), {src: passage.image, alt: passage.description});
        image.style.maxWidth = passage.width ? `max(${passage.width}%, 12em)` : "";
        return image;
    }
    if (passage.kind === "table") {
        const rows = passage.rows.map((cells, index) => element("tr", "", ...cells.map(cell =>
            element(index === 0 ? "th" : "td", cell.align, ...cell.runs.map(nodeOf)))));
        return element("div", "table", element("table", "", ...rows));
    }
    const tag = passage.kind === "heading" ? "h2" : "p";
    return element(passage.kind === "code" ? "pre" : tag, passage.kind, ...passage.runs.map(nodeOf));
}

/**
 * @param {Passage[]} passages
 * @returns {DocumentFragment}
 */
function wordsOf(passages) {
    // The open item at each depth.
    /** @type {ParentNode[]} */
    const open = [document.createDocumentFragment()];
    for (const passage of passages) {
        open.length = Math.min(open.length, passage.marker ? Math.max(1, passage.depth) : passage.depth + 1);
        if (passage.marker) {
            const holder = open[open.length - 1];
            const number = parseInt(passage.marker, 10);
            const tag = Number.isNaN(number) ? "ul" : "ol";
            const last = holder.lastElementChild;
            const list = last && last.localName === tag ? last : holder.appendChild(element(tag, ""));
            // The longest number decides how far the whole list is indented.
            const {style} = /** @type {HTMLElement} */ (list);
            style.paddingLeft = `${Math.max(parseFloat(style.paddingLeft) || 1.4, 0.2 + 0.6 * passage.marker.length)}em`;
            open.push(list.appendChild(Object.assign(element("li", ""), tag === "ol" ? {value: number} : {})));
        }
        open[open.length - 1].append(elementOf(passage));
    }
    return /** @type {DocumentFragment} */ (open[0]);
}
