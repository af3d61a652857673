// Shows the student's place in the lesson, and gives the ways to move.
/* global data, byId, boundsOf, paint, Attempt, tallyOf, choiceRowsOf, foundText, foundMarkers */
/* global pages, at, work, framesOf, neighbourOf, save, recordPlace, followHistory */

const slideList = /** @type {HTMLSelectElement} */ (byId("slides"));
const scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
const backButton = /** @type {HTMLButtonElement} */ (byId("back"));
const nextButton = /** @type {HTMLButtonElement} */ (byId("next"));
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const footer = /** @type {HTMLElement} */ (document.querySelector("footer"));
/** The style sheet changes its layout at the same point. */
const isWide = matchMedia("(min-width: 760px)");
const speeds = [1, 2, 4, 8];
/** @type {Map<number, Attempt>} */
const attempts = new Map();
let shownPage = -1;
let timer = 0;
let speed = 0;

/** @type {(id: string) => HTMLCanvasElement} */
const canvasIn = id => /** @type {HTMLCanvasElement} */ (byId(id).querySelector("canvas"));

/** @returns {Attempt | undefined} The question that is on show. */
function currentAttempt() {
    return at.frame === framesOf(at.page).length - 1 ? attempts.get(at.page) : undefined;
}

/** @returns {Frame} */
function currentFrame() {
    const attempt = currentAttempt();
    return attempt && attempt.done.isAnswered ? attempt.quiz.revealed : framesOf(at.page)[at.frame];
}

/**
 * Returns the height, in CSS pixels, at which the picture is in sight together with what changes beside it.
 * A very low window has no limit: it is zoomed in, and its reader wants the picture large.
 * @returns {number}
 */
function heightForPicture() {
    const captionHeight = 76;
    const above = isWide.matches ? byId("picture").getBoundingClientRect().top + scrollY :
        byId("code").offsetHeight + byId("panels").offsetHeight;
    const below = isWide.matches && main.classList.contains("has-side") ? 16 : captionHeight;
    const isTyping = document.activeElement instanceof HTMLInputElement && document.activeElement.type === "number";
    return innerHeight < 520 && !isTyping ? Infinity : innerHeight - footer.offsetHeight - above - below - 12;
}

/** @returns {void} */
function showPictures() {
    const frame = currentFrame();
    const kind = isWide.matches ? "wide" : "narrow";
    const picture = frame[kind];
    byId("panels").hidden = !frame.panels;
    byId("figure").hidden = !picture;
    if (frame.panels) {
        paint(canvasIn("panels"), frame.panels, boundsOf(pages[at.page], "panels"), isWide.matches ? 1.1 : 0.85);
        canvasIn("panels").setAttribute("aria-label", frame.panelsDescription || "");
    }
    if (picture) {
        const bounds = boundsOf(pages[at.page], kind);
        const fitting = heightForPicture() / (bounds.height / picture.scale);
        // At these zooms, the smallest digits of a narrow picture and the labels of a wide one have 11 pixels.
        paint(canvasIn("picture"), picture, bounds, Math.min(Math.max(fitting, isWide.matches ? 0.62 : 0.7), 1.35));
        canvasIn("picture").setAttribute("aria-label", frame.description || "");
        const attempt = currentAttempt();
        byId("cells").replaceChildren(
            ...(attempt ? attempt.cellButtons(picture, bounds) : foundMarkers(work[at.page], picture, bounds)));
    }
    showMoreArrow();
}

/** @returns {number} How many CSS pixels of the slide are hidden below the window. */
function heightBelow() {
    return document.documentElement.scrollHeight - scrollY - innerHeight;
}

/**
 * Shows an arrow while the slide goes on below the window, which a phone gives no other sign of.
 * @returns {void}
 */
function showMoreArrow() {
    const paddingBelow = 20;
    byId("more").hidden = heightBelow() <= paddingBelow;
}

/** @returns {void} */
function showCode() {
    const {code} = currentFrame();
    byId("code").replaceChildren(code ? /** @type {HTMLTemplateElement} */ (byId(code)).content.cloneNode(true) : "");
    byId("code").hidden = !code;
    for (const listing of byId("code").querySelectorAll("pre")) {
        const line = /** @type {HTMLElement | null} */ (listing.querySelector(".active, .differs"));
        listing.classList.toggle("follows", framesOf(at.page).length > 2);
        listing.scrollTop = line ? line.offsetTop - (listing.clientHeight - line.offsetHeight) / 2 : 0;
    }
}

