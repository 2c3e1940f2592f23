// The functions of web/browser.h. Emscripten copies them into glacis.js, where
// they can read the program's memory. The work is done by main.js.
/* global mergeInto LibraryManager Module Asyncify FS HEAP32 UTF8ToString */
mergeInto(LibraryManager.library, {
    browser_columns: function () {
        return Module.page.screen.columns;
    },
    browser_rows: function () {
        return Module.page.screen.rows;
    },
    /** @type {(at: number, width: number, height: number,
     *          cursor: number) => void} */
    browser_show: function (at, width, height, cursor) {
        const cells = HEAP32.subarray(at / 4, at / 4 + 4 * width * height);
        Module.page.screen.show(cells, width, height, cursor);
    },
    /** @param {number} milliseconds */
    browser_wait: function (milliseconds) {
        Asyncify.handleSleep(wake => Module.page.wait(milliseconds, wake));
    },
    /** @param {number} at */
    browser_read: function (at) {
        const input = Module.page.inputs.shift();
        if (input) HEAP32.set(input, at / 4);
        return Boolean(input);
    },
    browser_ring_bell: function () {
        Module.page.ringBell();
    },
    /** @param {number} path */
    browser_file_milliseconds: function (path) {
        return FS.stat(UTF8ToString(path)).mtime.getMilliseconds();
    },
    /** @param {number} path */
    browser_download: function (path) {
        Module.page.download(UTF8ToString(path));
    },
    browser_pick_file: function () {
        Module.page.pickFile();
    },
});
