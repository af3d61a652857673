"use strict";
// Puts pictures together from their tiles. The player's scripts are joined into one, this one first.
/* exported data, byId, element, buttonOf, boundsOf, paint, overCell */

/** @type {(id: string) => HTMLElement} */
const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {PageData} */
const data = JSON.parse(byId("data").textContent || "");
const atlases = /** @type {NodeListOf<HTMLImageElement>} */ (document.querySelectorAll(".atlas img"));

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, className, ...children) {
    const made = document.createElement(tag);
    made.className = className;
    made.append(...children);
    return made;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} className
 * @returns {HTMLButtonElement}
 */
function buttonOf(label, onclick, className = "") {
    return Object.assign(element("button", className, label), {type: "button", onclick});
}

/**
 * Returns the pixels that any of a slide's pictures draws on, so that it has no blank border and yet stands still.
 * @param {Slide} slide
 * @param {PictureKind} kind
 * @returns {DOMRect}
 */
function boundsOf(slide, kind) {
    const frames = slide.variants.flatMap(variant => variant.frames).concat(slide.quiz ? [slide.quiz.revealed] : []);
    const boxes = frames.flatMap(frame => frame[kind] || []).map(picture => picture.box).filter(box => box[2] > 0);
    const margin = 6;
    const [left, top] = [0, 1].map(axis => Math.min(...boxes.map(box => box[axis])) - margin);
    const [right, bottom] = [0, 1].map(axis => Math.max(...boxes.map(box => box[axis] + box[axis + 2])) + margin);
    return boxes.length > 0 ? new DOMRect(left, top, right - left, bottom - top) : new DOMRect(0, 0, 1, 1);
}

/**
 * Draws a part of a picture on a canvas, at `zoom` CSS pixels per unit.
 * @param {HTMLCanvasElement} canvas
 * @param {Picture} picture
 * @param {DOMRect} bounds
 * @param {number} zoom
 * @returns {void}
 */
function paint(canvas, picture, bounds, zoom) {
    canvas.width = bounds.width;
    canvas.height = bounds.height;
    canvas.style.width = `${bounds.width / picture.scale * zoom}px`;
    const {side, across} = data;
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.fillStyle = data.paper;
    context.fillRect(0, 0, bounds.width, bounds.height);
    picture.strips.forEach((strip, row) => data.strips[strip].forEach((tile, column) => {
        if (tile > 0) {
            context.drawImage(atlases[Math.floor(tile / across ** 2)],
                tile % across * side, Math.floor(tile / across) % across * side, side, side,
                column * side - bounds.x, row * side - bounds.y, side, side);
        }
    }));
}

/**
 * Places an element over a cell of the picture, and names it after that cell.
 * @template {HTMLElement} Type
 * @param {Type} marker
 * @param {Picture["cells"][0]} cell
 * @param {DOMRect} bounds
 * @returns {Type}
 */
function overCell(marker, {name, box: [x, y, width, height]}, bounds) {
    marker.setAttribute("aria-label", name);
    Object.assign(marker.style, {
        left: `${100 * (x - bounds.x) / bounds.width}%`, width: `${100 * width / bounds.width}%`,
        top: `${100 * (y - bounds.y) / bounds.height}%`, height: `${100 * height / bounds.height}%`,
    });
    return marker;
}
