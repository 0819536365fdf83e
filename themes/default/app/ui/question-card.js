/** @import { Option, Question } from "../core/types.js" */
import { grade } from "../core/grading.js";
import { letterAt } from "../core/shuffle.js";
import { element, rendered } from "./dom.js";
import { strings } from "./strings.js";

/**
 * One question: open, or with its feedback once `chosen` is given.
 * @param {Question} question
 * @param {Option[]} options In the order to show.
 * @param {string[] | undefined} chosen
 * @param {string} heading
 */
export function questionCard(question, options, chosen, heading) {
  const isMultiple = question.pick > 1;
  return element(
    "div",
    { class: "card" },
    element("h2", { class: "label", tabindex: "-1" }, heading),
    Boolean(question.unscored) &&
      element(
        "p",
        { class: "notice" },
        element("strong", {}, strings.unscored),
        ` ${question.unscored}`,
      ),
    element(
      "fieldset",
      { "aria-labelledby": "stem", "aria-describedby": isMultiple && "pick" },
      rendered({ class: "prose stem", id: "stem" }, question.stem),
      rendered({}, question.exhibit),
      isMultiple && element("p", { class: "pick", id: "pick" }, strings.choose(question.pick)),
      element(
        "div",
        { class: "options" },
        ...options.map((option, position) => optionRow(question, option, position, chosen)),
      ),
    ),
    chosen && rendered({}, question.lesson),
  );
}

/**
 * What to announce once the question is answered.
 * @param {Question} question
 * @param {Option[]} options In the order shown.
 * @param {string[]} chosen
 */
export function verdict(question, options, chosen) {
  const letters = options.flatMap((option, position) => (option.correct ? letterAt(position) : []));
  const outcome = grade(question, chosen);
  if (outcome === "unscored") return letters.length ? strings.notScored : strings.noKey;
  return outcome === "right" ? strings.correct : strings.incorrect(letters);
}

/**
 * @param {Question} question
 * @param {Option} option
 * @param {number} position
 * @param {string[] | undefined} chosen
 */
function optionRow(question, option, position, chosen) {
  const isChosen = chosen?.includes(option.id) ?? false;
  const [state, tag] = chosen ? feedback(question, option, isChosen) : ["is-open", ""];
  const input = element("input", {
    type: question.pick > 1 ? "checkbox" : "radio",
    name: "answer",
    value: option.id,
    checked: isChosen,
    disabled: Boolean(chosen),
    "aria-labelledby": `option-${position}`,
    "aria-describedby": `letter-${position}`,
  });
  return element(
    "div",
    { class: `option ${state}${isChosen ? " is-chosen" : ""}` },
    element(
      "label",
      { class: "choice" },
      input,
      element("span", { class: "letter", id: `letter-${position}` }, letterAt(position)),
      rendered({ class: "prose", id: `option-${position}` }, option.html),
    ),
    Boolean(chosen && (tag || option.rationale)) &&
      element(
        "div",
        { class: "why" },
        Boolean(tag) && element("p", { class: "tag" }, tag),
        rendered({ class: "prose" }, option.rationale),
      ),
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
  const { tags } = strings;
  if (question.unscored) {
    if (option.correct) return ["is-marked", isChosen ? tags.chosenMarked : tags.marked];
    return ["", isChosen ? tags.chosen : ""];
  }
  if (option.correct) return ["is-right", isChosen ? tags.chosenRight : tags.right];
  if (isChosen) return ["is-wrong", tags.chosenWrong];
  return ["is-wrong", option.rationale ? tags.wrong : ""];
}
