// The web build, played in Chromium: node play.mjs BUILD
// BUILD has the folder web, and the native glacis to compare it with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { Browser, serve, until } from "./browser.mjs";

const build = resolve(process.argv[2]);
const here = dirname(process.argv[1]);
const source = name => fs.readFileSync(join(here, name), "utf8");
const scratch = fs.mkdtempSync(join(tmpdir(), "glacis-web-"));
process.chdir(scratch);
fs.symlinkSync(join(build, "web"), "web");
const browser = new Browser(join(scratch, "profile"));

after(async () => {
    await browser.close();
    fs.rmSync(scratch, { recursive: true, maxRetries: 20 });
});

const CLOCK = source("clock.js");
// A new game's seed is the time in seconds, and the stored plans are for 1.
const SEED_1 = "Date.now = () => 1000;";

// Its second wave lasts for an hour, and with no tower nothing else happens.
const POND = `format = 1; name = "Pond"; gold = 100; lives = 20;
routes = ( { points = ( [-1, 2], [30, 2] ); } );
towers = ( { name = "gun"; cost = 10; range = 3; cooldown = 5;
             shot = { damage = 5; speed = 20; reach = 5; }; } );
enemies = ( { name = "slug"; health = 5; speed = 1; } );
waves = ( { groups = ( { enemy = "slug"; count = 900; gap = 120; } ); } );
`;
fs.writeFileSync("pond.cfg", POND);

const glacis = (words, input) => execFileSync(
    join(build, "glacis"), [...words.split(" "), "--dir", "native"],
    { input, encoding: "utf8" });
const hashIn = text => /hash=(\w{16})/.exec(text)[1];
const nativeHash = file => hashIn(glacis(`replay --check ${file}`));

// Each test has a server of its own, and so has the browser's storage to
// itself.
function webTest(name, run) {
    test(name, async () => {
        const site = await serve(scratch), tabs = [];
        const open = async (link = "", script = "") => {
            const page = link.includes(".html") ? link : `web/${link}`;
            tabs.push(await browser.open(site + page, script));
            return tabs.at(-1);
        };
        browser.errors = [];
        browser.requests = [];
        try {
            await run(open, site);
        } finally {
            for (const tab of tabs) await tab.close().catch(() => {});
        }
        assert.deepEqual(browser.errors, []);
        for (const url of browser.requests)
            assert(/^(data|blob):/.test(url) || url.startsWith(site), url);
    });
}

/** Only for a tab that has the CLOCK. */
const idle = tab => until(() => tab.run("isIdle()"), () => tab.text());

const type = (tab, command) => tab.press(":", ...command, "Enter");

async function openFiles(tab) {
    await tab.press("q");
    await tab.click("More...");
    await tab.click("Files");
    await tab.see("Open a record or a map");
}

async function upload(tab, file) {
    await openFiles(tab);
    await tab.call("Page.setInterceptFileChooserDialog", { enabled: true });
    browser.chooser = null;
    await tab.click("Open a record or a map");
    const { backendNodeId } =
        await until(() => browser.chooser, () => "no file chooser opened");
    await tab.call("DOM.setFileInputFiles",
                   { backendNodeId, files: [resolve(file)] });
}

/** These two take the first file of the page Files. */
async function download(tab) {
    const folder = fs.mkdtempSync("down");
    await browser.call("Browser.setDownloadBehavior",
                       { behavior: "allow", downloadPath: resolve(folder) });
    await openFiles(tab);
    await tab.press("ArrowDown", "Enter");
    await tab.click("Download it");
    return join(folder, await until(
        () => fs.readdirSync(folder).find(name => /\.(rec|cfg)$/.test(name)),
        () => "nothing was downloaded"));
}

async function checkedHash(tab) {
    await openFiles(tab);
    await tab.press("ArrowDown", "Enter");
    await tab.click("Check it");
    await tab.see("The record is good");
    return hashIn(await tab.text());
}

