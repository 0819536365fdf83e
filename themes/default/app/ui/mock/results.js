/** @import { MockState } from "../../core/mock-sitting.js" */
/** @import { Session } from "../../core/session.js" */
/** @import { Exam, Question } from "../../core/types.js" */
/** @import { Place } from "../place.js" */
/** @import { Mock } from "./sitting.js" */
import { passes, score } from "../../core/grading.js";
import { choicesIn } from "../../core/mock-sitting.js";
import { link } from "../config.js";
import { figures } from "../controls.js";
import { loadCatalog } from "../data.js";
import { button, buttonRow, element, fill, focusScreen, section } from "../dom.js";
import { clock } from "../formats.js";
import { log } from "../log.js";
import { remember, remembered } from "../place.js";
import { meterRow } from "../progress/charts.js";
import { questionScreen } from "../quiz/question-screen.js";
import { guarded, recap, resultCard } from "../quiz/results-screen.js";
import { t } from "../strings.js";
import { discardButton } from "./discard.js";

/**
 * A submitted mock, graded by today's keys.
 * @param {Place} place
 * @param {Mock} mock
 * @param {MockState} state
 */
export async function showResults({ root, signal }, { id, exam, questions }, state) {
  const { topics } = await loadCatalog();
  const { answers, ranOut, ms } = state;
  const choices = choicesIn(log.known("session", id));
  const session = { id, questions, answers, isFinal: true };
  const spent = (/** @type {Question} */ question) => choices.get(question.id)?.ms ?? 0;

  /** @param {Question | undefined} question */
  function show(question) {
    draw(question);
    focusScreen(root);
  }

  /** @param {Question | undefined} question */
  function draw(question) {
    if (signal.aborted) return;
    fill(root, question ? questionScreen(session, question, { show }) : summary());
    remember({ session: id, question: question?.id });
  }

  function summary() {
    const result = score(questions, answers);
    const isMet = passes(result, exam.target);
    const heading = isMet ? t("target_met") : t("target_missed");
    const words = [t("tally", { ...result }), t("target_is", { mark: exam.target })];
    const toMocks = link(`mock/${exam.id}`);
    const looked = questions.filter(spent);
    const each = looked.reduce((sum, question) => sum + spent(question), 0) / (looked.length || 1);
    const list = recap(session, show, (question) => clock(spent(question)));
    const onlyMissed = element("input", { type: "checkbox" });
    onlyMissed.addEventListener("change", () => list.classList.toggle("only-missed"));
    return guarded(
      resultCard(
        { tone: isMet ? "passed" : "failed", heading, percent: result.percent },
        [...(ranOut ? [t("ran_out")] : []), ...words].join(" "),
        buttonRow(
          button({}, () => show(questions[0]), t("review_answers")),
          result.right < result.total &&
            element(
              "a",
              { class: "button", href: link("review", `mock/${id}`) },
              t("practise_missed"),
            ),
          element("a", { class: "button", href: toMocks }, t("to_mocks")),
        ),
      ),
      ranOut &&
        element(
          "div",
          { class: "mock-exit" },
          discardButton(id, exam.id, () => location.assign(toMocks)),
        ),
      figures([clock(ms), t("time_used")], [clock(each), t("per_question")]),
      section(
        t("by_domain"),
        element("ul", { class: "rows" }, ...domainRows(session, exam, topics)),
      ),
      section(
        t("every_answer"),
        element("label", { class: "tick" }, onlyMissed, t("only_missed")),
        list,
      ),
    );
  }

  draw(questions.find((question) => question.id === remembered(id)?.question));
}

/**
 * @param {Session} session
 * @param {Exam} exam
 * @param {Map<string, {title: string}>} topics
 */
function domainRows({ questions, answers }, exam, topics) {
  const ordered = [...exam.domains.flatMap((x) => x.topics), ...questions.map((x) => x.topic)];
  return [...new Set(ordered)].flatMap((id) => {
    const own = questions.filter((question) => question.topic === id);
    const { right, total, percent } = score(own, answers);
    const detail = t("tally", { right, total });
    const row = { title: topics.get(id)?.title ?? id, href: link(`topics/${id}`), detail };
    return total ? meterRow({ ...row, percent, target: exam.target }) : [];
  });
}
