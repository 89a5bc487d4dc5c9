/** The controls that change a setting. */
/** @import {AppContext} from "./dialog.js" */
import { h } from "../../base/dom.js";

/** @param {AppContext} app @param {keyof AppContext["settings"]} name @param {string} label @param {string} [detail] */
export function toggle(app, name, label, detail) {
  const checked = app.settings[name] === true;
  const box = h("input", { type: "checkbox", role: "switch", name, checked });
  box.addEventListener("change", () => app.set(name, box.checked));
  return h("label", { class: "row" }, h("span", {}, label, detail && h("small", {}, detail)), box);
}

/**
 * @template {string} T
 * @param {string} name @param {string} label @param {Record<T, string>} options
 * @param {T | undefined} chosen @param {(value: T) => unknown} choose
 */
export function segments(name, label, options, chosen, choose) {
  const choices = /** @type {[T, string][]} */ (Object.entries(options)).map(([value, text]) => {
    const props = { type: "radio", name, value, checked: chosen === value };
    const radio = h("input", { ...props, onchange: () => choose(value) });
    return h("label", {}, radio, h("span", {}, text));
  });
  const props = { class: "row", role: "radiogroup", "aria-label": label };
  return h("div", props, h("span", {}, label), h("div", { class: "segments" }, ...choices));
}

/** @param {string} label @param {Record<string, string>} options
 * @param {string} chosen @param {(value: string) => unknown} choose */
export function dropdown(label, options, chosen, choose) {
  const items = Object.entries(options).map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  const select = h("select", { onchange: () => choose(select.value) }, ...items);
  return h("label", { class: "row" }, h("span", {}, label), select);
}

/** A choice of looks, each shown as a sample that the styles draw.
 * @param {AppContext} app @param {"felt" | "back"} name @param {string} label @param {Record<string, string>} options */
export function swatches(app, name, label, options) {
  const element = segments(name, label, options, app.settings[name], (value) =>
    app.set(name, value),
  );
  element.lastElementChild?.classList.add("swatches");
  for (const input of element.querySelectorAll("input")) {
    input.parentElement?.setAttribute(`data-${name}`, input.value);
  }
  return element;
}

/** An open dialog follows what another tab has chosen. @param {Record<string, unknown>} values */
export function showSettings(values) {
  for (const input of document.querySelector("dialog")?.querySelectorAll("input") ?? []) {
    if (input.type === "checkbox") input.checked = values[input.name] === true;
    if (input.type === "radio" && input.name in values)
      input.checked = values[input.name] === input.value;
  }
}
