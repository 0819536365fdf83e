/** @import { Entry } from "./catalog.js" */
/** @import { Study } from "./study.js" */
/** @import { Domain, Exam } from "./types.js" */
import { distinct } from "./copies.js";
import { shuffled } from "./shuffle.js";

/**
 * @typedef {object} Draw
 * @property {Entry[]} entries
 * @property {number} repeats How many of them the learner has met before.
 * @property {{domain: Domain, has: number}[]} short Domains that cannot give their share.
 */

/**
 * Each domain gives its share: first what is kept for the mock, then the unseen, then the stalest.
 * @param {Study} study
 * @param {Exam} exam
 * @param {string} seed
 * @returns {Draw}
 */
export function drawMock(study, exam, seed) {
  const { catalog, marks, summary } = study;
  const attempts = study.attempts(undefined).filter((attempt) => attempt.isSubmitted);
  const original = (/** @type {string} */ id) => catalog.entries.get(id)?.copyOf ?? id;
  const shown = new Set(attempts.flatMap((attempt) => attempt.questions.map(original)));
  const lastMet = (/** @type {Entry} */ entry) =>
    summary.cards.get(entry.id)?.lastDay ??
    (shown.has(original(entry.id)) ? 0 : entry.held ? -2 : -1);
  const freshestFirst = (/** @type {Entry[]} */ entries) =>
    shuffled(entries, seed).sort((a, b) => lastMet(a) - lastMet(b));

  /** @type {Entry[]} */
  let drawn = [];
  const undrawn = (/** @type {Entry[]} */ entries) =>
    distinct([...drawn, ...freshestFirst(entries)]).slice(drawn.length);
  const poolOf = (/** @type {Domain} */ { topics }) =>
    catalog.scoredIn(topics).filter((entry) => entry.held === exam.id || marks.isOpen(entry));
  const short = [];
  for (const domain of exam.domains) {
    const pool = undrawn(poolOf(domain));
    drawn = [...drawn, ...pool.slice(0, domain.count)];
    if (pool.length < domain.count) short.push({ domain, has: pool.length });
  }
  const lacking = mockLength(exam) - drawn.length;
  const spare = lacking ? undrawn(exam.domains.flatMap(poolOf)).slice(0, lacking) : [];
  const entries = shuffled([...drawn, ...spare], `order ${seed}`);
  return { entries, repeats: entries.filter((entry) => lastMet(entry) >= 0).length, short };
}

/** @param {Exam} exam */
export function mockLength(exam) {
  return exam.domains.reduce((sum, domain) => sum + domain.count, 0);
}
