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
  const letters = options.flatMap((option, position) => (option.correct ? letterAt(position) : []));
  const outcome = grade(question, chosen);
  if (outcome === "unscored") return letters.length ? t("not_scored") : t("no_key");
  if (outcome === "right") return t("correct");
  const key = t("answer_is", { n: letters.length, letters: letters.join(", ") });
  return `${chosen.length ? t("incorrect") : t("unanswered")}. ${key}`;
}
