/** @import { Option, Question } from "../../core/types.js" */
/** @import { Child } from "../dom.js" */
import { grade } from "../../core/grading.js";
import { letterAt } from "../../core/shuffle.js";
import { element, screenHeading } from "../dom.js";
import { rendered } from "../images.js";
import { t } from "../strings.js";

/**
 * @param {Question} question
 * @param {string} heading
 * @param {HTMLElement} flag
 * @param {HTMLElement} options
 * @param {...Child} below
 */
export function questionCard(question, heading, flag, options, ...below) {
  const isMultiple = question.pick !== 1;
  const unscored = element("strong", {}, t("unscored"));
  return element(
    "div",
    { class: "card" },
    element("div", { class: "card-head" }, screenHeading(heading, { class: "label" }), flag),
    Boolean(question.unscored) &&
      element("p", { class: "notice" }, unscored, ` ${question.unscored}`),
    element(
      "fieldset",
      { "aria-labelledby": "stem", "aria-describedby": isMultiple && "pick" },
      rendered({ class: "prose stem", id: "stem" }, question.stem),
      rendered({}, question.exhibit),
      isMultiple && element("p", { class: "pick", id: "pick" }, instruction(question.pick)),
      options,
    ),
    ...below,
  );
}

/** @param {number} pick Not 1. */
export function instruction(pick) {
  return pick ? t("choose", { n: pick }) : t("choose_all");
}

/**
 * What to announce once the question is answered.
 * @param {Question} question
 * @param {Option[]} options In the order shown.
 * @param {string[]} chosen
 */
export function verdict(question, options, chosen) {
  const outcome = grade(question, chosen);
  if (outcome === "unscored") return options.some((x) => x.correct) ? t("not_scored") : t("no_key");
  if (outcome === "right") return t("correct");
  return `${chosen.length ? t("incorrect") : t("unanswered")}. ${keyLine(question, options)}`;
}

/**
 * @param {Question} question A scored one.
 * @param {Option[]} options In the order shown.
 */
export function keyLine(question, options) {
  const letters = options.flatMap((option, position) => (option.correct ? letterAt(position) : []));
  if (!question.any) return t("answer_is", { n: letters.length, letters: letters.join(", ") });
  const either = letters.reduce((one, other) => t("one_or_other", { one, other }));
  return t("answer_is", { n: 1, letters: either });
}

/**
 * What to say when too few options are chosen, or too many.
 * @param {Question} question
 * @param {number} count
 */
export function reminder({ pick }, count) {
  if (count === 0) return t("choose_first");
  return count < pick ? t("choose_more", { n: pick - count }) : t("choose_only", { n: pick });
}
