/** @import { Session } from "../core/session.js" */
/** @import { Question } from "../core/types.js" */
import { grade, score } from "../core/grading.js";
import { optionOrder } from "../core/shuffle.js";
import { button, element, present } from "./dom.js";
import { questionCard, verdict } from "./question-card.js";
import { strings } from "./strings.js";

const MOST_SEPARATE_STEPS = 40;

/**
 * @typedef {object} QuestionActions
 * @property {(question: Question | undefined) => void} show Undefined shows the results.
 * @property {(question: Question, options: string[]) => Promise<Session>} answer
 */

/**
 * One question with its buttons. Answering updates it in place, so that the status region stays
 * in the page and is announced.
 * @param {Session} opened
 * @param {Question} question
 * @param {QuestionActions} actions
 */
export function questionScreen(opened, question, actions) {
  const position = opened.questions.indexOf(question);
  const options = optionOrder(question, opened.id);
  const heading = strings.position(position + 1, opened.questions.length, opened.isRetry);
  const content = element("div", {});
  const status = element("p", { class: "verdict", role: "status" });
  const buttons = element("div", { class: "buttons" });
  const bar = element("div", { class: "action-bar" }, status, buttons);
  const form = element("form", {}, content, bar);
  const goOn = () => actions.show(opened.questions[position + 1]);
  let isChecking = false;

  // The second click of a double click on Check must not skip the feedback.
  const next = button(
    "button primary",
    (event) => (isChecking && event.detail > 1 ? undefined : goOn()),
    strings.next,
  );

  /** @param {Session} session */
  function draw(session) {
    const chosen = session.answers.get(question.id);
    content.replaceChildren(
      ...progress(session, question, actions),
      questionCard(question, options, chosen, heading),
    );
    status.className = `verdict ${grade(question, chosen)}`;
    status.textContent = chosen ? verdict(question, options, chosen) : "";
    const back = () => actions.show(session.questions[position - 1]);
    buttons.replaceChildren(
      ...present([
        chosen ? next : element("button", { class: "button primary" }, strings.check),
        !chosen && button("button", goOn, strings.skip),
        position > 0 && button("button", back, strings.back),
      ]),
    );
  }

  form.addEventListener("change", () => status.replaceChildren());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const chosen = new FormData(form).getAll("answer").map(String);
    if (isChecking) return;
    if (chosen.length === 0) {
      status.textContent = strings.chooseFirst;
      return;
    }
    isChecking = true;
    draw(await actions.answer(question, chosen));
    next.focus({ preventScroll: true });
    content.querySelector(".is-chosen")?.scrollIntoView({ block: "nearest" });
  });

  draw(opened);
  return form;
}

/**
 * @param {Session} session
 * @param {Question} current
 * @param {QuestionActions} actions
 */
function progress({ questions, answers }, current, actions) {
  const steps = questions.map((question) => {
    const outcome = grade(question, answers.get(question.id));
    return element("span", { class: question === current ? `current ${outcome}` : outcome });
  });
  const density = questions.length > MOST_SEPARATE_STEPS ? " dense" : "";
  const result = score(questions, answers);
  return [
    element("div", { class: `track${density}`, "aria-hidden": "true" }, ...steps),
    element(
      "div",
      { class: "standing" },
      element("p", {}, result.total > 0 && strings.standing(result)),
      button("text-button", () => actions.show(undefined), strings.results),
    ),
  ];
}
