/** @import { Answers } from "./grading.js" */
/** @import { Question, Quiz, StartEvent, StudyEvent } from "./types.js" */

/**
 * One attempt at a quiz, as the log and today's questions give it.
 * @typedef {object} Session
 * @property {string} id
 * @property {boolean} isRetry
 * @property {Question[]} questions
 * @property {Answers} answers
 */

/**
 * @param {Quiz} quiz
 * @param {StudyEvent[]} events Oldest first.
 * @returns {Session | undefined}
 */
export function latestSession(quiz, events) {
  const last = starts(quiz, events).at(-1)?.session;
  // A rebuild may have removed every question that was being retried.
  return sessionById(quiz, events, last) ?? latestFullSession(quiz, events);
}

/**
 * @param {Quiz} quiz
 * @param {StudyEvent[]} events
 * @param {string | undefined} id
 */
export function sessionById(quiz, events, id) {
  const start = starts(quiz, events).find((event) => event.session === id);
  const session = replay(quiz, events, start);
  return session?.questions.length ? session : undefined;
}

/**
 * @param {Quiz} quiz
 * @param {StudyEvent[]} events
 */
export function latestFullSession(quiz, events) {
  const start = starts(quiz, events).findLast((event) => !event.questions);
  return replay(quiz, events, start);
}

/**
 * Where to carry on: the first open question after the last one answered, else any open one that
 * counts. Undefined when the attempt is over.
 * @param {Session} session
 */
export function nextOpenQuestion({ questions, answers }) {
  const after = questions[questions.findLastIndex((question) => answers.has(question.id)) + 1];
  return after ?? questions.find((question) => !question.unscored && !answers.has(question.id));
}

/**
 * The id of the quiz in which a question was last answered.
 * @param {StudyEvent[]} events
 */
export function lastStudiedQuiz(events) {
  const answer = events.findLast((event) => event.type === "answer");
  const start = events.find((event) => event.type === "start" && event.session === answer?.session);
  return start?.type === "start" ? start.quiz : undefined;
}

/**
 * @param {Quiz} quiz
 * @param {StudyEvent[]} events
 */
function starts(quiz, events) {
  return events.filter((event) => event.type === "start").filter((event) => event.quiz === quiz.id);
}

/**
 * @param {Quiz} quiz
 * @param {StudyEvent[]} events
 * @param {StartEvent | undefined} start
 * @returns {Session | undefined}
 */
function replay(quiz, events, start) {
  if (!start) return undefined;
  const retried = start.questions && new Set(start.questions);
  const questions = quiz.questions.filter((question) => retried?.has(question.id) ?? true);
  const byId = new Map(questions.map((question) => [question.id, question]));
  /** @type {Answers} */
  const answers = new Map();
  for (const event of events) {
    if (event.type !== "answer" || event.session !== start.session) continue;
    const options = byId.get(event.question)?.options ?? [];
    // An answer whose option is gone cannot be graded, so that question is open again.
    const isGradable = event.options.every((id) => options.some((option) => option.id === id));
    if (isGradable && !answers.has(event.question)) answers.set(event.question, event.options);
  }
  return { id: start.session, isRetry: Boolean(retried), questions, answers };
}
