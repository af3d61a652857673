// What ui/export/player_data.cpp writes into the page.

interface Picture {
    /** From the top, as indices into `PageData.strips`. */
    strips: number[];
    /** For a question about cells. A box is x, y, width and height in the picture's pixels. */
    cells: {name: string, box: number[]}[];
}

interface Frame {
    step: number;
    caption: string;
    answer: string;
    notes: string[];
    milliseconds: number;
    label?: string;
    description?: string;
    narrow?: Picture;
    wide?: Picture;
    panels?: Picture;
    panelsDescription?: string;
}

type PictureKind = "narrow" | "wide" | "panels";

interface Run {
    text: string;
    face: "regular" | "bold" | "mono" | "italic" | "bold-italic";
    script: "" | "sup" | "sub";
    token: "" | "keyword" | "literal" | "comment";
    /** An http or https address, or empty. */
    link: string;
}

interface Passage {
    kind: "paragraph" | "heading" | "code" | "formula" | "picture" | "table";
    runs: Run[];
    /** The cells of a table, whose first row is its header. */
    rows: {runs: Run[], align: "left" | "center" | "right"}[][];
    depth: number;
    marker: string;
    image?: string;
    /** The width of the image in percent, or 0 for its own. */
    width?: number;
    description?: string;
}

/** It is posed at the slide's last frame. */
interface Quiz {
    form: "options" | "numbers" | "cell" | "cells";
    labels: string[];
    /** Indices of options, numbers, or names of cells. Of "cells" all are wanted, and otherwise any one. */
    right: string[];
    revealed: Frame;
}

interface Slide {
    title: string;
    isCover?: boolean;
    words: Passage[];
    frames: Frame[];
    quiz?: Quiz;
}

type Verdict = "right" | "wrong" | "skipped" | "noted";

interface PageData {
    slides: Slide[];
    notes: string[];
    phrases: Record<Verdict | "back" | "next" | "play" | "pause" | "speed" | "step" | "slides" |
        "check" | "giveUp" | "mark" | "missed" | "extra" | "rightIs" | "tally" | "score" | "again", string>;
    /** A tile's pixels, and an atlas's tiles, each way. */
    side: number;
    across: number;
    /** The numbers of each one's tiles. Tile 0 is blank. */
    strips: number[][];
}
