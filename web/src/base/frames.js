/** Lets the heavy parts of start-up wait until the table is on screen. */

/** Milliseconds to wait at most, since a hidden tab or frame draws nothing. */
const LONGEST = 300;

/** @returns {Promise<void>} settled once the next frame has been drawn */
export const nextFrame = () =>
  new Promise((drawn) => {
    requestAnimationFrame(() => setTimeout(drawn));
    setTimeout(drawn, LONGEST);
  });

/** Run something once no input or frame is waiting. Safari can't tell, and runs it next.
 * @param {() => void} task */
export const whenIdle = (task) =>
  "requestIdleCallback" in window
    ? requestIdleCallback(task, { timeout: LONGEST })
    : setTimeout(task);
