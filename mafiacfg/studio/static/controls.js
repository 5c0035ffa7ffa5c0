// Turns the attributes that templates write (see `templating.py`) into calls.

/** @import { Args } from "./protocol.d.ts" */
/** @import { Field } from "./fields.js" */

import { all, fitted, upload } from "./dom.js";
import { isField, isTyped, refused, setTyping, unsent } from "./fields.js";
import { cancel, start } from "./jobs.js";
import { complain, notify } from "./notices.js";
import { backend } from "./platform.js";
import { act, deliver, leaveField, refresh, request } from "./studio.js";

const CALLERS = "[data-do], [data-job], [data-make]";

/** @param {Field} field */
async function valueIn(field) {
  if (field instanceof HTMLInputElement && field.type === "file") {
    const [file] = field.files ?? [];
    field.value = "";
    return file ? upload(await fitted(file)) : null;
  }
  return plainValue(field);
}

/** @param {Field} field */
function plainValue(field) {
  if (field instanceof HTMLInputElement && field.type === "checkbox") return field.checked;
  if (field.type === "number" || field.type === "range")
    return field.value === "" ? null : Number(field.value);
  return "json" in field.dataset ? JSON.parse(field.value || "null") : field.value;
}

/**
 * A form's fields by name. Checkboxes named like `parts[]` give the list of the ticked values.
 * @param {HTMLFormElement} form
 */
async function valuesIn(form) {
  /** @type {Record<string, unknown>} */
  const values = {};
  for (const field of [...form.elements].filter(isField).filter(({ name }) => name)) {
    const isLeftOut = field.matches("[type=radio], [type=checkbox]") && !field.matches(":checked");
    if (field.name.endsWith("[]")) {
      const name = field.name.slice(0, -2);
      values[name] = [values[name] ?? [], isLeftOut ? [] : field.value].flat();
    } else if (field.type !== "radio" || !isLeftOut) values[field.name] = await valueIn(field);
  }
  return values;
}

/**
 * @param {HTMLElement} control
 * @param {Args} more
 */
async function trigger(control, more = {}) {
  const { do: action, job, make, args } = control.dataset;
  const given = { ...JSON.parse(args ?? "{}"), ...more };
  if (job) return start(job, given);
  if (!make) return act(action, given, { field: control });
  if (control.ariaBusy === "true") return;
  await refresh();
  control.ariaBusy = "true";
  try {
    deliver(await backend.ask(await request(make, given), true));
  } finally {
    control.ariaBusy = null;
  }
}

/** @param {Field} field */
async function send(field) {
  const { do: action, args, path } = field.dataset;
  if (field.type === "file") return trigger(field, { value: await valueIn(field) });
  const [call, given] = action
    ? [action, JSON.parse(args ?? "{}")]
    : ["shell.edit", { path: JSON.parse(path ?? "") }];
  const key = isTyped(field) ? `${call} ${JSON.stringify(given)}` : undefined;
  refused.delete(field);
  if (field.validity.valid)
    return act(call, { ...given, value: plainValue(field) }, { key, field, isKept: true });
  refused.set(field, whyRefused(field));
  return act(undefined, undefined, { key, field });
}

/** @param {Field} field */
function whyRefused(field) {
  const isRange = field instanceof HTMLInputElement && field.min && field.max && !field.step;
  return isRange ? `Give a whole number from ${field.min} to ${field.max}.` : field.validationMessage;
}

/**
 * @param {string} type
 * @param {string} selector
 * @param {(target: HTMLElement, event: Event) => unknown} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, async (event) => {
    const target = event.target instanceof Element && event.target.closest(selector);
    try {
      if (target instanceof HTMLElement) await handle(target, event);
    } catch (error) {
      complain(error);
    }
  });
}

on("input", "input, textarea", (field) => {
  if (!isField(field) || !isTyped(field)) return;
  setTyping(field);
  if (field.matches("[data-edit], [data-do]") && !("lazy" in field.dataset)) return send(field);
});

on("change", `[data-edit], ${CALLERS}`, async (control) => {
  if (isField(control) && (!isTyped(control) || "lazy" in control.dataset)) return send(control);
  if (control instanceof HTMLFormElement && "live" in control.dataset && control.reportValidity()) {
    return trigger(control, await valuesIn(control));
  }
});

on("focusout", "*", (field) => {
  setTyping(null);
  leaveField();
  if (!isField(field) || !refused.has(field)) return;
  if (field.value) notify(`“${field.value.slice(0, 40)}” was not taken. ${refused.get(field)}`);
  refused.delete(field);
  return refresh();
});

on("click", `button:is(${CALLERS})`, (button, event) => {
  if (/** @type {HTMLButtonElement} */ (button).form && button.matches("[type=submit]")) return;
  event.preventDefault();
  return trigger(button);
});

on("submit", "main form", async (form, event) => {
  event.preventDefault();
  const { submitter } = /** @type {SubmitEvent} */ (event);
  const control = submitter?.matches(CALLERS) ? submitter : form;
  if (control.matches(CALLERS) && !unsent.has(control))
    await trigger(control, await valuesIn(/** @type {HTMLFormElement} */ (form)));
});

on("click", "[data-cancel]", (button) => cancel(button.dataset.cancel ?? ""));

on("click", "[data-step]", (button) => {
  const field = button.parentElement?.querySelector("input");
  if (field && !field.validity.valid) field.value = field.defaultValue;
  leaveField();
  field?.stepUp(Number(button.dataset.step));
  field?.dispatchEvent(new Event("lazy" in field.dataset ? "change" : "input", { bubbles: true }));
  setTyping(null);
});

on("click", "[data-copy]", async (button) => {
  await navigator.clipboard.writeText(button.dataset.copy ?? "");
  notify("Copied.");
});

// A file dropped anywhere goes to the field on show that asks for drops.
const dropField = () =>
  /** @type {HTMLInputElement | undefined} */ (all("input[data-drop]").find((f) => !f.closest("[hidden]")));

on("dragover", "html", (_, event) => {
  if (!(/** @type {DragEvent} */ (event).dataTransfer?.types.includes("Files"))) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});

on("dragleave", "html", () => document.body.classList.remove("dropping"));

on("drop", "html", (_, event) => {
  const files = /** @type {DragEvent} */ (event).dataTransfer?.files;
  document.body.classList.remove("dropping");
  if (!files?.length) return;
  event.preventDefault();
  const field = dropField();
  if (!field) return notify("Drop a spreadsheet on Setups, or a variant’s file on the start page.");
  field.files = files;
  field.dispatchEvent(new Event("change", { bubbles: true }));
});
