/** @import { Score } from "../core/grading.js" */

/** Every word that the app itself shows. */
export const strings = {
  check: "Check",
  next: "Next",
  back: "Back",
  skip: "Skip",
  results: "Results",
  startAgain: "Start again",
  answerTheRest: "Answer the rest",
  continueStudying: "Continue studying",
  chooseFirst: "Choose an answer first.",
  unscored: "Unscored.",
  notSaving:
    "This browser is not saving your progress. The quiz works, but your answers will be lost " +
    "when you leave the page.",

  correct: "Correct",
  notScored: "Not scored.",
  noKey: "Not scored. No answer is known.",
  outcomes: {
    right: "Correct",
    wrong: "Incorrect",
    unscored: "Unscored",
    unanswered: "Not answered",
  },
  tags: {
    chosenRight: "Your answer: right",
    chosenWrong: "Your answer: wrong",
    right: "Right answer",
    wrong: "Wrong",
    chosen: "Your answer",
    marked: "Marked in the source",
    chosenMarked: "Your answer, marked in the source",
  },

  passed: "Passed",
  failed: "Below the pass mark",
  unfinished: "Not finished yet",
  noScore: "No score",
  noScoreReason: "None of these questions can be scored yet.",
  allCleared: "All cleared",
  stillMissed: "Some to try again",

  /** @type {(number: number, total: number, isRetry: boolean) => string} */
  position: (number, total, isRetry) => `${isRetry ? "Retry" : "Question"} ${number} of ${total}`,
  /** @type {(count: number) => string} */
  choose: (count) => `Choose ${count}.`,
  /** @type {(letters: string[]) => string} */
  incorrect: (letters) =>
    `Incorrect. The ${letters.length > 1 ? "answers are" : "answer is"} ${letters.join(", ")}.`,
  /** @type {(count: number) => string} */
  retryMissed: (count) => `Retry missed (${count})`,
  /** @type {(score: Score) => string} */
  standing: ({ right, answered, total }) =>
    answered
      ? `${right} of ${answered} right so far`
      : `${total} scored ${total === 1 ? "question" : "questions"}`,
  /** @type {(score: Score) => string} */
  tally: ({ right, total }) => `${right} of ${total} correct.`,
  /** @type {(mark: number) => string} */
  passMark: (mark) => `The pass mark is ${mark}%.`,
  /** @type {(score: Score) => string} */
  fullAttempt: ({ right, total, percent }) =>
    `Your full attempt scored ${right} of ${total} (${percent}%).`,
  /** @type {(count: number) => string} */
  leftOut: (count) =>
    count === 1
      ? "1 unscored question is not counted."
      : `${count} unscored questions are not counted.`,
};
