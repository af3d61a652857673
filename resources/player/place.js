// Keeps the student's place and work: on their device, in the address, and in the browser's history.
/* global data */
/* exported pages, at, work, framesOf, neighbourOf, save, recordPlace, followHistory */

/** The slides, and after them the tally if there is anything to count. */
const pages = [...data.slides];
if (data.slides.some(slide => slide.quiz)) {
    const blank = {step: 0, label: "", caption: "", answer: "", banner: "", milliseconds: 0};
    pages.push({title: data.phrases.tally, note: "", variants: [{frames: [blank], rows: []}]});
}

const storageKey = `stepboard-${data.id}`;
let addressTimer = 0;

/**
 * Calls a function that a browser may refuse, as it does in a private window or a sandbox. The page works without it.
 * @template Result
 * @param {() => Result} use
 * @returns {Result | undefined}
 */
function unlessRefused(use) {
    try {
        return use();
    } catch {
        return undefined;
    }
}

/** @type {{at: Place, work: Work[]}} */
const {at, work} = unlessRefused(() => JSON.parse(localStorage.getItem(storageKey) || "")) || {
    at: {page: 0, frame: 0},
    work: pages.map(() => ({path: [0], found: [], chosen: [], typed: [], isAnswered: false})),
};

/** @returns {void} */
function save() {
    unlessRefused(() => localStorage.setItem(storageKey, JSON.stringify({at, work})));
}

/**
 * Returns the frames of the variant that a page is in.
 * @param {number} page
 * @returns {Frame[]}
 */
function framesOf(page) {
    return pages[page].variants[work[page].path.slice(-1)[0]].frames;
}

/**
 * Returns the next place for 1 and the previous for −1: through the steps, and then on to another slide.
 * @param {number} direction
 * @returns {Place | undefined}
 */
function neighbourOf(direction) {
    const page = at.page + direction;
    if (framesOf(at.page)[at.frame + direction]) {
        return {page: at.page, frame: at.frame + direction};
    }
    return pages[page] && {page, frame: direction > 0 ? 0 : framesOf(page).length - 1};
}

/**
 * @param {Place} place
 * @returns {string}
 */
function addressOf({page, frame}) {
    return `#slide-${page + 1}` + (framesOf(page).length > 1 ? `-step-${framesOf(page)[frame].step}` : "");
}

/**
 * Writes the current place into the address. If it `isStop`, Back returns from it to the place before.
 * @param {boolean} isStop
 * @returns {void}
 */
function recordPlace(isStop) {
    save();
    clearTimeout(addressTimer);
    if (isStop && location.hash !== addressOf(at)) {
        unlessRefused(() => history.pushState("later", "", addressOf(at)));
    } else {
        // Browsers refuse an address that changes as fast as a finger scrubs.
        addressTimer = setTimeout(() => unlessRefused(() => history.replaceState(history.state, "", addressOf(at))), 300);
    }
}

/**
 * Shows the place in the address, or else the stored one, and from then on follows Back and Forward.
 * @param {(place: Place) => void} show
 * @returns {void}
 */
function followHistory(show) {
    const follow = () => {
        const [, slide = "1", step = "0"] = /^#(?:slide-(\d+))?-?(?:step-(\d+))?/.exec(location.hash) || [];
        const page = Math.max(0, Math.min(Number(slide), pages.length) - 1);
        // A step that was thinned away gives the one before it.
        show(location.hash ? {page, frame: framesOf(page).filter(frame => frame.step <= Number(step)).length - 1} : at);
        // Where the history begins in the middle of the lesson, the place before is put under it.
        const before = neighbourOf(-1);
        if (history.state !== "later") {
            unlessRefused(() => history.replaceState("first", "", addressOf(before || at)));
            recordPlace(Boolean(before));
        }
    };
    addEventListener("popstate", follow);
    follow();
}
