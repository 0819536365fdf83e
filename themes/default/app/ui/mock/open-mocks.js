/** @import { Study } from "../../core/study.js" */
/** @import { Attempt } from "../../core/summary.js" */
/** @import { Exam } from "../../core/types.js" */
/** @import { Place } from "../place.js" */
import { MINUTE_MS } from "../../core/days.js";
import { link } from "../config.js";
import { loadStudy } from "../data.js";
import { element, fill } from "../dom.js";
import { t } from "../strings.js";
import { discardButton } from "./discard.js";

/** @param {Attempt} attempt */
export function attemptLink({ exam, id }) {
  return link(`mock/${exam}`, `attempt/${id}`);
}

/**
 * Each mock that is running, or whose time ran out while the learner was away.
 * @param {Study} study
 * @param {Exam | undefined} exam Undefined for every exam.
 * @param {() => unknown} redraw Called when one is discarded, or its time runs out.
 */
export function openMocks(study, exam, redraw) {
  const { exams } = study.catalog;
  const open = study
    .attempts(exam)
    .filter((attempt) => exams.has(attempt.exam) && (!attempt.isSubmitted || attempt.isUnseen));
  if (open.length === 0) return undefined;
  const rows = open.reverse().map((attempt) => {
    const name = exams.size > 1 ? exams.get(attempt.exam)?.title : undefined;
    const discard = discardButton(attempt.id, attempt.exam, async () => {
      const main = row.closest("main");
      await redraw();
      main?.focus({ preventScroll: true });
    });
    const row = element("div", { class: "open-mock" }, banner(attempt, name, redraw), discard);
    return row;
  });
  return element("div", {}, ...rows);
}

/**
 * `mocks.html`, above its list of exams.
 * @param {Place} place
 */
export async function mountOpenMocks(place) {
  fill(
    place.root,
    openMocks(await loadStudy(), undefined, () => mountOpenMocks(place)),
  );
}

/**
 * @param {Attempt} attempt
 * @param {string | undefined} name
 * @param {() => unknown} onTimeUp
 */
function banner(attempt, name, onTimeUp) {
  const { isSubmitted, deadline, right, total } = attempt;
  const label = element("span", { class: "label" });
  const words = isSubmitted
    ? `${t("tally", { right, total })} ${t("see_results")}`
    : t("continue_mock");
  const href = attemptLink(attempt);
  const node = element("a", { class: "resume", href }, label, " ", element("strong", {}, words));

  function showTime() {
    const left = deadline - Date.now();
    const state = isSubmitted
      ? t("time_up")
      : t("mock_running", { n: Math.ceil(left / MINUTE_MS) });
    label.textContent = name ? `${name} · ${state}` : state;
    if (isSubmitted) return;
    const tick = () => node.isConnected && (Date.now() < deadline ? showTime() : onTimeUp());
    setTimeout(tick, left % MINUTE_MS || MINUTE_MS);
  }

  showTime();
  return node;
}
