// The game's cells on a canvas, and as text for screen readers. All sizes are
// in the display's own pixels, so the browser never stretches the picture.
import { paintGlyph } from "./glyphs.js";

// Each cell is four numbers: see PageCell in web/browser.h.
const GLYPH = 0, FORE = 1, BACK = 2, EFFECTS = 3, NUMBERS = 4;
const BOLD = 1, UNDERLINE = 2;

const LEAST = { columns: 80, rows: 24 };
const FOR_SPRITES = { columns: 140, rows: 44 };
// The height of a row that is still easy to read, in CSS pixels. Zooming in
// goes below it, and so changes to the small board with large letters.
const READABLE = 12;
const FONTS = "'DejaVu Sans Mono', Menlo, Consolas, monospace";

/** @param {number} rgb */
const colour = rgb => `#${rgb.toString(16).padStart(6, "0")}`;

export class Screen {
    /** @param {HTMLCanvasElement} canvas @param {HTMLElement} text */
    constructor(canvas, text) {
        this.canvas = canvas;
        this.text = text;
        this.pen = /** @type {CanvasRenderingContext2D} */ (
            canvas.getContext("2d"));
        this.columns = this.rows = 0;
        this.cell = { width: 1, height: 2 };
        this.corner = { x: 0, y: 0 };
        this.shown = new Int32Array(0);
    }

    /**
     * Fills a box of the page. A cell is two square pixels of the game's.
     * @param {DOMRect} box
     */
    fit(box) {
        const ratio = devicePixelRatio;
        const width = Math.max(Math.floor(box.width * ratio), 1);
        const height = Math.max(Math.floor(box.height * ratio), 1);
        /** @param {typeof LEAST} size */
        const widest = size =>
            Math.floor(Math.min(width / size.columns, height / size.rows / 2));
        const hasSprites = 2 * widest(FOR_SPRITES) >= READABLE * ratio;
        const side = Math.max(widest(hasSprites ? FOR_SPRITES : LEAST), 3);
        this.cell = { width: side, height: 2 * side };
        this.columns = Math.max(Math.floor(width / side), 1);
        this.rows = Math.max(Math.floor(height / side / 2), 1);
        this.corner = { x: width % side >> 1, y: height % (2 * side) >> 1 };
        Object.assign(this.canvas, { width, height });
        this.canvas.style.width = `${width / ratio}px`;
        this.canvas.style.height = `${height / ratio}px`;
        this.pen.font = `${side / 0.6}px ${FONTS}`;
        this.pen.textAlign = "center";
        this.shown = new Int32Array(0);
    }

    /** @param {MouseEvent} event @returns the column and row under it */
    cellAt(event) {
        const x = event.clientX * devicePixelRatio - this.corner.x;
        const y = event.clientY * devicePixelRatio - this.corner.y;
        return [Math.floor(x / this.cell.width),
                Math.floor(y / this.cell.height)];
    }

    /** @param {number} x @param {number} y @param {number} wide in cells */
    paint(x, y, wide) {
        const { pen, shown } = this, at = (y * this.columns + x) * NUMBERS;
        const box = { x: this.corner.x + x * this.cell.width,
                      y: this.corner.y + y * this.cell.height,
                      width: wide * this.cell.width,
                      height: this.cell.height };
        pen.fillStyle = colour(shown[at + BACK]);
        pen.fillRect(box.x, box.y, box.width, box.height);
        pen.fillStyle = colour(shown[at + FORE]);
        paintGlyph(pen, box, shown[at + GLYPH],
                   Boolean(shown[at + EFFECTS] & BOLD));
        const line = Math.ceil(box.height / 16);
        if (shown[at + EFFECTS] & UNDERLINE)
            pen.fillRect(box.x, box.y + box.height - line, box.width, line);
    }

    /**
     * Paints the cells of a row that have changed.
     * @param {Int32Array} cells @param {number} y
     */
    showRow(cells, y) {
        const first = y * this.columns * NUMBERS;
        const end = first + this.columns * NUMBERS;
        let hasNewText = false;
        for (let at = first, wide = 1; at < end; at += wide * NUMBERS) {
            // The right half of a wide character has no glyph.
            wide = at + NUMBERS < end && !cells[at + NUMBERS] ? 2 : 1;
            let isNew = false;
            for (let i = at; i < at + wide * NUMBERS; i++) {
                if (cells[i] === this.shown[i]) continue;
                this.shown[i] = cells[i];
                isNew = true;
                hasNewText = hasNewText || i % NUMBERS === GLYPH;
            }
            if (isNew) this.paint((at - first) / NUMBERS, y, wide);
        }
        if (!hasNewText) return;
        const glyphs = [];
        for (let at = first; at < end; at += NUMBERS)
            if (cells[at]) glyphs.push(cells[at]);
        this.text.childNodes[y].textContent =
            `${String.fromCodePoint(...glyphs).trimEnd()}\n`;
    }

    /**
     * @param {Int32Array} cells @param {number} columns @param {number} rows
     * @param {number} cursor the cell in which text is being typed, or -1
     */
    show(cells, columns, rows, cursor) {
        if (columns !== this.columns || rows !== this.rows) return;
        if (this.shown.length === 0) {
            this.shown = new Int32Array(cells.length).fill(-1);
            this.text.replaceChildren(...Array(rows).fill("\n"));
        }
        if (cursor >= 0) cells[cursor * NUMBERS + EFFECTS] |= UNDERLINE;
        for (let y = 0; y < rows; y++) this.showRow(cells, y);
    }
}
