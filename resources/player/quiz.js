// Questions and votes. It knows no rule of any problem: the page says which answers are right.
/* global data, element */
/* exported Attempt, tallyOf */

/** One student's go at one quiz. */
class Attempt {
    /**
     * @param {Quiz} quiz
     * @param {() => void} onAnswered
     */
    constructor(quiz, onAnswered) {
        this.quiz = quiz;
        this.onAnswered = onAnswered;
        /** @type {string[]} */
        this.chosen = [];
        this.isOver = false;
    }

    /** @returns {Verdict} */
    verdict() {
        const {form, right} = this.quiz;
        if (!this.isOver || this.chosen.length === 0) {
            return "skipped";
        }
        if (right.length === 0) {
            return "noted";
        }
        const isComplete = form !== "cells" || this.chosen.length === right.length;
        return isComplete && this.chosen.every(each => right.includes(each)) ? "right" : "wrong";
    }

    /** @returns {string} */
    verdictInWords() {
        const {form, right} = this.quiz;
        if (form === "cells" && this.verdict() === "wrong") {
            const hits = this.chosen.filter(each => right.includes(each)).length;
            return `${data.phrases.wrong} ${data.phrases.missed.replace("%1", String(right.length - hits))}, ` +
                data.phrases.extra.replace("%1", String(this.chosen.length - hits));
        }
        const tells = this.verdict() !== "right" && (form === "numbers" || form === "cell");
        return data.phrases[this.verdict()] + (tells ? " " + data.phrases.rightIs.replace("%1", right[0]) : "");
    }

    /**
     * @param {string[]} chosen
     * @returns {void}
     */
    answer(chosen) {
        this.chosen = chosen;
        this.isOver = true;
        this.onAnswered();
    }

    /** @returns {HTMLElement[]} What goes into the form. */
    controls() {
        const {form, labels} = this.quiz;
        if (form === "options") {
            return labels.map((label, index) => this.optionButton(label, String(index)));
        }
        if (this.isOver) {
            return [];
        }
        const fields = labels.map(() => Object.assign(element("input", ""), {type: "number", required: true}));
        const hint = element("span", "hint", data.phrases.mark);
        const check = element("button", "primary", data.phrases.check);
        check.onclick = event => {
            event.preventDefault();
            const numbers = fields.map(field => field.valueAsNumber).join(", ");
            if (form === "numbers" && fields.every(field => field.reportValidity())) {
                this.answer([fields.length > 1 ? `(${numbers})` : numbers]);
            } else if (this.chosen.length > 0) {
                this.answer(this.chosen);
            } else {
                hint.classList.add("urgent");
            }
        };
        const giveUp = Object.assign(element("button", "", data.phrases.giveUp), {type: "button"});
        giveUp.onclick = () => this.answer([]);
        const asking = fields.map((field, index) => element("label", "", labels[index], field));
        return [...(form === "numbers" ? asking : [hint]), check, giveUp];
    }

    /**
     * @param {string} label
     * @param {string} id
     * @returns {HTMLElement}
     */
    optionButton(label, id) {
        const isRight = this.isOver && this.quiz.right.includes(id);
        const isChosen = this.chosen.includes(id);
        const isWrong = isChosen && this.verdict() === "wrong";
        const sign = isRight ? "○" : String(Number(id) + 1);
        const button = element("button", "option", element("span", "sign", isWrong ? "✗" : sign), label);
        button.classList.toggle("right", isRight);
        button.classList.toggle("wrong", isWrong);
        button.setAttribute("aria-pressed", String(isChosen));
        button.onclick = () => this.answer([id]);
        return Object.assign(button, {type: "button", disabled: this.isOver});
    }

    /**
     * @param {Picture} picture
     * @param {DOMRect} bounds
     * @returns {HTMLElement[]} A button over each cell, or once it is over, over each that was chosen.
     */
    cellButtons(picture, bounds) {
        const cells = picture.cells.filter(cell => !this.isOver || this.chosen.includes(cell.name));
        const buttons = cells.map(({name, box: [x, y, width, height]}) => {
            const isWrong = this.isOver && !this.quiz.right.includes(name);
            const button = element("button", isWrong ? "wrong" : "", isWrong ? "✗" : "");
            button.setAttribute("aria-label", name);
            Object.assign(button.style, {
                left: `${100 * (x - bounds.x) / bounds.width}%`, width: `${100 * width / bounds.width}%`,
                top: `${100 * (y - bounds.y) / bounds.height}%`, height: `${100 * height / bounds.height}%`,
            });
            button.onclick = () => {
                const others = this.quiz.form === "cells" ? this.chosen.filter(each => each !== name) : [];
                this.chosen = this.chosen.includes(name) ? others : [...others, name];
                press();
            };
            button.onkeydown = event => walk(event, x, y);
            return Object.assign(button, {disabled: this.isOver, tabIndex: name === cells[0].name ? 0 : -1});
        });
        /** @type {(event: KeyboardEvent, x: number, y: number) => void} */
        const walk = (event, x, y) => {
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
        const press = () => buttons.forEach((button, index) =>
            button.setAttribute("aria-pressed", String(this.chosen.includes(cells[index].name))));
        press();
        return this.quiz.form === "numbers" ? [] : buttons;
    }
}

/**
 * @param {Map<number, Attempt>} attempts By the index of the slide.
 * @param {() => void} startAgain
 * @returns {HTMLElement[]}
 */
function tallyOf(attempts, startAgain) {
    const marked = [...attempts.values()].filter(attempt => attempt.quiz.right.length > 0);
    const right = marked.filter(attempt => attempt.verdict() === "right");
    const score = data.phrases.score.replace("%1", String(right.length)).replace("%2", String(marked.length));
    const rows = [...attempts].map(([index, attempt]) => {
        const link = element("a", "", `${index + 1}. ${data.slides[index].title}`);
        link.href = `#slide-${index + 1}-step-${data.slides[index].frames.slice(-1)[0].step}`;
        return element("li", "", link, element("span", attempt.verdict(), data.phrases[attempt.verdict()]));
    });
    const again = Object.assign(element("button", "", data.phrases.again), {onclick: startAgain});
    return [element("p", "score", marked.length > 0 ? score : ""), element("ul", "tally", ...rows), again];
}
