// Where the student is in the lesson, and the ways to move.
/* global data, byId, element, showPicture, wordsOf, Attempt, tallyOf */

const slideList = /** @type {HTMLSelectElement} */ (byId("slides"));
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
const backButton = /** @type {HTMLButtonElement} */ (byId("back"));
const nextButton = /** @type {HTMLButtonElement} */ (byId("next"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** The style sheet changes its layout at the same point. */
const isWide = matchMedia("(min-width: 760px), (min-width: 560px) and (orientation: landscape)");
const speeds = [1, 2, 4, 8];

/** @type {Map<number, Attempt>} */
const attempts = new Map();
/** The slides, and after them the tally if there is anything to count. */
const pages = [...data.slides];
const at = {page: 0, frame: 0};
let timer = 0;
let addressTimer = 0;
let speed = 0;

/** @returns {void} */
function forgetAnswers() {
    data.slides.forEach((slide, index) => {
        if (slide.quiz) {
            attempts.set(index, new Attempt(slide.quiz, () => {
                showFrame();
                nextButton.focus({preventScroll: true});
                byId("said").scrollIntoView({block: "nearest"});
            }));
        }
    });
}

/** @returns {void} */
function showFrame() {
    const slide = pages[at.page];
    const isLast = at.frame === slide.frames.length - 1;
    const attempt = isLast ? attempts.get(at.page) : undefined;
    const frame = attempt && attempt.isOver ? attempt.quiz.revealed : slide.frames[at.frame];
    const kind = isWide.matches ? "wide" : "narrow";
    const picture = frame[kind];
    const bounds = showPicture(byId("picture"), slide, frame, kind);
    showPicture(byId("panels"), slide, frame, "panels");
    main.classList.toggle("has-picture", Boolean(picture));
    main.classList.toggle("has-panels", Boolean(frame.panels));
    main.classList.toggle("has-quiz", Boolean(slide.quiz));
    main.classList.toggle("has-side", slide.words.length > 0 || Boolean(frame.panels || slide.quiz));
    byId("answer").textContent = frame.answer;
    byId("notes").replaceChildren(...frame.notes.map(note => element("p", "", note)));
    byId("caption").textContent = frame.caption;
    byId("verdict").textContent = attempt && attempt.isOver ? attempt.verdictInWords() : "";
    byId("verdict").className = attempt ? attempt.verdict() : "";
    byId("quiz").replaceChildren(...(attempt ? attempt.controls() : []));
    byId("cells").replaceChildren(...(attempt && picture ? attempt.cellButtons(picture, bounds) : []));

    byId("timeline").hidden = slide.frames.length < 2;
    byId("step").textContent = slide.frames[at.frame].label || "";
    byId("play").textContent = timer ? "❚❚" : "▶\uFE0E";
    byId("play").setAttribute("aria-label", timer ? data.phrases.pause : data.phrases.play);
    byId("speed").textContent = `${speeds[speed]}×`;
    scrubber.max = String(slide.frames.length - 1);
    scrubber.value = String(at.frame);
    scrubber.setAttribute("aria-valuetext", slide.frames[at.frame].label || "");
    nextButton.classList.toggle("primary", !attempt || attempt.isOver);
    backButton.disabled = at.page === 0 && at.frame === 0;
    nextButton.disabled = at.page === pages.length - 1 && isLast;
}

/** @returns {void} */
function showPage() {
    const slide = pages[at.page];
    const startAgain = () => {
        forgetAnswers();
        go(Math.min(...attempts.keys()), 0);
    };
    slideList.selectedIndex = at.page;
    byId("title").textContent = slide.title;
    main.classList.toggle("cover", Boolean(slide.isCover));
    byId("words").replaceChildren(
        ...(at.page < data.slides.length ? [wordsOf(slide.words)] : tallyOf(attempts, startAgain)));
    scrollTo(0, 0);
}

/** @returns {void} */
function writeAddress() {
    const frames = pages[at.page].frames;
    history.replaceState(null, "", `#slide-${at.page + 1}` + (frames.length > 1 ? `-step-${frames[at.frame].step}` : ""));
}

/**
 * @param {number} page
 * @param {number} frame
 * @param {boolean} plays
 * @returns {void}
 */
function go(page, frame, plays = false) {
    const turns = page !== at.page;
    const frames = pages[page].frames;
    Object.assign(at, {page, frame: Math.max(0, Math.min(frame, frames.length - 1))});
    clearTimeout(timer);
    timer = 0;
    if (plays && at.frame < frames.length - 1) {
        timer = setTimeout(() => go(page, at.frame + 1, true), frames[at.frame].milliseconds / speeds[speed]);
    }
    if (turns) {
        showPage();
        // So that a screen reader starts at the new title, unless the list is being walked.
        (document.activeElement === slideList ? slideList : byId("title")).focus({preventScroll: true});
    }
    showFrame();
    if (!turns && at.frame > 0) {
        // What changes from step to step should be in sight, though the words above it are not.
        ["panels", "said", "picture"].forEach(id => byId(id).scrollIntoView({block: "nearest"}));
    }
    // Browsers refuse an address that changes as fast as a finger scrubs.
    clearTimeout(addressTimer);
    addressTimer = setTimeout(writeAddress, 300);
}

/**
 * Through the steps, and then on to the next slide.
 * @param {number} direction
 * @returns {void}
 */
function advance(direction) {
    if (pages[at.page].frames[at.frame + direction]) {
        go(at.page, at.frame + direction);
    } else if (pages[at.page + direction]) {
        go(at.page + direction, direction > 0 ? 0 : Infinity);
    }
}

/** @returns {void} */
function playOrPause() {
    const isAtEnd = at.frame === pages[at.page].frames.length - 1;
    go(at.page, isAtEnd ? 0 : at.frame, !timer);
}

/**
 * A step that was thinned away gives the one before it.
 * @returns {void}
 */
function followAddress() {
    const [, slide = "1", step = "0"] = /^#(?:slide-(\d+))?-?(?:step-(\d+))?/.exec(location.hash) || [];
    const page = Math.max(0, Math.min(Number(slide), pages.length) - 1);
    go(page, pages[page].frames.filter(frame => frame.step <= Number(step)).length - 1);
}

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function onKey(event) {
    const target = /** @type {Element} */ (event.target);
    /** @type {Record<string, () => void>} */
    const actions = {
        "ArrowRight": () => advance(1),
        "ArrowLeft": () => advance(-1),
        "PageDown": () => go(Math.min(at.page + 1, pages.length - 1), 0),
        "PageUp": () => go(Math.max(at.page - 1, 0), 0),
        "Home": () => go(at.page, 0),
        "End": () => go(at.page, Infinity),
        " ": playOrPause,
    };
    const isTheirs = target.matches(event.key === " " ? "button, select" : "input, select");
    if (actions[event.key] && !isTheirs && !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        actions[event.key]();
    }
}

/** @returns {void} */
function listenForSwipes() {
    /** @type {Touch | undefined} */
    let start;
    main.addEventListener("touchstart", event => {
        const isZoomed = visualViewport !== null && visualViewport.scale > 1.05;
        const isOnCode = /** @type {Element} */ (event.target).closest("pre");
        start = event.touches.length === 1 && !isZoomed && !isOnCode ? event.touches[0] : undefined;
    }, {passive: true});
    main.addEventListener("touchend", event => {
        const end = event.changedTouches[0];
        const [across, down] = start ? [end.clientX - start.clientX, end.clientY - start.clientY] : [0, 0];
        if (Math.abs(across) > Math.max(50, 2 * Math.abs(down))) {
            advance(across < 0 ? 1 : -1);
        }
    });
}

/** @returns {void} */
function begin() {
    forgetAnswers();
    if (attempts.size > 0) {
        const blank = {step: 0, caption: "", answer: "", notes: [], milliseconds: 0};
        pages.push({title: data.phrases.tally, words: [], frames: [blank]});
    }
    slideList.append(...pages.map((slide, index) => new Option(`${index + 1} / ${pages.length} · ${slide.title}`)));
    slideList.setAttribute("aria-label", data.phrases.slides);
    scrubber.setAttribute("aria-label", data.phrases.step);
    byId("speed").title = data.phrases.speed;
    backButton.textContent = data.phrases.back;
    nextButton.textContent = data.phrases.next;
    byId("remarks").textContent = data.notes.join("\n");
    for (const part of document.querySelectorAll(pages.length > 1 ? "header, main, footer" : "main, footer")) {
        part.removeAttribute("hidden");
    }

    slideList.onchange = () => go(slideList.selectedIndex, 0);
    scrubber.oninput = () => go(at.page, scrubber.valueAsNumber);
    backButton.onclick = () => advance(-1);
    nextButton.onclick = () => advance(1);
    byId("play").onclick = playOrPause;
    byId("speed").onclick = () => {
        speed = (speed + 1) % speeds.length;
        go(at.page, at.frame, timer !== 0);
    };
    isWide.onchange = showFrame;
    addEventListener("keydown", onKey);
    addEventListener("hashchange", followAddress);
    listenForSwipes();
    showPage();
    followAddress();
}

addEventListener("load", begin);
