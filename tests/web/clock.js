// Runs before the page's own code, so that no test depends on real time.
// A timer fires at once, and moves the page's clock on by a long step.
const STEP = 250;
const realTimeout = setTimeout;
const timers = new Set();
let now = 5000, lastTimer = 0, transactions = 0;

performance.now = () => now;

window.setTimeout = (run, delay = 0) => {
    const timer = ++lastTimer;
    timers.add(timer);
    realTimeout(() => {
        if (!timers.delete(timer)) return;
        now += Math.max(delay, STEP);
        run();
    });
    return timer;
};
window.clearTimeout = timer => timers.delete(timer);

const begin = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...parts) {
    const transaction = begin.apply(this, parts);
    transactions++;
    for (const end of ["complete", "abort"])
        transaction.addEventListener(end, () => transactions--);
    return transaction;
};

// True if nothing will happen until the player does something. A screen that
// opens by itself ignores keys for a second, so that much time passes too.
window.isIdle = () => {
    if (timers.size > 0 || transactions > 0) return false;
    now += 1001;
    return true;
};
