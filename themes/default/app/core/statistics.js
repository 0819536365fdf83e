/** @import { Study } from "./study.js" */
/** @import { Exam } from "./types.js" */
import { distinct } from "./copies.js";

const FEWEST_TO_JUDGE = 3;

/**
 * @typedef {object} Standing
 * @property {number} total Scored questions.
 * @property {number} seen
 * @property {number} answered Counting repeats.
 * @property {number} right
 * @property {number} missed Questions whose last answer was wrong.
 */

/**
 * @param {Study} study
 * @param {string[]} topics
 * @returns {Standing}
 */
export function standingIn({ catalog, summary }, topics) {
  const entries = distinct(catalog.scoredIn(topics));
  const standing = { total: entries.length, seen: 0, answered: 0, right: 0, missed: 0 };
  for (const { id } of entries) {
    const card = summary.cards.get(id);
    if (!card) continue;
    standing.seen += 1;
    standing.answered += card.answered;
    standing.right += card.right;
    standing.missed += Number(!card.lastRight);
  }
  return standing;
}

/**
 * Rounded down, so that a miss never shows as 100% or as the target.
 * @param {number} part
 * @param {number} whole
 */
export function percentOf(part, whole) {
  return whole ? Math.floor((part * 100) / whole) : 0;
}

/**
 * Lowest accuracy first, of the topics with enough answers and something to mend.
 * @template {Standing} T
 * @param {T[]} standings
 */
export function weakestFirst(standings) {
  return standings
    .filter(({ answered, right }) => answered >= FEWEST_TO_JUDGE && right < answered)
    .sort((a, b) => a.right / a.answered - b.right / b.answered);
}

/**
 * @param {Study} study
 * @param {string[]} topics
 */
export function sureButWrong({ catalog, summary }, topics) {
  return distinct(catalog.scoredIn(topics)).filter(({ id }) => {
    const card = summary.cards.get(id);
    return card?.wasSure && !card.lastRight;
  });
}

/**
 * Each day with an answer, oldest first.
 * @param {Study} study
 * @param {Exam | undefined} exam
 */
export function studiedDays({ summary }, exam) {
  return [...summary.days]
    .flatMap(([day, tallies]) => {
      const tally = tallies.get(exam?.id ?? "");
      return tally ? { day, ...tally } : [];
    })
    .sort((a, b) => a.day - b.day);
}

/**
 * Days in a row with an answer. Today does not break it until it is over.
 * @param {Study} study
 */
export function streak({ summary, today }) {
  const last = summary.days.has(today) ? today : today - 1;
  let length = 0;
  while (summary.days.has(last - length)) length += 1;
  return length;
}
