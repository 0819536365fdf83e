/** @import { Catalog } from "../../core/catalog.js" */
/** @import { Session } from "../../core/session.js" */
/** @import { StudyEvent } from "../../core/types.js" */
import { passes, score } from "../../core/grading.js";
import { finalScore, paperOf, passMarkOf } from "../../core/paper-sitting.js";
import { element } from "../dom.js";
import { resultCard } from "../quiz/results-screen.js";
import { t } from "../strings.js";

/**
 * What a marked paper's results hold that other sessions' do not.
 * @param {Catalog} catalog
 * @param {Session} session
 * @param {StudyEvent[]} events The session's.
 */
export function paperEnding(catalog, { id, questions, answers, gone }, events) {
  const [recipe, start] = [paperOf(id), events.find((event) => event.type === "start")];
  if (!recipe || !start) return {};
  const passMark = start.passMark ?? passMarkOf(catalog, recipe, questions);
  if (!start.outcomes) return { passMark };
  const result = finalScore(start, questions, answers);
  const hasChanged = Boolean(gone) || result.total !== score(questions, answers).total;
  return { passMark, result, note: hasChanged && element("p", {}, t("mark_stands")) };
}

/**
 * The mark of a paper whose questions have all gone from the site.
 * @param {StudyEvent[]} events A session's.
 */
export function paperWithoutQuestions(events) {
  const start = events.find((event) => event.type === "start");
  if (start?.passMark === undefined) return undefined;
  const result = finalScore(start, [], new Map());
  const hasPassed = passes(result, start.passMark);
  const [tone, heading] = hasPassed ? ["passed", t("passed")] : ["failed", t("failed")];
  return resultCard(
    { tone, heading, percent: result.percent },
    `${t("tally", { ...result })} ${t("pass_mark_is", { mark: start.passMark })}`,
    element("p", {}, t("mark_stands")),
  );
}
