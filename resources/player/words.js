// A slide's words as a document.
/* global element */
/* exported wordsOf */

/**
 * @param {Passage} passage
 * @returns {HTMLElement}
 */
function elementOf(passage) {
    if (passage.image) {
        return Object.assign(element("img", ""), {src: passage.image, alt: passage.description});
    }
    if (passage.kind === "code") {
        return element("pre", "", passage.runs.map(run => run.text).join("\n"));
    }
    const runs = passage.runs.map(({text, face}) =>
        face === "regular" ? text : element(face === "bold" ? "strong" : "code", "", text));
    return element(passage.kind === "heading" ? "h2" : "p", passage.kind, ...runs);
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
