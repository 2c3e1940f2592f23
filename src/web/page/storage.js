// Keeps the game's folder in the browser's database, which all tabs share.
//
// The program has its own copy of the folder, in memory. Each pass of the game
// loop is one transaction: take in what other tabs have changed, run, and add
// what this tab has changed. The browser runs such transactions one at a time,
// so no tab ever works on an old file. (Web Locks would need HTTPS.)
//
// A closing tab has no time for a transaction. It leaves its last changes in
// localStorage, which is small but works at once, for the next tab that runs.

/** @typedef {import("./glacis.js").FileSystem} FileSystem */
/** @typedef {import("./glacis.js").FileNode} FileNode */
/**
 * A version of a file. A removed file has no text.
 * @typedef {{path: string, time: number, text: string | null}} Version
 */
/**
 * The same in the database, where later ones have higher ids.
 * @typedef {Version & {id: number, tab: string}} Entry
 */

const FOLDER = "/glacis";
// The log of a game with a bot grows at every tick. It only has to match the
// game's save, so it waits until another file is stored.
const LOGS = `${FOLDER}/tables/`;
const STORE = "files";
const TAB = "glacis tab ";

/** @param {FileNode} node @returns a text that changes with the file */
function stampOf(node) {
    const { mtime, size } = node.node_ops.getattr(node);
    return `${node.id} ${mtime.getTime()} ${size}`;
}

/** @returns {Promise<IDBDatabase | null>} null if the browser refuses */
export function openDatabase() {
    return new Promise((resolve, reject) => {
        const request = indexedDB.open("glacis", 1);
        request.onupgradeneeded = () => request.result.createObjectStore(
            STORE, { keyPath: "id", autoIncrement: true });
        request.onsuccess = () => resolve(request.result);
        request.onerror = reject;
    }).catch(() => null);
}

/** @returns {[string, Version[]][]} what closing tabs have left, by tab */
function readLastChanges() {
    try {
        return Object.keys(localStorage).filter(key => key.startsWith(TAB))
            .map(key => [key, JSON.parse(localStorage[key])]);
    } catch (error) {
        return [];
    }
}

export class Storage {
    /**
     * @param {FileSystem} files
     * @param {IDBDatabase | null} database
     * @param {(works: boolean) => void} report hears whether storing works
     * @param {() => void} onNews should call run, so that the files are fresh
     *     if this tab is closed
     */
    constructor(files, database, report, onNews) {
        this.files = files;
        this.database = database;
        this.report = report;
        this.tab = TAB + Math.random();
        this.lastId = 0;
        /** @type {Map<string, {id: number, time: number}>} by path */
        this.newest = new Map();
        /** @type {Map<string, string>} each file as it was last stored */
        this.stamps = new Map();
        /** @type {Set<string>} sent, but not yet safely in the database */
        this.unconfirmed = new Set();
        this.otherTabs = new BroadcastChannel("glacis");
        this.otherTabs.onmessage = onNews;
        files.mkdirTree(FOLDER);
        report(database !== null);
    }

    /** @returns {IDBObjectStore | null} */
    begin() {
        try {
            return this.database && this.database
                .transaction(STORE, "readwrite").objectStore(STORE);
        } catch (error) {
            // The player has cleared the browser's data, for example.
            this.database = null;
            this.report(false);
            return null;
        }
    }

    /**
     * Does some work soon, on up-to-date files, and stores its changes.
     * @param {() => void} work
     */
    run(work) {
        const store = this.begin();
        if (!store) {
            setTimeout(work);
            return;
        }
        const news = store.getAll(IDBKeyRange.lowerBound(this.lastId, true));
        news.onsuccess = () => {
            for (const entry of news.result) this.takeEntry(store, entry);
            this.takeLastChanges(store);
            work();
            this.storeChanges(store);
        };
        news.onerror = () => {
            this.report(false);
            work();
        };
    }

    /** @param {IDBObjectStore} store @param {Entry} entry */
    takeEntry(store, entry) {
        const { id, path, time } = entry, older = this.newest.get(path);
        if (older) store.delete(older.id);
        this.newest.set(path, { id, time });
        this.lastId = id;
        if (entry.tab !== this.tab) this.write(entry);
    }

    /** @param {IDBObjectStore} store */
    takeLastChanges(store) {
        for (const [tab, versions] of readLastChanges()) {
            for (const version of tab === this.tab ? [] : versions) {
                const stored = this.newest.get(version.path);
                if (stored && stored.time > version.time) continue;
                store.add({ tab, ...version });
                this.write(version);
            }
            // A tab that is only hidden may leave newer changes meanwhile.
            store.transaction.addEventListener("complete", () => {
                if (localStorage[tab] === JSON.stringify(versions))
                    localStorage.removeItem(tab);
            });
        }
    }

    /** @param {IDBObjectStore} store */
    storeChanges(store) {
        const changed = this.changedPaths();
        if (changed.every(path => path.startsWith(LOGS))) return;
        changed.forEach(path => this.unconfirmed.add(path));
        const paths = [...this.unconfirmed];
        for (const path of paths) {
            store.add({ tab: this.tab, ...this.read(path) });
            this.noteStored(path);
        }
        store.transaction.onabort = () => this.report(false);
        store.transaction.oncomplete = () => {
            paths.forEach(path => this.unconfirmed.delete(path));
            this.otherTabs.postMessage(null);
            this.report(true);
        };
    }

    // For a tab that may be closing. If it stays, its next pass stores them.
    leaveLastChanges() {
        const paths = new Set([...this.changedPaths(), ...this.unconfirmed]);
        try {
            if (this.database && paths.size > 0)
                localStorage[this.tab] =
                    JSON.stringify([...paths].map(path => this.read(path)));
        } catch (error) {
            // The game goes on from its save before this one.
        }
    }

    /** @returns {string[]} */
    changedPaths() {
        const changed = [], gone = new Set(this.stamps.keys());
        const todo = [this.files.lookupPath(FOLDER)];
        for (const { path, node } of todo) {
            gone.delete(path);
            if (this.files.isDir(node.mode))
                for (const [name, inner] of Object.entries(node.contents))
                    todo.push({ path: `${path}/${name}`, node: inner });
            else if (this.stamps.get(path) !== stampOf(node))
                changed.push(path);
        }
        return [...changed, ...gone];
    }

    /** @param {string} path */
    noteStored(path) {
        const node = this.files.analyzePath(path).object;
        if (node) this.stamps.set(path, stampOf(node));
        else this.stamps.delete(path);
    }

    /** @param {string} path @returns {Version} */
    read(path) {
        const node = this.files.analyzePath(path).object;
        if (!node) return { path, time: Date.now(), text: null };
        // One character for each byte, so that no file is ever changed.
        const bytes = this.files.readFile(path), parts = [];
        for (let i = 0; i < bytes.length; i += 4096)
            parts.push(String.fromCharCode(...bytes.subarray(i, i + 4096)));
        return { path, time: node.node_ops.getattr(node).mtime.getTime(),
                 text: parts.join("") };
    }

    /** @param {Version} version */
    write({ path, time, text }) {
        const { files } = this;
        // A program that has the old file open goes on with the old one.
        if (files.analyzePath(path).object) files.unlink(path);
        this.stamps.delete(path);
        if (text === null) return;
        const bytes = new Uint8Array(text.length);
        for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
        files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        files.writeFile(path, bytes);
        files.utime(path, time, time);
        this.noteStored(path);
    }
}
