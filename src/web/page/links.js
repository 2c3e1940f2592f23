// What a link or a file asks the game to open: see web_open in web/browser.h.

/** @typedef {{kind: string, text: string, file?: string,
 *             bytes?: Uint8Array}} Wish */

// As in store/record.h.
const MOST_MEBIBYTES = 64;
const MOST_LETTERS = 400;

/** @param {string} text @returns {Wish} */
export const failure = text => ({ kind: "error", text });

/**
 * The game finds the file by its name, in its current folder.
 * @param {string} kind @param {string} name @param {Blob} blob
 * @returns {Promise<Wish>}
 */
export async function wishForFile(kind, name, blob) {
    if (blob.size > MOST_MEBIBYTES << 20)
        return failure(`${name}: the limit is ${MOST_MEBIBYTES} MiB`);
    const file = name.replace(/^\.*/, "").slice(-100) || "file";
    return { kind, text: file, file,
             bytes: new Uint8Array(await blob.arrayBuffer()) };
}

/** @param {string} kind @param {string} address @returns {Promise<Wish>} */
async function fetchFile(kind, address) {
    /** @param {string} why */
    const fail = why => failure(`${address}: ${why}`);
    try {
        const url = new URL(address, location.href);
        if (url.origin !== location.origin)
            return fail("the file must be on the same site as this page");
        const answer = await fetch(url.href, { mode: "same-origin" });
        if (!answer.ok)
            return fail(`the site can't give it (error ${answer.status})`);
        const name = url.pathname.slice(url.pathname.lastIndexOf("/") + 1);
        return await wishForFile(kind, name, await answer.blob());
    } catch (error) {
        return fail("it could not be loaded from this site");
    }
}

function isReload() {
    const [visit] = performance.getEntriesByType("navigation");
    return Boolean(visit) &&
        /** @type {PerformanceNavigationTiming} */ (visit).type !== "navigate";
}

/** @returns {Promise<Wish | null>} */
export async function wishOfLink() {
    const query = new URLSearchParams(location.search);
    const key = ["play", "learn", "replay"].find(it => query.has(it));
    if (!key) return null;
    const text = String(query.get(key)).trim();
    if (text.length > MOST_LETTERS) return failure("This link is too long.");
    if (!text && key !== "learn")
        return failure(`This link has nothing after ${key}=.`);
    // A reload goes on with the game that the link began.
    const kind = key === "play" && isReload() ? "resume" : key;
    if (key === "replay") return fetchFile(kind, text);
    const [, address, page] = /^(.*\.cfg)(:\d+)?$/i.exec(text) || [];
    if (!address) return { kind, text };
    const wish = await fetchFile(kind, address);
    return wish.file && page ? { ...wish, text: wish.text + page } : wish;
}
