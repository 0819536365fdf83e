import { remember } from "./place.js";

/**
 * Gives a form the choices that it had when this history entry was left, and keeps new ones there,
 * so that neither Back nor a reload loses them.
 * @param {HTMLFormElement} form
 */
export function keepChoices(form) {
  /** @type {[name: string, value: string][] | undefined} */
  const kept = history.state?.choices;
  if (kept) restore(form, kept);
  form.addEventListener("input", () => remember({ choices: [...new FormData(form)] }));
}

export function hasChoices() {
  return Boolean(history.state?.choices);
}

export function forgetChoices() {
  remember({});
}

/**
 * @param {HTMLFormElement} form
 * @param {[name: string, value: string][]} kept
 */
function restore(form, kept) {
  const inputs = [...form.querySelectorAll("input")];
  for (const input of inputs) {
    const values = kept.flatMap(([name, value]) => (name === input.name ? value : []));
    if (input.type !== "radio" && input.type !== "checkbox") input.value = values[0] ?? "";
    // A radio button that a rebuild has removed leaves the usual one chosen.
    else if (input.type === "checkbox" || values.length === 0 || values.includes(input.value)) {
      input.checked = values.includes(input.value);
    }
  }
}
