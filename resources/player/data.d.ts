// What ui/export/web writes into the page.

interface Picture {
    /** From the top, as indices into `PageData.strips`. */
    strips: number[];
    /** The part that is drawn on. A box is x, y, width and height in the picture's pixels. */
    box: number[];
    /** Pixels per figure unit. */
    scale: number;
    /** For a question about cells, or a game. */
    cells: {name: string, box: number[]}[];
}

interface Frame {
    step: number;
    label: string;
    caption: string;
    answer: string;
    banner: string;
    milliseconds: number;
    /** Whether the caption is a question, which stands above the picture. */
    asks?: boolean;
    description?: string;
    narrow?: Picture;
    wide?: Picture;
    panels?: Picture;
    panelsDescription?: string;
    /** The id of the template that holds its code. */
    code?: string;
}

type PictureKind = "narrow" | "wide" | "panels";

/** It is posed at the slide's last frame. */
interface Quiz {
    form: "options" | "numbers" | "cell" | "cells";
    labels: string[];
    /** Indices of options, numbers, or names of cells. Of "cells" all are wanted, and otherwise any one. */
    right: string[];
    /** Why each cell is right or wrong, by its name. */
    reasons?: Record<string, string>;
    revealed: Frame;
}

/** A state that the student can put a slide in. */
interface Variant {
    frames: Frame[];
    /** The values of each setting, or with no title the moves of a game. A disabled choice leads to −1. */
    rows: {title: string, choices: {label: string, variant: number}[]}[];
    /** The name of the cell on which a finished game is marked. */
    finalCell?: string;
}

/** Its words are those of the section `slide-N` of the plain page. */
interface Slide {
    title: string;
    isCover?: boolean;
    note: string;
    variants: Variant[];
    quiz?: Quiz;
}

/** What the student has done on one slide. It is kept on their device. */
interface Work {
    /** The variants that they have gone through, from 0 to the current one. */
    path: number[];
    /** The cells on which their games have ended. */
    found: string[];
    chosen: string[];
    typed: string[];
    isAnswered: boolean;
}

interface Place {
    page: number;
    frame: number;
}

type Verdict = "right" | "wrong" | "skipped" | "noted";

interface PageData {
    /** It tells this page's stored work from that of other pages. */
    id: string;
    slides: Slide[];
    phrases: Record<Verdict | "back" | "next" | "play" | "pause" | "speed" | "step" | "slides" | "check" | "giveUp" |
        "mark" | "missed" | "extra" | "rightIs" | "tally" | "score" | "again" | "yours" | "retry" | "undo" | "restart" |
        "found" | "foundAll" | "more" | "enlarge" | "close", string>;
    /** The colour behind the pictures. */
    paper: string;
    /** A tile's pixels, and an atlas's tiles, each way. */
    side: number;
    across: number;
    /** The numbers of each one's tiles. Tile 0 is blank. */
    strips: number[][];
}