/** @returns {void} */
function showTimeline() {
    const frames = framesOf(at.page);
    byId("timeline").hidden = frames.length < 2;
    byId("step").textContent = frames[at.frame].label;
    byId("play").textContent = timer ? "❚❚" : "▶\uFE0E";
    byId("play").setAttribute("aria-label", timer ? data.phrases.pause : data.phrases.play);
    byId("speed").textContent = `${speeds[speed]}×`;
    scrubber.max = String(frames.length - 1);
    scrubber.value = String(at.frame);
    scrubber.setAttribute("aria-valuetext", frames[at.frame].label);
    backButton.disabled = !neighbourOf(-1);
    nextButton.disabled = !neighbourOf(1);
}

/** @returns {void} */
function showFrame() {
    const slide = pages[at.page];
    const attempt = currentAttempt();
    const frame = currentFrame();
    const hasSide = byId("words").hasChildNodes() || Boolean(frame.panels || frame.code || slide.quiz);
    main.classList.toggle("has-picture", Boolean(frame.narrow));
    main.classList.toggle("has-side", hasSide);
    main.classList.toggle("asks", Boolean(frame.asks));
    byId("answer").textContent = frame.answer;
    byId("banner").textContent = frame.banner;
    byId("caption").textContent = frame.caption;
    byId("outcome").replaceChildren(
        ...(attempt ? attempt.outcome(framesOf(at.page)[at.frame].caption) : foundText(slide, work[at.page])));
    byId("options").replaceChildren(...(attempt ? attempt.options() : []));
    byId("actions").replaceChildren(...(attempt ? attempt.actions() : choiceRowsOf(slide, work[at.page], onChoice)));
    nextButton.classList.toggle("primary", !attempt || attempt.done.isAnswered);
    showTimeline();
    showCode();
    showPictures();
    document.documentElement.style.scrollPaddingBottom = `${footer.offsetHeight + 4}px`;
}

/** @returns {void} */
function showPage() {
    const slide = pages[at.page];
    const words = document.querySelector(`#slide-${at.page + 1} .words`);
    slideList.selectedIndex = at.page;
    byId("title").textContent = slide.title;
    byId("note").textContent = slide.note;
    main.classList.toggle("cover", Boolean(slide.isCover));
    byId("words").replaceChildren(
        ...(words ? words.cloneNode(true).childNodes : tallyOf(attempts, page => go({page, frame: Infinity}))));
    scrollTo(0, 0);
    // So that a screen reader starts at the new title, unless the list is being walked.
    (document.activeElement === slideList ? slideList : byId("title")).focus({preventScroll: true});
}

/**
 * Scrolls so that what changes from step to step is in sight, though the words above it are not.
 * @returns {void}
 */
function revealChanges() {
    ["said", "picture", "panels", "code"].forEach(id => byId(id).scrollIntoView({block: "nearest"}));
}

/**
 * @param {Place} place
 * @param {"stop" | "pass" | "play"} how Whether Back returns from here, and whether the steps play on.
 * @returns {void}
 */
function go({page, frame}, how = "stop") {
    const frames = framesOf(page);
    const turns = page !== shownPage;
    Object.assign(at, {page, frame: Math.max(0, Math.min(frame, frames.length - 1))});
    shownPage = page;
    clearTimeout(timer);
    timer = 0;
    if (how === "play" && at.frame < frames.length - 1) {
        timer = setTimeout(() => go({page, frame: at.frame + 1}, "play"), frames[at.frame].milliseconds / speeds[speed]);
    }
    byId("enlarged").hidden = true;
    if (turns) {
        showPage();
    }
    showFrame();
    if (!turns && at.frame > 0) {
        revealChanges();
    }
    recordPlace(how === "stop");
}

/**
 * Shows the variant that a button has led to, and keeps the keyboard on that button.
 * @returns {void}
 */
function onChoice() {
    const buttons = () => [...byId("actions").querySelectorAll("button")];
    const pressed = buttons().findIndex(button => button === document.activeElement);
    go(at, "pass");
    revealChanges();
    if (pressed >= 0) {
        buttons()[pressed].focus({preventScroll: true});
    }
}

/**
 * Goes forward for 1 and back for −1. An answer that is typed or selected is checked first.
 * @param {number} direction
 * @returns {void}
 */
function advance(direction) {
    const attempt = currentAttempt();
    const next = neighbourOf(direction);
    if (direction > 0 && attempt && attempt.hasDraft()) {
        attempt.check();
    } else if (next) {
        go(next);
    }
}

