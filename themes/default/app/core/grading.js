/** @import { Question } from "./types.js" */

/**
 * @typedef {"right" | "wrong" | "unscored" | "unanswered"} Outcome
 * @typedef {Map<string, string[]>} Answers The chosen options' ids, by question id.
 *
 * @typedef {object} Gradable
 * @property {string} id
 * @property {{id: string, correct?: boolean}[]} options
 * @property {boolean} [any]
 * @property {string} [unscored]
 *
 * @typedef {object} Score
 * @property {number} right
 * @property {number} answered
 * @property {number} total
 * @property {number} percent Rounded down, so that a miss never shows as the pass mark.
 */

/**
 * An answer is right if it is exactly the key or, with `any`, one option of it. So one that holds
 * an option which has since been removed is wrong.
 * @param {Gradable} question
 * @param {string[] | undefined} chosen
 * @returns {Outcome}
 */
export function grade(question, chosen) {
  if (!chosen) return "unanswered";
  if (question.unscored) return "unscored";
  const key = question.options.flatMap((option) => (option.correct ? option.id : []));
  const isWhole = chosen.length === (question.any ? 1 : key.length);
  return isWhole && chosen.every((id) => key.includes(id)) ? "right" : "wrong";
}

/**
 * Unscored questions count for nothing, either way.
 * @param {Gradable[]} questions
 * @param {Answers} answers
 * @returns {Score}
 */
export function score(questions, answers) {
  const scored = questions.filter((question) => !question.unscored);
  const total = scored.length;
  const right = total - missed(scored, answers).length;
  const answered = scored.filter((question) => answers.has(question.id)).length;
  return { right, answered, total, percent: percentOf(right, total) };
}

/**
 * @param {number} right
 * @param {number} total
 */
export function percentOf(right, total) {
  return total ? Math.floor((right * 100) / total) : 0;
}

/**
 * @param {Score} result
 * @param {number} passMark
 */
export function passes(result, passMark) {
  return result.total > 0 && (result.right * 100) / result.total >= passMark;
}

/**
 * The scored questions that were answered wrongly, or not at all.
 * @template {Gradable} T
 * @param {T[]} questions
 * @param {Answers} answers
 */
export function missed(questions, answers) {
  return questions.filter((q) => !q.unscored && grade(q, answers.get(q.id)) !== "right");
}

/**
 * Whether as many options are chosen as the question asks for.
 * @param {Question} question
 * @param {string[]} chosen
 */
export function isComplete({ pick, unscored }, chosen) {
  // The count that an unscored question states may be the very thing that is wrong with it.
  return pick && !unscored ? chosen.length === pick : chosen.length > 0;
}
