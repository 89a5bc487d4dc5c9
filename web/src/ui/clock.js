/** Draws the clock beside the counters. As a timer, it is read out only when somebody asks. */
import { byId, h } from "../base/dom.js";
import { say } from "../base/say.js";

/** As the engine's `duration` writes it. @param {number} milliseconds */
function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const [first, ...rest] = parts.slice(parts[0] ? 0 : 1);
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

/** @param {number | "off" | "covered" | "untimed"} time in milliseconds, or why there is none */
export function showClock(time) {
  const element = byId("clock");
  element.hidden = time === "off";
  if (element.hidden) return;
  if (!element.firstChild) element.append(h("span", {}, say("Time")), " ", h("b"));
  element.setAttribute("role", "timer");
  element.classList.toggle("covered", time === "covered");
  element.title = time === "untimed" ? say("This game was not timed from its first move.") : "";
  const digits = /** @type {Element} */ (element.lastChild);
  digits.textContent = typeof time === "number" ? duration(time) : "–:––";
}
