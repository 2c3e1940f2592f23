// Turns the browser's events into the game's inputs, whose numbers are those
// of base/input.h.

export const INPUT = { KEY: 0, PASTE: 1, POINT: 2, CLICK: 3, DRAG: 4,
                       RIGHT_CLICK: 5, WHEEL: 6, RESIZE: 7, SUSPEND: 8 };

const UP = 0x110000, DOWN = UP + 1, BACK_TAB = UP + 9;
const KEYS = new Map([
    ["Tab", 9], ["Enter", 10], ["Escape", 27], ["Backspace", 127],
    ["ArrowUp", UP], ["ArrowDown", DOWN], ["ArrowLeft", UP + 2],
    ["ArrowRight", UP + 3], ["Home", UP + 4], ["End", UP + 5],
    ["PageUp", UP + 6], ["PageDown", UP + 7], ["Delete", UP + 8],
]);

// How far a wheel or a touchpad must scroll for one step, in pixels.
const WHEEL_STEP = 40;

/**
 * The game's key, or undefined for one that stays the browser's. Many
 * keyboards type signs such as [ with AltGr, or on a Mac with Option.
 * @param {KeyboardEvent} event
 */
function keyOf(event) {
    const isCharacter = [...event.key].length === 1;
    const isSign = isCharacter && !/[a-z0-9 ]/i.test(event.key);
    if (event.metaKey || (event.altKey ? !isSign : event.ctrlKey))
        return undefined;
    if (event.key === "Tab" && event.shiftKey) return BACK_TAB;
    return isCharacter ? event.key.codePointAt(0) : KEYS.get(event.key);
}

/** @typedef {(type: number, key?: number, x?: number, y?: number) => void}
 *      Send */

/** @param {Send} send */
export function listenToKeys(send) {
    addEventListener("keydown", event => {
        const key = keyOf(event);
        if (key === undefined) return;
        event.preventDefault();
        send(INPUT.KEY, key);
    });
    document.addEventListener("paste", ({ clipboardData }) => {
        const text = clipboardData ? clipboardData.getData("text") : "";
        for (const letter of text.replace(/\s/g, " ").slice(0, 1000))
            send(INPUT.PASTE, letter.codePointAt(0));
    });
}

/** @param {import("./screen.js").Screen} screen @param {Send} send */
export function listenToMouse(screen, send) {
    const { canvas } = screen;
    let last = "", scrolled = 0;
    canvas.addEventListener("mousemove", event => {
        const cell = screen.cellAt(event);
        if (String(cell) !== last)
            send(event.buttons & 1 ? INPUT.DRAG : INPUT.POINT, 0, ...cell);
        last = String(cell);
    });
    canvas.addEventListener("mousedown", event => {
        if (event.button === 0) send(INPUT.CLICK, 0, ...screen.cellAt(event));
    });
    canvas.addEventListener("contextmenu", event => {
        if (event.shiftKey) return;
        event.preventDefault();
        send(INPUT.RIGHT_CLICK, 0, ...screen.cellAt(event));
    });
    // Until it is clicked, a game in an iframe lets the page around it scroll.
    canvas.addEventListener("wheel", event => {
        if (event.ctrlKey || event.metaKey || !document.hasFocus()) return;
        event.preventDefault();
        scrolled += event.deltaY * (event.deltaMode ? WHEEL_STEP : 1);
        if (Math.abs(scrolled) < WHEEL_STEP) return;
        send(INPUT.WHEEL, scrolled < 0 ? UP : DOWN, ...screen.cellAt(event));
        scrolled = 0;
    }, { passive: false });
}