/** The game is saved or finished, and verifies in both builds. */
async function assertVerifies(tab) {
    const file = await download(tab);
    assert.equal(await checkedHash(tab), nativeHash(file));
    return file;
}

/** Presses a key until the screen matches. It passes dialogs and scenes. */
function pressUntil(tab, key, pattern, prepare = () => {}) {
    return until(async () => {
        await prepare(tab);
        if (pattern.test(await tab.text())) return true;
        await tab.press(key);
        return false;
    }, () => tab.text());
}

const reachBoard = tab => pressUntil(tab, "Enter", /: command/, idle);

test("the site is at most 800 kB, gzipped", () => {
    const sizes = fs.readdirSync("web").map(
        name => gzipSync(fs.readFileSync(join("web", name))).length);
    assert(sizes.reduce((a, b) => a + b) <= 800000, String(sizes));
});

webTest("the first map is won, as natively, and stays won", async open => {
    const first = /maps = \(\s*"(\w+)"/.exec(
        source("../../data/packs/campaign/pack.cfg"))[1];
    const plan = source(`../plans/campaign/${first}-normal.plan`);
    const end = glacis(`sim campaign:${first} --seed 1 --script -`, plan);
    assert.match(end, /outcome=won/);
    const tab = await open("?play=campaign:1", CLOCK + SEED_1);
    await tab.see(/\S/);
    await reachBoard(tab);
    await tab.press(" ", ..."> > > >".split(" "));
    for (const command of plan.match(/^[a-z].*/gm)) {
        await reachBoard(tab);
        await type(tab, command);
    }
    await pressUntil(tab, "Enter", /Victory/, idle);
    await tab.close();

    const later = await open();
    await later.see("Campaign");
    assert.doesNotMatch(await later.text(), /Continue/);
    await later.click("More...");
    await later.click("Scores");
    await later.see(/1 +player +★/);
    assert.equal(nativeHash(await assertVerifies(later)), hashIn(end));
});

webTest("a native record of each mode gives the same hash", async open => {
    // All the files come within one second, and the newest must be first.
    const tab = await open("", "window.time = 1e12; Date.now = () => time;");
    await tab.see("Campaign");
    for (const game of [
        "classic --bot greedy", "random:7 --bot greedy",
        "campaign:2 --bot greedy", "siege:3 --bot greedy",
        "sortie --bot random", "coop:1 --seats 2 --bot greedy",
        "versus:1 --bot greedy",
    ]) {
        assert.doesNotMatch(glacis(`sim ${game} --record game.rec`),
                            /outcome=open/);
        await tab.run("time++");
        await upload(tab, "game.rec");
        await until(async () => !/Open a record/.test(await tab.text()),
                    () => tab.text());
        assert.equal(await checkedHash(tab), nativeHash("game.rec"), game);
        assert.deepEqual(fs.readFileSync(await download(tab)),
                         fs.readFileSync("game.rec"));
    }
});

/** Starts the pond's wave, and waits until some of it has run. */
async function startPond(open) {
    const tab = await open("?play=../pond.cfg");
    await tab.see("Gold 100");
    await type(tab, "build gun 1 1");
    await tab.press("n");
    await tab.see(/Score [1-9]/);
    return tab;
}

const scoreOf = async tab => Number((await tab.see(/Score (\d+)/))[1]);

webTest("a wave outlasts a reload, and a hidden tab pauses", async open => {
    const tab = await startPond(open);
    await tab.press(">", ">", ">");
    await tab.see(/Score \d\d/);
    const score = await scoreOf(tab);
    await tab.go();
    await tab.see(/Wave 1\/1.*Paused/);
    const kept = await scoreOf(tab);
    assert(kept >= score, `${kept} after ${score}`);

    await tab.press(" ", ">", ">", ">");
    await until(async () => await scoreOf(tab) > kept, () => tab.text());
    await tab.setHidden(true);
    await tab.see("Paused");
    const last = await scoreOf(tab);
    await tab.close();
    const next = await open();
    await next.click("Continue");
    await next.see("Wave 1/1");
    assert.equal(await scoreOf(next), last);
    await assertVerifies(next);
});

webTest("a game that waits sets no timer", async open => {
    const tab = await open("?play=../pond.cfg", CLOCK);
    await tab.see("Gold 100");
    await idle(tab);
});

webTest("two tabs keep both games, even from one save", async open => {
    const one = await open("?play=../pond.cfg", CLOCK);
    await one.see("Gold 100");
    await type(one, "build gun 1 1");
    await idle(one);
    const two = await open("", CLOCK);
    await two.click("Continue");
    await two.see("Gold 90");
    await Promise.all([type(one, "build gun 2 1"), type(two, "sell 1 1")]);
    await Promise.all([idle(one), idle(two)]);
    await Promise.all([one.close(), two.close()]);

    const three = await open(), golds = [];
    for (const row of [0, 1]) {
        await three.click("More...");
        await three.click("Saved games");
        await three.press(...row ? ["ArrowDown"] : [], "Enter");
        golds[row] = Number((await three.see(/Gold (\d+)/))[1]);
        await three.press("q");
    }
    assert(Math.min(...golds) === 80 && Math.max(...golds) > 90, `${golds}`);
});

webTest("two tabs that finish at once keep both scores", async open => {
    const tabs = [await open("?play=../pond.cfg", CLOCK),
                  await open("?play=../pond.cfg", CLOCK)];
    await Promise.all(tabs.map(async tab => {
        await tab.see("Gold 100");
        await tab.press("n", ">", ">", ">", ">");
        await until(async () => {
            await idle(tab);
            if ((await tab.text()).includes("Any key")) await tab.press("x");
            return (await tab.text()).includes("Defeat");
        }, () => tab.text());
    }));
    const third = await open();
    await third.click("More...");
    await third.click("Scores");
    await third.see(/1 +player.*\n +2 +player/);
});

for (const mode of ["co-op", "versus"]) {
    webTest(`${mode} is played with a bot, across a reload`, async open => {
        const tab = await open();
        await tab.click("Together");
        await tab.see(`Open a ${mode}`);
        assert.doesNotMatch(await tab.text(), /join|ladder|terminal/);
        await tab.click(`Open a ${mode}`);
        await pressUntil(tab, "Enter", /Add a bot for each free seat/);
        await tab.click("greedy");
        await tab.see("Gold");
        // A game that has only just begun ignores keys.
        await pressUntil(tab, "n", /Wave [1-9]/);
        await tab.go();
        await tab.click("Continue");
        await tab.see(/Wave [1-9]/);
        await assertVerifies(tab);
    });
}

webTest("Sortie and Siege are played, and verify natively", async open => {
    const tab = await open("?play=sortie");
    await tab.see("Score");
    await tab.press(" ", "ArrowLeft", "ArrowLeft");
    assert.match(fs.readFileSync(await assertVerifies(tab), "utf8"), /sortie/);
    const siege = await open("?play=siege:3", CLOCK);
    await siege.see(/\S/);
    await reachBoard(siege);
    await siege.press(" ");
    await type(siege, "wave");
    await type(siege, "wait 100");
    await idle(siege);
    assert.match(fs.readFileSync(await assertVerifies(siege), "utf8"),
                 /map=siege:3/);
});

webTest("a map goes in, through the editor, and out", async open => {
    fs.writeFileSync("My pond.cfg", `\ufeff${POND.replace(/\n/g, "\r\n")}`);
    const tab = await open();
    await tab.see("Campaign");
    await upload(tab, "My pond.cfg");
    await tab.see("Gold 100");
    await tab.press("q");
    await tab.click("More...");
    await tab.click("Map editor");
    await tab.click("my-pond.cfg");
    await tab.see("Waves");
    assert.equal(glacis(`sim ${await download(tab)} --bot idle`),
                 glacis("sim pond.cfg --bot idle"));
});

webTest("a lesson and a replay run in iframes", async open => {
    glacis("sim pond.cfg --bot idle --record pond.rec");
    fs.writeFileSync("course.html", `<link rel="icon" href="data:,">
        <iframe src="web/?learn=time:3" width=640 height=390></iframe>
        <iframe src="web/?replay=../pond.rec" width=640 height=390></iframe>`);
    const tab = await open("course.html");
    tab.root = "frames[0].document";
    await tab.see(/Time +Page 3\//);
    await tab.clickAt(300, 15);
    await tab.press("ArrowLeft");
    await tab.see(/Time +Page 2\//);
    tab.root = "frames[1].document";
    await tab.see(/Pond.*Wave 1\/1/);
});

webTest("a bad link or file gets a message", async (open, site) => {
    fs.writeFileSync("bad.rec", "glacis record 3\nnonsense\n");
    fs.writeFileSync("bad.cfg", "format = 1;\ngold = ;\n");
    const tab = await open();
    for (const [link, message] of [
        ["play=clasic", "classic"],
        ["play=", "nothing after play="],
        ["play=%1b[2J<b>%25s", "<b>%s"],
        ["learn=time:99", "its pages are 1 to"],
        ["learn=tim", "no such lesson"],
        ["replay=gone.rec", "error 404"],
        ["replay=../bad.rec", "bad.rec"],
        ["replay=data:,x", "on the same site"],
    ]) {
        await tab.go(`${site}web/?${link}`);
        await tab.see("Can't open that");
        await tab.see(message);
    }
    await upload(tab, "bad.cfg");
    await tab.see("bad.cfg:2:");
});

webTest("a browser that won't store says so, and still plays", async open => {
    const refuse = "throw new DOMException('', 'SecurityError')";
    const tab = await startPond(link =>
        open(link, `indexedDB.open = () => { ${refuse}; };`));
    await tab.see("not storing", "notice");
    await assertVerifies(tab);
});

webTest("a full disk is reported, and later nothing is lost", async open => {
    const tab = await open("?play=../pond.cfg", `${CLOCK}
        const add = IDBObjectStore.prototype.add;
        IDBObjectStore.prototype.add = function (entry) {
            add.call(this, entry).onsuccess = () =>
                window.isFull && this.transaction.abort();
        };`);
    await tab.see("Gold 100");
    await tab.run("isFull = true");
    await type(tab, "build gun 1 1");
    await tab.see("not storing", "notice");
    await tab.run("isFull = false");
    await type(tab, "build gun 2 1");
    await tab.see(/^$/, "notice");
    await idle(tab);
    await tab.go();
    await tab.see("Gold 80");
});

webTest("the browser keeps its shortcuts", async open => {
    const tab = await open();
    await tab.see("Campaign");
    const isTaken = keys => tab.run(`!dispatchEvent(new KeyboardEvent(
        "keydown", { cancelable: true, ...${JSON.stringify(keys)} }))`);
    for (const keys of [{ key: "r", ctrlKey: true }, { key: "F5" },
                        { key: "+", ctrlKey: true },
                        { key: "l", metaKey: true },
                        { key: "ArrowLeft", altKey: true }])
        assert(!await isTaken(keys), keys.key);
    assert(await isTaken({ key: "ArrowDown" }));
    assert(await isTaken({ key: "[", ctrlKey: true, altKey: true }));
});

webTest("the board fits the window, at any zoom", async open => {
    const tab = await open("?play=../pond.cfg");
    await tab.see("Gold 100");
    for (const [width, height, zoom, hasSprites] of [
        [1366, 768, 1, true], [1366, 625, 1, true], [1240, 590, 1.1, true],
        [1092, 520, 1.25, false], [910, 432, 1.5, false],
    ]) {
        const before = await tab.text();
        await tab.resize(width, height, zoom);
        await until(async () => {
            const text = await tab.text(), rows = text.split("\n").length - 1;
            return text !== before && rows >= 24 && rows >= 44 === hasSprites;
        }, () => `it doesn't fit ${width}x${height} at ${zoom}`);
    }
});
