/** Runs in the page before anything else, and takes the benchmark's timings there. */
/** @type {Record<string, number>} */
const marks = {};
const root = () => document.documentElement;
const frame = () => new Promise(requestAnimationFrame);
/** Once the next frame has been drawn. */
const painted = () => frame().then(() => new Promise((done) => setTimeout(done)));

/** @param {() => unknown} holds @returns {Promise<void>} */
const until = (holds) =>
  new Promise((done) => {
    const check = () => holds() && done(watch.disconnect());
    const watch = new MutationObserver(check);
    watch.observe(document, {
      subtree: true,
      childList: true,
      attributeFilter: ["data-state", "data-busy"],
    });
    check();
  });

/** A point on the card that is `count` from the top of a pile. @param {string} id */
function pointOn(id, count = 1) {
  const pile = /** @type {HTMLElement} */ (document.querySelector(`[data-pile="${id}"]`));
  const button = pile.querySelector(".deal-button")?.getBoundingClientRect();
  if (button) return { clientX: button.x + 20, clientY: button.y + 20 };
  const card = /** @type {HTMLElement[]} */ ([...pile.querySelectorAll(".card")]).at(-count);
  const { x, y } = pile.getBoundingClientRect();
  return { clientX: x + 20, clientY: y + new DOMMatrix(card?.style.transform).f + 6 };
}

/** @param {string} type @param {{clientX: number, clientY: number}} at */
const fire = (type, at) =>
  document
    .getElementById("table")
    ?.dispatchEvent(
      new PointerEvent(`pointer${type}`, { ...at, isPrimary: true, pointerType: "mouse" }),
    );

/** Make the first move that the page will take, and see that it lasts. */
async function moveAtOnce() {
  const before = Number(document.querySelector("#counters li:last-child b")?.textContent);
  for (const pile of document.querySelectorAll("[data-pile^=t], [data-pile^=r]")) {
    const start = pointOn(pile.getAttribute("data-pile") ?? "");
    fire("down", start);
    fire("move", { ...start, clientY: start.clientY + 10 });
    const target = document.querySelector(".target")?.closest("[data-pile]");
    if (target) fire("move", pointOn(target.getAttribute("data-pile") ?? ""));
    fire(target ? "up" : "cancel", start);
    if (target) break;
  }
  await painted();
  marks.moved = performance.now();
  await until(() => root().dataset.state === "ready");
  const ready = performance.now();
  await until(() => !root().hasAttribute("data-busy"));
  marks.applied = Number(document.querySelector("#counters li:last-child b")?.textContent) - before;
  marks.ready = ready;
  document.getElementById("undo")?.click();
}

/** From each release of the pointer to the engine's view being laid out.
 * @param {[string, string, number][]} moves */
async function timeMoves(moves) {
  const times = [];
  for (const [source, target, count] of moves) {
    const end = pointOn(target || "s");
    fire("down", target ? pointOn(source, count) : end);
    if (target) fire("move", end);
    await painted();
    const [start, before] = [performance.now(), document.getElementById("counters")?.textContent];
    fire("up", end);
    await until(() => !root().hasAttribute("data-busy"));
    root().getBoundingClientRect();
    times.push(performance.measure("move", { start }).duration);
    if (document.getElementById("counters")?.textContent === before) throw new Error("No move.");
    await new Promise((done) => setTimeout(done, 400));
  }
  return times;
}

/** The share of frames missed while a card is swept across the table. @param {string} pile */
async function droppedInDrag(pile) {
  const frames = 180;
  fire("down", pointOn(pile));
  const start = await frame();
  let now = start;
  for (let i = 0; i < frames; i++) {
    fire("move", { clientX: 680 + Math.sin(i / 20) * 600, clientY: 380 + Math.cos(i / 13) * 200 });
    now = await frame();
  }
  if (!document.querySelector(".held")) throw new Error("No card was carried.");
  fire("cancel", pointOn(pile));
  await new Promise((done) => setTimeout(done, 1000));
  return Math.max(0, 1 - frames / ((now - start) * 0.06));
}

/** The longest that the page has been kept from answering, since the last call. Under 50 ms is 0. */
function longestTask() {
  return Math.max(
    0,
    ...[...tasks.splice(0), ...taskWatch.takeRecords()].map((task) => task.duration),
  );
}
/** @type {PerformanceEntry[]} */
const tasks = [];
const taskWatch = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
taskWatch.observe({ type: "longtask" });

Object.assign(window, { marks, longestTask, timeMoves, droppedInDrag });
until(() => document.querySelector("[data-card]")).then(async () => {
  await painted();
  marks.table = performance.now();
  if (location.hash === "#move-at-once") return await moveAtOnce();
  await until(() => root().dataset.state === "ready");
  marks.ready = performance.now();
});
