/** A time limit that stands still while the page is frozen, as when a phone switches apps. */

const TICK = 250;

/**
 * It counts ticks and never reads the clock. After a freeze of any length, one tick is overdue.
 * @param {number} milliseconds @param {() => void} expire @returns {() => void} calls it off
 */
export function afterRunningFor(milliseconds, expire) {
  let left = milliseconds;
  const cancel = () => clearInterval(timer);
  const timer = setInterval(() => {
    left -= TICK;
    if (left > 0) return;
    cancel();
    expire();
  }, TICK);
  return cancel;
}
