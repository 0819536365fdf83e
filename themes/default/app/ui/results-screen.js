/** @import { Session } from "../core/session.js" */
/** @import { Question } from "../core/types.js" */
import { grade, missed, passes, score } from "../core/grading.js";
import { button, element, present } from "./dom.js";
import { strings } from "./strings.js";

/**
 * @typedef {object} ResultsActions
 * @property {(question: Question) => void} show
 * @property {(only?: Question[]) => void} start
 */

/**
 * @param {Session} session
 * @param {Session | undefined} fullAttempt
 * @param {number} passMark
 * @param {ResultsActions} actions
 */
export function resultsScreen(session, fullAttempt, passMark, actions) {
  const result = score(session.questions, session.answers);
  const [tone, heading] = judgement(session, passMark);
  const unscored = session.questions.length - result.total;
  const dial = element("div", { class: "dial" }, `${result.percent}%`);
  dial.style.setProperty("--share", `${result.percent}%`);
  // A retry holds only missed questions, so the pass mark does not apply to it.
  const context =
    session.isRetry && fullAttempt
      ? strings.fullAttempt(score(fullAttempt.questions, fullAttempt.answers))
      : strings.passMark(passMark);
  const summary = result.total ? `${strings.tally(result)} ${context}` : strings.noScoreReason;
  const screen = element(
    "div",
    {},
    element(
      "div",
      { class: `card results ${tone}` },
      result.total > 0 && dial,
      element("h2", { tabindex: "-1", "aria-describedby": "summary" }, heading),
      element("p", { id: "summary", role: "status" }, summary),
      result.total > 0 && unscored > 0 && element("p", {}, strings.leftOut(unscored)),
      nextSteps(session, actions),
    ),
    recap(session, actions),
  );
  // The second click of a double click on Next must not land on a button here.
  screen.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  return screen;
}

/**
 * @param {Session} session
 * @param {number} passMark
 * @returns {[tone: string, heading: string]}
 */
function judgement({ questions, answers, isRetry }, passMark) {
  const result = score(questions, answers);
  if (result.total === 0) return ["", strings.noScore];
  if (!isRetry && passes(result, passMark)) return ["passed", strings.passed];
  if (result.answered < result.total) return ["", strings.unfinished];
  if (!isRetry) return ["failed", strings.failed];
  return result.right === result.total ? ["passed", strings.allCleared] : ["", strings.stillMissed];
}

/**
 * @param {Session} session
 * @param {ResultsActions} actions
 */
function nextSteps({ questions, answers }, actions) {
  const toRetry = missed(questions, answers);
  const open = toRetry.find((question) => !answers.has(question.id));
  const steps = [
    open && button("button", () => actions.show(open), strings.answerTheRest),
    toRetry.some((question) => answers.has(question.id)) &&
      button("button", () => actions.start(toRetry), strings.retryMissed(toRetry.length)),
    button("button", () => actions.start(), strings.startAgain),
  ];
  const row = element("div", { class: "buttons" }, ...present(steps));
  row.firstElementChild?.classList.add("primary");
  return row;
}

/**
 * @param {Session} session
 * @param {ResultsActions} actions
 */
function recap({ questions, answers }, actions) {
  const rows = questions.map((question, position) => {
    const outcome = question.unscored ? "unscored" : grade(question, answers.get(question.id));
    const label = `${position + 1} · ${strings.outcomes[outcome]}`;
    const open = button(
      "",
      () => actions.show(question),
      element("span", { class: `label ${outcome}` }, label),
      element("span", { dir: "auto" }, question.title),
    );
    return element("li", {}, open);
  });
  return element("ol", { class: "card recap" }, ...rows);
}