/** @returns {void} */
function playOrPause() {
    const isAtEnd = at.frame === framesOf(at.page).length - 1;
    go({page: at.page, frame: isAtEnd ? 0 : at.frame}, timer ? "pass" : "play");
}

/** @returns {void} */
function enlarge() {
    const {wide} = currentFrame();
    if (wide) {
        const bounds = boundsOf(pages[at.page], "wide");
        const filling = Math.min(innerWidth / bounds.width, innerHeight / bounds.height) * wide.scale;
        const overlay = byId("enlarged");
        paint(canvasIn("enlarged"), wide, bounds, Math.max(1.4, filling));
        overlay.hidden = false;
        overlay.scrollTo((overlay.scrollWidth - innerWidth) / 2, (overlay.scrollHeight - innerHeight) / 2);
        byId("close").focus({preventScroll: true});
    }
}

/** @returns {void} */
function closeEnlarged() {
    byId("enlarged").hidden = true;
    byId("enlarge").focus({preventScroll: true});
}

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function onKey(event) {
    const target = /** @type {Element} */ (event.target);
    const hasSteps = framesOf(at.page).length > 1;
    const isAtFoot = heightBelow() <= 2;
    // A key with no action here is the browser's, which scrolls.
    /** @type {Record<string, false | (() => void)>} */
    const actions = byId("enlarged").hidden ? {
        "ArrowRight": () => advance(1),
        "ArrowLeft": () => advance(-1),
        "PageDown": isAtFoot && (() => advance(1)),
        "PageUp": scrollY < 2 && (() => advance(-1)),
        "Home": hasSteps && (() => go({page: at.page, frame: 0})),
        "End": hasSteps && (() => go({page: at.page, frame: Infinity})),
        " ": hasSteps && playOrPause,
    } : {"Escape": closeEnlarged};
    const action = actions[event.key];
    const isTheirs = target.matches(event.key === " " ? "button, select, input[type=number]" : "input, select");
    if (action && !isTheirs && !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        action();
    }
}

/** @returns {void} */
function listenForSwipes() {
    /** @type {Touch | undefined} */
    let start;
    main.addEventListener("touchstart", event => {
        const isZoomed = visualViewport !== null && visualViewport.scale > 1.05;
        const takesDrags = /** @type {Element} */ (event.target).closest("pre, .table, .shades");
        start = event.touches.length === 1 && !isZoomed && !takesDrags ? event.touches[0] : undefined;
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
    data.slides.forEach((slide, index) => slide.quiz && attempts.set(index, new Attempt(slide.quiz, work[index], () => {
        save();
        showFrame();
        nextButton.focus({preventScroll: true});
        ["options", "said"].forEach(id => byId(id).scrollIntoView({block: "nearest"}));
    })));
    slideList.append(...pages.map((slide, index) => new Option(`${index + 1} / ${pages.length} · ${slide.title}`)));
    slideList.setAttribute("aria-label", data.phrases.slides);
    scrubber.setAttribute("aria-label", data.phrases.step);
    byId("enlarge").setAttribute("aria-label", data.phrases.enlarge);
    byId("enlarged").setAttribute("aria-label", data.phrases.enlarge);
    byId("speed").title = data.phrases.speed;
    byId("more").setAttribute("aria-label", data.phrases.more);
    byId("close").textContent = data.phrases.close;
    backButton.textContent = data.phrases.back;
    nextButton.textContent = data.phrases.next;
    byId("plain").hidden = true;
    for (const part of document.querySelectorAll(pages.length > 1 ? "header, main, footer" : "main, footer")) {
        part.removeAttribute("hidden");
    }

    slideList.onchange = () => go({page: slideList.selectedIndex, frame: 0});
    scrubber.oninput = () => go({page: at.page, frame: scrubber.valueAsNumber}, "pass");
    backButton.onclick = () => advance(-1);
    nextButton.onclick = () => advance(1);
    byId("play").onclick = playOrPause;
    byId("speed").onclick = () => {
        speed = (speed + 1) % speeds.length;
        go(at, timer ? "play" : "pass");
    };
    byId("more").onclick = () => scrollBy({top: (innerHeight - footer.offsetHeight) * 0.9, behavior: "smooth"});
    byId("enlarge").onclick = enlarge;
    byId("enlarged").onclick = closeEnlarged;
    addEventListener("resize", showPictures);
    addEventListener("scroll", showMoreArrow);
    addEventListener("keydown", onKey);
    listenForSwipes();
    history.scrollRestoration = "manual";
    followHistory(place => go(place, "pass"));
}

addEventListener("load", begin);
