// A web server for a folder, and Chromium driven by its DevTools protocol.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// Only a test that fails waits this long, in milliseconds.
const PATIENCE = Number(process.env.PATIENCE || 90000);

// Like many servers, this one has no type for .wasm.
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

// Input starts a pass of the game loop, which is one transaction, or a timer
// if there is no database. passEnd() waits for that pass.
const PASS_END = `{
    const { transaction } = IDBDatabase.prototype, later = setTimeout;
    let last = Promise.resolve();
    IDBDatabase.prototype.transaction = function (...parts) {
        const begun = transaction.apply(this, parts);
        last = new Promise(end => {
            begun.addEventListener("complete", end);
            begun.addEventListener("abort", end);
        });
        return begun;
    };
    window.passEnd = () => last.then(() => new Promise(end => later(end)));
}`;

/** Serves a folder under a path that is not the root. */
export async function serve(folder) {
    const server = createServer(async (request, response) => {
        const { pathname } = new URL(request.url, "http://localhost");
        const file = pathname.replace("/a/b/", "")
            .replace(/\/$/, "/index.html");
        const bytes = await readFile(join(folder, file)).catch(() => null);
        response.writeHead(bytes ? 200 : 404, {
            "Content-Type": TYPES[extname(file)] || "application/octet-stream",
        });
        response.end(bytes);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    server.unref();
    return `http://127.0.0.1:${server.address().port}/a/b/`;
}

/** Asks again and again, until the answer is true. */
export async function until(ask, complain) {
    for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(15)) {
        const answer = await ask();
        if (answer) return answer;
    }
    throw new Error(await complain());
}

export class Browser {
    constructor(profile) {
        this.process = spawn(process.env.CHROMIUM || "chromium", [
            "--headless", "--remote-debugging-pipe", "--disable-gpu",
            "--disable-quic", "--no-first-run", "--disable-sync",
            "--disable-background-networking", "--disable-component-update",
            "--disable-dev-shm-usage", "--mute-audio",
            `--user-data-dir=${profile}`,
            ...process.getuid() === 0 ? ["--no-sandbox"] : [], "about:blank",
        ], { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
        this.calls = new Map();
        this.lastCall = 0;
        this.errors = [];
        this.requests = [];
        let rest = "";
        this.process.stdio[4].setEncoding("utf8").on("data", text => {
            const messages = (rest + text).split("\0");
            rest = messages.pop();
            messages.forEach(message => this.take(JSON.parse(message)));
        });
    }

    take({ id, result, error, method, params }) {
        if (method === "Runtime.exceptionThrown")
            this.errors.push(JSON.stringify(params.exceptionDetails));
        if (method === "Network.requestWillBeSent")
            this.requests.push(params.request.url);
        if (method === "Page.fileChooserOpened") this.chooser = params;
        if (id) this.calls.get(id)(result, error);
    }

    call(method, params = {}, sessionId) {
        const id = ++this.lastCall;
        this.process.stdio[3].write(
            `${JSON.stringify({ id, method, params, sessionId })}\0`);
        return new Promise((resolve, reject) => {
            const fail = why => reject(new Error(`${method}: ${why}`));
            setTimeout(fail, PATIENCE, "no answer").unref();
            this.calls.set(id, (result, error) =>
                (error ? fail(error.message) : resolve(result)));
        });
    }

    /** A tab in a window of its own. `script` runs before each page's own. */
    async open(url, script = "") {
        const { targetId } = await this.call(
            "Target.createTarget", { url: "about:blank", newWindow: true });
        const { sessionId } = await this.call(
            "Target.attachToTarget", { targetId, flatten: true });
        const tab = new Tab(this, targetId, sessionId);
        for (const domain of ["Page", "Runtime", "Network"])
            await tab.call(`${domain}.enable`);
        await tab.call("Page.addScriptToEvaluateOnNewDocument",
                       { source: PASS_END + script });
        await tab.resize(1366, 650, 1);
        await tab.go(url);
        return tab;
    }

    async close() {
        const exit = once(this.process, "exit");
        this.call("Browser.close").catch(() => {});
        await exit;
    }
}

class Tab {
    constructor(browser, targetId, sessionId) {
        Object.assign(this, { browser, targetId, sessionId });
        this.root = "document";
    }

    call(method, params) {
        return this.browser.call(method, params, this.sessionId);
    }

    async run(expression) {
        const { result, exceptionDetails } = await this.call(
            "Runtime.evaluate",
            { expression, returnByValue: true, awaitPromise: true });
        if (exceptionDetails) throw new Error(result.description);
        return result.value;
    }

    /** With no address, it reloads. */
    async go(url) {
        await this.run("window.isOld = true");
        await (url ? this.call("Page.navigate", { url })
                   : this.call("Page.reload"));
        await until(() => this.run("!window.isOld").catch(() => false),
                    () => `${url} did not load`);
    }

    resize(width, height, deviceScaleFactor) {
        return this.call("Emulation.setDeviceMetricsOverride",
                         { width, height, deviceScaleFactor, mobile: false });
    }

    text(id = "screen") {
        return this.run(`${this.root}.getElementById("${id}").textContent`)
            .catch(() => "");
    }

    /** Waits for a text or a pattern, and gives the match. */
    see(wanted, id) {
        return until(async () => {
            const text = await this.text(id);
            return wanted.exec ? wanted.exec(text) : text.includes(wanted);
        }, async () => `${wanted} is not in:\n${await this.text(id)}\n` +
                       await this.text("notice"));
    }

    async press(...keys) {
        for (const key of keys)
            await this.call("Input.dispatchKeyEvent", { type: "keyDown", key });
        await this.run("passEnd()");
    }

    async clickAt(x, y) {
        for (const type of ["mouseMoved", "mousePressed", "mouseReleased"])
            await this.call("Input.dispatchMouseEvent", {
                type, x, y, clickCount: 1,
                button: type === "mouseMoved" ? "none" : "left",
            });
        await this.run("passEnd()");
    }

    /** Clicks on the last place that shows a text. */
    async click(wanted) {
        const rows = await until(async () => {
            const text = await this.text();
            return text.includes(wanted) && text.split("\n").slice(0, -1);
        }, async () => `${wanted} is not in:\n${await this.text()}`);
        const row = rows.findLastIndex(it => it.includes(wanted));
        const [height, ratio] = await this.run(
            "[document.querySelector('canvas').height, devicePixelRatio]");
        const cell = 2 * Math.floor(height / rows.length / 2);
        const top = (height - cell * rows.length) / 2;
        await this.clickAt((rows[row].indexOf(wanted) + 1) * cell / 2 / ratio,
                           (top + (row + 0.5) * cell) / ratio);
    }

    async photograph() {
        const { data } = await this.call("Page.captureScreenshot");
        return Buffer.from(data, "base64");
    }

    async setHidden(isHidden) {
        const { targetId } = this;
        const { windowId } = await this.browser.call(
            "Browser.getWindowForTarget", { targetId });
        await this.browser.call("Browser.setWindowBounds", {
            windowId,
            bounds: { windowState: isHidden ? "minimized" : "normal" },
        });
        await until(() => this.run(`document.hidden === ${isHidden}`),
                    () => "the window did not change");
    }

    close() {
        return this.browser.call("Target.closeTarget",
                                 { targetId: this.targetId });
    }
}
