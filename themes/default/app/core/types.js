/**
 * The shapes that the app shares. Text fields hold HTML that the build has made safe, except
 * `title` and `unscored`, which are plain text.
 *
 * @typedef {object} Option
 * @property {string} id
 * @property {string} html
 * @property {boolean} correct
 * @property {string} rationale
 * @property {boolean} pinned Stays at the end, as "All of the above" must.
 *
 * @typedef {object} Question
 * @property {string} id
 * @property {string} title
 * @property {string} stem
 * @property {string} exhibit
 * @property {Option[]} options
 * @property {number} pick How many options to choose.
 * @property {boolean} keepsOrder Shuffling would falsify its text.
 * @property {string} unscored Why it is not scored; empty when it is.
 * @property {string} lesson Its explanation, trap, key idea and sources.
 *
 * @typedef {object} Quiz
 * @property {string} id
 * @property {number} passMark
 * @property {Question[]} questions
 */

/**
 * Progress is a log of events. They hold ids, never positions or scores.
 *
 * @typedef {object} EventBase
 * @property {1} format
 * @property {string} id
 * @property {number} time Milliseconds since 1970.
 * @property {string} session
 *
 * @typedef {object} StartFields
 * @property {"start"} type
 * @property {string} quiz
 * @property {string[]} [questions] Present when only these are retried.
 *
 * @typedef {object} AnswerFields
 * @property {"answer"} type
 * @property {string} question
 * @property {string[]} options
 *
 * @typedef {EventBase & StartFields} StartEvent
 * @typedef {EventBase & AnswerFields} AnswerEvent
 * @typedef {StartEvent | AnswerEvent} StudyEvent
 */

export {};
