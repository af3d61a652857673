// Questions and votes. It knows no rule of any problem: the page says which answers are right.
/* global data, byId, element, buttonOf, overCell, save */
/* exported Attempt, tallyOf */

/** One student's go at one quiz. */
class Attempt {
    /**
     * @param {Quiz} quiz
     * @param {Work} done Where the answer is kept.
     * @param {() => void} onChange Called when it is answered, or asked again.
     */
    constructor(quiz, done, onChange) {
        this.quiz = quiz;
        this.done = done;
        this.onChange = onChange;
    }

    /** @returns {Verdict} */
    verdict() {
        const {form, right} = this.quiz;
        const {isAnswered, chosen} = this.done;
        if (!isAnswered || chosen.length === 0) {
            return "skipped";
        }
        if (right.length === 0) {
            return "noted";
        }
        const isComplete = form !== "cells" || chosen.length === right.length;
        return isComplete && chosen.every(each => right.includes(each)) ? "right" : "wrong";
    }

    /** @returns {string[][]} The cells that were chosen wrongly, and those that were missed. */
    errors() {
        const {chosen} = this.done;
        const missed = chosen.length > 0 ? this.quiz.right.filter(each => !chosen.includes(each)) : [];
        return [chosen.filter(each => !this.quiz.right.includes(each)), missed];
    }

    /**
     * @param {string} question
     * @returns {HTMLElement[]} The question, the student's own answer and the verdict, once it is answered.
     */
    outcome(question) {
        const {form, right, reasons} = this.quiz;
        const {phrases} = data;
        if (!this.done.isAnswered) {
            return [];
        }
        const [extra, missed] = this.errors();
        const isSingle = form === "numbers" || form === "cell";
        let verdict = phrases[this.verdict()];
        if (form === "cells" && this.verdict() === "wrong") {
            verdict += ` ${phrases.missed.replace("%1", String(missed.length))}, ` +
                phrases.extra.replace("%1", String(extra.length));
        } else if (isSingle && this.verdict() !== "right") {
            verdict += " " + phrases.rightIs.replace("%1", right[0]);
        }
        const own = isSingle && this.done.chosen.length > 0 ? phrases.yours.replace("%1", this.done.chosen[0]) : "";
        const whys = reasons ? [...extra.slice(0, 2), ...missed.slice(0, 2)].map(name => reasons[name]) : [];
        return [
            element("p", "question", question),
            element("p", "own", own),
            Object.assign(element("p", this.verdict(), verdict), {id: "verdict"}),
            Object.assign(element("p", "", whys.join("\n")), {id: "reasons"}),
        ];
    }

    /**
     * @param {string[]} chosen
     * @returns {void}
     */
    answer(chosen) {
        Object.assign(this.done, {chosen, isAnswered: true});
        this.onChange();
    }

    /** @returns {void} */
    reset() {
        Object.assign(this.done, {chosen: [], typed: [], isAnswered: false});
    }

    /** @returns {boolean} Whether something is typed or selected, and not yet checked. */
    hasDraft() {
        return !this.done.isAnswered && (this.done.chosen.length > 0 || this.done.typed.some(Boolean));
    }

    /**
     * Judges what is typed or selected, or else points out what is missing.
     * @returns {void}
     */
    check() {
        const form = /** @type {HTMLFormElement} */ (byId("actions"));
        if (this.quiz.form !== "numbers" && this.hasDraft()) {
            this.answer(this.done.chosen);
        } else if (this.quiz.form !== "numbers") {
            byId("hint").classList.add("urgent");
        } else if (form.reportValidity()) {
            const numbers = this.done.typed.map(Number).join(", ");
            this.answer([this.quiz.labels.length > 1 ? `(${numbers})` : numbers]);
        }
    }

    /** @returns {HTMLElement[]} The fields and buttons that stay in sight, at the foot of the page. */
    actions() {
        const {form, labels} = this.quiz;
        if (this.done.isAnswered) {
            return [element("div", "row", buttonOf(data.phrases.retry, () => {
                this.reset();
                this.onChange();
            }, "retry"))];
        }
        if (form === "options") {
            return [];
        }
        const fields = labels.map((label, index) => {
            const field = element("input", "");
            field.oninput = () => {
                this.done.typed[index] = field.value;
                save();
            };
            const settings = {type: "number", inputMode: "numeric", required: true, value: this.done.typed[index] || ""};
            return element("label", "", label, Object.assign(field, settings));
        });
        const hint = Object.assign(element("span", "", data.phrases.mark), {id: "hint"});
        const check = element("button", "primary", data.phrases.check);
        check.onclick = event => {
            event.preventDefault();
            this.check();
        };
        return [element("div", "row", ...(form === "numbers" ? fields : [hint])),
            element("div", "row", check, buttonOf(data.phrases.giveUp, () => this.answer([])))];
    }

