// Paints one character in a cell. Blocks, lines and dots are made of whole
// pixels, since a font's own would leave seams between the cells.

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */

// A glyph's index has a bit for each quarter, from the top left.
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
// The index is how many eighths are filled, from the bottom.
const EIGHTHS = " ▁▂▃▄▅▆▇";
// The index has a bit for each arm: left, right, up and down.
const LINES = ["   ─ ┘└┴ ┐┌┬│┤├┼", "     ╯╰  ╮╭", "   ━ ┛┗  ┓┏ ┃"];
const HEAVY = 2;
const BRAILLE = 0x2800;
// The column and row of each bit of a Braille pattern.
const DOTS = [[0, 0], [0, 1], [0, 2], [1, 0], [1, 1], [1, 2], [0, 3], [1, 3]];

/**
 * Fills part of a cell. The four edges are fractions of it.
 * @type {(pen: Pen, cell: Box, left: number, top: number, right: number,
 *         bottom: number) => void}
 */
function fillPart(pen, cell, left, top, right, bottom) {
    const x = Math.round(left * cell.width);
    const y = Math.round(top * cell.height);
    pen.fillRect(cell.x + x, cell.y + y, Math.round(right * cell.width) - x,
                 Math.round(bottom * cell.height) - y);
}

/** @type {(pen: Pen, cell: Box, bits: number) => void} */
function paintQuarters(pen, cell, bits) {
    for (let i = 0; i < 4; i++) {
        const left = (i % 2) / 2, top = (i >> 1) / 2;
        if (bits >> i & 1)
            fillPart(pen, cell, left, top, left + 0.5, top + 0.5);
    }
}

/** @type {(pen: Pen, cell: Box, arms: number, isHeavy: boolean) => void} */
function paintLines(pen, cell, arms, isHeavy) {
    const size = Math.max(Math.round(cell.width / 9), 1) * (isHeavy ? 2 : 1);
    const left = (cell.width - size) >> 1, top = (cell.height - size) >> 1;
    const x = cell.x + left, y = cell.y + top;
    if (arms & 1) pen.fillRect(cell.x, y, left + size, size);
    if (arms & 2) pen.fillRect(x, y, cell.width - left, size);
    if (arms & 4) pen.fillRect(x, cell.y, size, top + size);
    if (arms & 8) pen.fillRect(x, y, size, cell.height - top);
}

/** @type {(pen: Pen, cell: Box, bits: number) => void} */
function paintDots(pen, cell, bits) {
    const size = Math.max(Math.round(cell.width / 4), 1);
    DOTS.forEach(([column, row], i) => {
        const x = Math.round((column + 0.5) * cell.width / 2 - size / 2);
        const y = Math.round((row + 0.5) * cell.height / 4 - size / 2);
        if (bits >> i & 1) pen.fillRect(cell.x + x, cell.y + y, size, size);
    });
}

/**
 * A letter is cut to its cell, since its neighbours may not be painted again.
 * @type {(pen: Pen, cell: Box, glyph: string, isBold: boolean) => void}
 */
function paintLetter(pen, cell, glyph, isBold) {
    pen.save();
    pen.beginPath();
    pen.rect(cell.x, cell.y, cell.width, cell.height);
    pen.clip();
    if (isBold) pen.font = `bold ${pen.font}`;
    pen.fillText(glyph, cell.x + cell.width / 2,
                 cell.y + Math.round(cell.height * 0.78), cell.width + 1);
    pen.restore();
}

/**
 * Uses the pen's colour and font.
 * @type {(pen: Pen, cell: Box, code: number, isBold: boolean) => void}
 */
export function paintGlyph(pen, cell, code, isBold) {
    const glyph = String.fromCodePoint(code);
    const kind = LINES.findIndex(lines => lines.includes(glyph));
    if (QUARTERS.includes(glyph)) {
        paintQuarters(pen, cell, QUARTERS.indexOf(glyph));
    } else if (EIGHTHS.includes(glyph)) {
        fillPart(pen, cell, 0, 1 - EIGHTHS.indexOf(glyph) / 8, 1, 1);
    } else if (kind >= 0) {
        paintLines(pen, cell, LINES[kind].indexOf(glyph), kind === HEAVY);
    } else if (code >> 8 === BRAILLE >> 8) {
        paintDots(pen, cell, code - BRAILLE);
    } else if (glyph === "▒") {
        pen.globalAlpha = 0.5;
        fillPart(pen, cell, 0, 0, 1, 1);
        pen.globalAlpha = 1;
    } else {
        paintLetter(pen, cell, glyph, isBold);
    }
}
