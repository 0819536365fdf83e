/** @import { Option, Question } from "../../core/types.js" */
import { letterAt } from "../../core/shuffle.js";
import { button, element, isPressed, press } from "../dom.js";
import { rendered } from "../images.js";
import { t } from "../strings.js";

/** Later letters are other shortcuts. */
const LETTER_KEYS = 5;

/**
 * An option that can be chosen or struck out. Either fires `change`.
 * @param {Question} question
 * @param {Option} option
 * @param {number} position
 * @param {{options: string[], struck: string[]} | undefined} earlier
 */
export function openOption(question, option, position, earlier) {
  const letter = letterAt(position);
  const keys = [position + 1, ...(position < LETTER_KEYS ? [letter.toLowerCase()] : [])];
  const input = inputFor(question, option, position, earlier?.options.includes(option.id) ?? false);
  input.dataset.key = keys.join(" ");
  const strike = button(
    {
      class: "strike",
      value: option.id,
      "aria-label": t("strike_out", { letter }),
      title: t("strike_out", { letter }),
      "data-key": keys.map((key) => `shift+${key}`).join(" "),
    },
    () => {
      press(strike, !isPressed(strike));
      if (isPressed(strike)) input.checked = false;
      strike.dispatchEvent(new Event("change", { bubbles: true }));
    },
  );
  press(strike, earlier?.struck.includes(option.id) ?? false);
  input.addEventListener("change", () => input.checked && press(strike, false));
  return element("div", { class: "option is-open" }, choice(input, option, position), strike);
}

/**
 * @param {Question} question
 * @param {Option} option
 * @param {number} position
 * @param {string[]} chosen
 */
export function judgedOption(question, option, position, chosen) {
  const isChosen = chosen.includes(option.id);
  const [state, tag] = feedback(question, option, isChosen);
  const input = inputFor(question, option, position, isChosen);
  input.disabled = true;
  return element(
    "div",
    { class: `option ${state}${isChosen ? " is-chosen" : ""}` },
    choice(input, option, position),
    Boolean(tag || option.rationale) &&
      element(
        "div",
        { class: "why" },
        Boolean(tag) && element("p", { class: "tag" }, tag),
        rendered({ class: "prose" }, option.rationale),
      ),
  );
}

/** @param {HTMLFormElement} form */
export function choiceIn(form) {
  const struck = [...form.querySelectorAll(".strike")].filter(isPressed);
  return {
    options: new FormData(form).getAll("answer").map(String),
    struck: struck.map((node) => node.getAttribute("value") ?? ""),
  };
}

/**
 * @param {Question} question
 * @param {Option} option
 * @param {number} position
 * @param {boolean} checked
 */
function inputFor(question, option, position, checked) {
  return element("input", {
    type: question.pick !== 1 ? "checkbox" : "radio",
    name: "answer",
    value: option.id,
    checked,
    "aria-labelledby": `option-${position}`,
    "aria-describedby": `letter-${position}`,
  });
}

/**
 * @param {HTMLInputElement} input
 * @param {Option} option
 * @param {number} position
 */
function choice(input, option, position) {
  return element(
    "label",
    { class: "choice" },
    input,
    element("span", { class: "letter", id: `letter-${position}` }, letterAt(position)),
    rendered({ class: "prose", id: `option-${position}` }, option.html),
  );
}

/**
 * An unscored question's key may be partial, so no option of it is called wrong.
 * @param {Question} question
 * @param {Option} option
 * @param {boolean} isChosen
 * @returns {[state: string, tag: string]}
 */
function feedback(question, option, isChosen) {
  if (question.unscored) {
    if (option.correct) return ["is-marked", isChosen ? t("chosen_marked") : t("marked")];
    return ["", isChosen ? t("chosen") : ""];
  }
  if (option.correct && isChosen) return ["is-right", t("chosen_right")];
  if (option.correct) return ["is-right", question.any ? t("any_is_right") : t("right_answer")];
  if (isChosen) return ["is-wrong", t("chosen_wrong")];
  return ["is-wrong", option.rationale ? t("wrong") : ""];
}
