// Starts the program, and wakes its loop whenever it has something to do.
import load from "./glacis.js";
import { INPUT, listenToKeys, listenToMouse } from "./input.js";
import { failure, wishForFile, wishOfLink } from "./links.js";
import { Screen } from "./screen.js";
import { Storage, openDatabase } from "./storage.js";

const NOT_STORED = "This browser is not storing your games, so they will be " +
    "lost when you close the tab. To keep one, use More, then Files.";

/** @param {string} selector */
const element = selector =>
    /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} text or "" for none */
function showNotice(text) {
    const notice = element("#notice");
    if (notice.textContent !== text) notice.textContent = text;
    notice.hidden = !text;
}

const screen = new Screen(
    /** @type {HTMLCanvasElement} */ (element("canvas")), element("#screen"));
/** @type {number[][]} */
const inputs = [];
/** @type {import("./links.js").Wish[]} */
const wishes = [];
/** @type {import("./glacis.js").Program} */
let program;
/** @type {Storage} */
let storage;
/** @type {(() => void) | null} goes on with the loop, while that waits */
let resume = null;
let timer = 0, isWaking = false, isAway = document.hidden;

/** @param {unknown} error */
function stop(error) {
    resume = null;
    showNotice(`glacis has stopped. Please reload the page. (${error})`);
}

// Runs the loop once, up to its next wait.
function runPass() {
    const pass = resume;
    if (!pass) return;
    resume = null;
    clearTimeout(timer);
    for (const { kind, text, file, bytes } of wishes.splice(0)) {
        if (file && bytes) program.FS.writeFile(file, bytes);
        program.ccall("web_open", null, ["string", "string"], [kind, text]);
        if (file) program.FS.unlink(file);
    }
    pass();
}

function wake() {
    if (isWaking || !resume) return;
    isWaking = true;
    storage.run(() => {
        isWaking = false;
        runPass();
    });
}

/** @type {import("./input.js").Send} */
function send(type, key = 0, x = 0, y = 0) {
    inputs.push([type, key, x, y]);
    wake();
}

/** @param {number} milliseconds @param {() => void} pass */
function wait(milliseconds, pass) {
    resume = pass;
    if (milliseconds >= 0 && !isAway)
        timer = setTimeout(wake, Math.ceil(milliseconds));
}

// This may be the page's last moment, so the game pauses and saves at once.
function leave() {
    if (isAway) return;
    isAway = true;
    inputs.push([INPUT.SUSPEND, 0, 0, 0]);
    runPass();
    storage.leaveLastChanges();
    wake();
}

function comeBack() {
    isAway = document.hidden;
    send(INPUT.RESIZE);
}

function fit() {
    screen.fit(element("main").getBoundingClientRect());
    send(INPUT.RESIZE);
}

// Moving to a display with other pixels needn't change the window's size.
function watchZoom() {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
        .addEventListener("change", watchZoom, { once: true });
}

function ringBell() {
    const sound = new AudioContext(), tone = sound.createOscillator();
    tone.connect(new GainNode(sound, { gain: 0.1 })).connect(sound.destination);
    tone.onended = () => sound.close();
    tone.start();
    tone.stop(0.1);
}

/** @param {string} path */
function download(path) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([program.FS.readFile(path)],
        { type: "application/octet-stream" }));
    link.download = path.slice(path.lastIndexOf("/") + 1);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @param {FileList | null} files */
async function takeFiles(files) {
    for (const file of Array.from(files || [])) {
        wishes.push(await wishForFile("file", file.name, file)
            .catch(() => failure(`${file.name}: can't read it`)));
        wake();
    }
}

function pickFile() {
    const picker = document.createElement("input");
    Object.assign(picker, { type: "file", multiple: true });
    picker.onchange = () => takeFiles(picker.files);
    picker.click();
}

function listen() {
    listenToKeys(send);
    listenToMouse(screen, send);
    new ResizeObserver(fit).observe(element("main"));
    watchZoom();
    document.addEventListener("visibilitychange",
                              () => (document.hidden ? leave() : comeBack()));
    addEventListener("pagehide", leave);
    addEventListener("pageshow", comeBack);
    addEventListener("dragover", event => event.preventDefault());
    addEventListener("drop", event => {
        event.preventDefault();
        takeFiles(event.dataTransfer && event.dataTransfer.files);
    });
    // A game in an iframe must not take the keys from the page around it.
    if (window === window.top) element("main").focus();
}

/**
 * Emscripten 3.1.6 doesn't forget a file that a rename replaces, and finds it
 * again once the new file has been removed.
 * @param {import("./glacis.js").FileSystem} files
 */
function fixRename(files) {
    const { rename } = files;
    files.rename = (from, to) => {
        const [moved, old] = [from, to].map(it => files.analyzePath(it).object);
        if (moved && old && moved !== old) files.unlink(to);
        rename(from, to);
    };
}

async function start() {
    const page = { screen, inputs, wait, ringBell, download, pickFile };
    const [loaded, database, wish] =
        await Promise.all([load({ page }), openDatabase(), wishOfLink()]);
    program = loaded;
    fixRename(program.FS);
    program.FS.chdir("/tmp");
    storage = new Storage(program.FS, database,
                          works => showNotice(works ? "" : NOT_STORED),
                          () => isAway || wake());
    listen();
    if (wish) wishes.push(wish);
    storage.run(() => {
        program.callMain();
        runPass();
    });
}

addEventListener("error", event => stop(event.message));
start().catch(stop);
