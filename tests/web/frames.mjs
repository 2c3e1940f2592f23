// Counts frames around one tick of game.rec: node frames.mjs TICK
// tests/bench/web.sh runs it, in a folder that has the record and the site.
import { setTimeout as sleep } from "node:timers/promises";
import { Browser, serve } from "./browser.mjs";

const SECONDS = 10;

// A frame counts if the browser showed it, and something in it was new.
const COUNTER = `
    let isNew = false;
    window.shown = 0;
    const { prototype } = CanvasRenderingContext2D, { fillRect } = prototype;
    prototype.fillRect = function (...box) {
        if (!isNew) requestAnimationFrame(() => { shown++; isNew = false; });
        isNew = true;
        fillRect.apply(this, box);
    };`;

async function measure(tab, title) {
    const read = async () => {
        const { metrics } = await tab.call("Performance.getMetrics");
        const get = name => metrics.find(it => it.name === name).value;
        return [get("Timestamp"), get("ThreadTime"), await tab.run("shown")];
    };
    const before = await read();
    await sleep(SECONDS * 1000);
    const [time, busy, frames] = (await read()).map((it, i) => it - before[i]);
    console.log(`${title}: ${(frames / time).toFixed(1)} frames a second, ` +
                `${(100 * busy / time).toFixed(1)}% of a core`);
}

async function main(tick) {
    const browser = new Browser("profile");
    const link = `${await serve(".")}web/?replay=../game.rec`;
    for (const [width, height] of [[1366, 650], [1920, 950]]) {
        const tab = await browser.open(link, COUNTER);
        await tab.call("Performance.enable");
        await tab.resize(width, height, 1);
        await tab.see("Wave");
        await tab.press(" ", "g", ...`tick ${tick - 15 * SECONDS}`, "Enter");
        await sleep(2000);
        await measure(tab, `${width}x${height}, paused`);
        await tab.press(" ");
        await measure(tab, `${width}x${height}, playing`);
        await tab.close();
    }
    await browser.close();
}

main(Number(process.argv[2]));