    /** @returns {HTMLElement[]} */
    options() {
        const {isAnswered, chosen} = this.done;
        return (this.quiz.form === "options" ? this.quiz.labels : []).map((label, index) => {
            const id = String(index);
            const isRight = isAnswered && this.quiz.right.includes(id);
            const isWrong = chosen.includes(id) && this.verdict() === "wrong";
            const sign = isRight ? "✓" : "①②③④⑤"[index];
            const button = buttonOf(label, () => this.answer([id]), "option");
            button.prepend(element("span", "sign", isWrong ? "✗" : sign));
            button.classList.toggle("right", isRight);
            button.classList.toggle("wrong", isWrong);
            button.setAttribute("aria-pressed", String(chosen.includes(id)));
            return Object.assign(button, {disabled: isAnswered});
        });
    }

    /**
     * @param {Picture} picture
     * @param {DOMRect} bounds
     * @returns {HTMLElement[]} A button over each cell, or once it is answered, over each that was chosen or missed.
     */
    cellButtons(picture, bounds) {
        if (!this.quiz.form.startsWith("cell")) {
            return [];
        }
        if (!this.done.isAnswered) {
            return this.openCells(picture.cells, bounds);
        }
        const [extra, missed] = this.errors();
        const {reasons} = this.quiz;
        return picture.cells.filter(({name}) => this.done.chosen.includes(name) || missed.includes(name)).map(cell => {
            const unlessWrong = missed.includes(cell.name) ? "missed" : "right";
            const explain = () => byId("reasons").replaceChildren(reasons && reasons[cell.name] || "");
            const isWrong = extra.includes(cell.name);
            return overCell(buttonOf(isWrong ? "✗" : "", explain, isWrong ? "wrong" : unlessWrong), cell, bounds);
        });
    }

    /**
     * @param {Picture["cells"]} cells
     * @param {DOMRect} bounds
     * @returns {HTMLElement[]} Buttons that choose cells by a tap, a drag or the keyboard.
     */
    openCells(cells, bounds) {
        const takesMany = this.quiz.form === "cells";
        /** @type {(index: number) => boolean} */
        const isChosen = index => this.done.chosen.includes(cells[index].name);
        const showChosen = () =>
            buttons.forEach((each, index) => each.setAttribute("aria-pressed", String(isChosen(index))));
        /** @type {(index: number, chooses: boolean) => void} */
        const choose = (index, chooses) => {
            const others = takesMany ? this.done.chosen.filter(name => name !== cells[index].name) : [];
            this.done.chosen = chooses ? [...others, cells[index].name] : others;
            showChosen();
            save();
        };
        /** @type {(event: KeyboardEvent, from: number[]) => void} */
        const walk = (event, [x, y]) => {
            const way = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]}[event.key];
            if (way) {
                const distances = cells.map(({box}) =>
                    (box[0] - x) * way[0] + (box[1] - y) * way[1] > 2 ? Math.hypot(box[0] - x, box[1] - y) : Infinity);
                const nearest = Math.min(...distances);
                if (nearest < Infinity) {
                    buttons[distances.indexOf(nearest)].focus();
                }
                event.preventDefault();
                event.stopPropagation();
            }
        };
        let dragChooses = true;
        /** @type {HTMLElement[]} */
        const buttons = cells.map((cell, index) => {
            const button = overCell(element("button", takesMany ? "shades" : ""), cell, bounds);
            // A click with no `detail` comes from the keyboard or a screen reader.
            button.onclick = event => (!takesMany || event.detail === 0) && choose(index, !isChosen(index));
            button.onkeydown = event => walk(event, cell.box);
            if (takesMany) {
                button.onpointerdown = event => {
                    button.setPointerCapture(event.pointerId);
                    dragChooses = !isChosen(index);
                    choose(index, dragChooses);
                };
                button.onpointermove = event => {
                    const over = buttons.findIndex(each => each === document.elementFromPoint(event.x, event.y));
                    if (button.hasPointerCapture(event.pointerId) && over >= 0) {
                        choose(over, dragChooses);
                    }
                };
            }
            return Object.assign(button, {tabIndex: index === 0 ? 0 : -1});
        });
        showChosen();
        return buttons;
    }
}

/**
 * @param {Map<number, Attempt>} attempts By the index of the slide.
 * @param {(page: number) => void} showQuestion
 * @returns {HTMLElement[]}
 */
function tallyOf(attempts, showQuestion) {
    const marked = [...attempts.values()].filter(attempt => attempt.quiz.right.length > 0);
    const right = marked.filter(attempt => attempt.verdict() === "right");
    const score = data.phrases.score.replace("%1", String(right.length)).replace("%2", String(marked.length));
    const rows = [...attempts].map(([index, attempt]) => element("li", "",
        buttonOf(`${index + 1}. ${data.slides[index].title}`, () => showQuestion(index)),
        element("span", attempt.verdict(), data.phrases[attempt.verdict()])));
    const again = buttonOf(data.phrases.again, () => {
        attempts.forEach(attempt => attempt.reset());
        showQuestion(Math.min(...attempts.keys()));
    });
    return [element("p", "score", marked.length > 0 ? score : ""), element("ul", "tally", ...rows), again];
}
