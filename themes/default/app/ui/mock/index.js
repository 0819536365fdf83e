/** @import { Exam } from "../../core/types.js" */
/** @import { Place } from "../place.js" */
import { expiry, mockIn } from "../../core/mock-sitting.js";
import { link } from "../config.js";
import { loadCatalog, loadQuestions } from "../data.js";
import { buttonRow, element, fill, notice } from "../dom.js";
import { log } from "../log.js";
import { t } from "../strings.js";
import { showIntro } from "./intro.js";
import { showResults } from "./results.js";
import { Sitting } from "./sitting.js";

/**
 * `mock/<exam>.html`: its start, or `#/attempt/<id>`.
 * @param {Place} place
 */
export async function mountMock(place) {
  const exam = (await loadCatalog()).exams.get(place.root.dataset.exam ?? "");
  const [screen, id = ""] = place.path;
  if (!exam) return;
  if (screen !== "attempt") return showIntro(place, exam);
  await Promise.all([log.read("session", id), log.readMarks()]);
  await showAttempt(place, exam, id);
}

/**
 * @param {Place} place
 * @param {Exam} exam
 * @param {string} id The log has read it.
 * @returns {Promise<void>}
 */
async function showAttempt(place, exam, id) {
  const state = mockIn(log.known("session", id), Date.now());
  const questions = (await loadQuestions(state?.questions ?? [])).filter((x) => !x.unscored);
  if (place.signal.aborted) return;
  if (!state || state.isDiscarded || questions.length === 0) {
    const back = element("a", { class: "button", href: link(`mock/${exam.id}`) }, t("to_mocks"));
    const why = state?.isDiscarded ? t("discarded") : t("no_session");
    return fill(place.root, notice(why), buttonRow(back));
  }
  const mock = { id, exam, questions, start: state.time, deadline: state.deadline };
  const n = state.questions.length - questions.length;
  const stage = { ...place, root: element("div", {}) };
  fill(place.root, n > 0 && notice(t("mock_shortened", { n })), stage.root);
  if (!state.isSubmitted) {
    return new Sitting(stage, mock, () => showAttempt(place, exam, id)).resume();
  }
  if (state.isUnseen) log.appendOnce([expiry(state)]);
  // The result shows the held questions. Unlike a release, this is taken back by a discard.
  if (state.ranOut && !log.marks.setting(`expired ${exam.id}`)) log.set(`expired ${exam.id}`, id);
  await showResults(stage, mock, state);
}
