/** @import { Answers } from "./grading.js" */
/** @import { StudyEvent } from "./types.js" */
import { answerEvents } from "./session.js";

/**
 * @typedef {{options: string[], struck: string[], ms: number}} Choice
 *
 * @typedef {object} MockState
 * @property {string} id
 * @property {string} exam
 * @property {number} time When it began.
 * @property {number} deadline
 * @property {string[]} questions
 * @property {boolean} isSubmitted By the learner, or by the clock.
 * @property {boolean} ranOut
 * @property {boolean} isUnseen Time ran out, and the result has not been opened.
 * @property {boolean} isDiscarded
 * @property {number} ms From the start to the end; 0 until then.
 * @property {Answers} answers None until the end.
 */

const SUBMIT = "~submit";

/**
 * What one mock's events come to, whichever devices they are from. The first hand-in holds. Only
 * where there is none can the mock be discarded, or be ended by the clock with every choice made.
 * @param {StudyEvent[]} events Oldest first.
 * @param {number} now
 * @returns {MockState | undefined}
 */
export function mockIn(events, now) {
  const start = events.find((event) => event.type === "mock");
  if (!start) return undefined;
  const { session: id, exam, time, deadline } = start;
  const submit = events.find((event) => event.type === "submit");
  const handIn = submit && submit.time < deadline ? submit : undefined;
  const made = choiceCount(events);
  const isDiscarded =
    !handIn && events.some((event) => event.type === "discard" && (event.choices ?? made) >= made);
  const ranOut = !handIn && !isDiscarded && (Boolean(submit) || now >= deadline);
  return {
    id,
    exam,
    time,
    deadline,
    questions: [...new Set(start.questions)],
    isSubmitted: Boolean(handIn) || ranOut,
    ranOut,
    isUnseen: ranOut && !submit,
    isDiscarded,
    ms: (handIn?.time ?? (ranOut ? deadline : time)) - time,
    answers: new Map(handIn ? handedIn(events, handIn) : ranOut ? chosen(choicesIn(events)) : []),
  };
}

/**
 * The last choice for each question, and all the time spent on it.
 * @param {StudyEvent[]} events One mock's, oldest first.
 */
export function choicesIn(events) {
  /** @type {Map<string, Choice>} */
  const choices = new Map();
  for (const event of events) {
    if (event.type !== "pick") continue;
    const last = choices.get(event.question) ?? { options: [], struck: [], ms: 0 };
    const { options = last.options, struck = last.struck } = event;
    choices.set(event.question, { options, struck, ms: last.ms + event.ms });
  }
  return choices;
}

/**
 * A discard records it, so that it cannot take away what was done on another device.
 * @param {StudyEvent[]} events
 */
export function choiceCount(events) {
  return events.filter((event) => event.type === "pick" && event.options).length;
}

/**
 * @param {string} session
 * @param {string} token Begins every id, and tells this hand-in from any other.
 * @param {Map<string, Choice>} choices
 * @param {number} time Before the deadline.
 * @returns {StudyEvent[]}
 */
export function submission(session, token, choices, time) {
  const answers = answerEvents(session, chosen(choices), time, token);
  return [...answers, { format: 1, time, session, id: token + SUBMIT, type: "submit" }];
}

/**
 * Says only that the result was opened, so it is the same on every device.
 * @param {{id: string, deadline: number}} mock
 * @returns {StudyEvent}
 */
export function expiry({ id, deadline }) {
  return { format: 1, time: deadline, session: id, id: `${id}~expiry`, type: "submit" };
}

/**
 * @param {StudyEvent[]} events
 * @param {StudyEvent} submit
 * @returns {[string, string[]][]}
 */
function handedIn(events, submit) {
  const token = submit.id.replace(SUBMIT, " ");
  return events.flatMap((event) =>
    event.type === "answer" && event.time === submit.time && event.id.startsWith(token)
      ? [[event.question, event.options]]
      : [],
  );
}

/**
 * @param {Map<string, Choice>} choices
 * @returns {[string, string[]][]}
 */
function chosen(choices) {
  return [...choices].flatMap(([id, { options }]) => (options.length ? [[id, options]] : []));
}
