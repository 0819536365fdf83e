/** @import { Question, Quiz, StartEvent, StartFields } from "../../core/types.js" */
/** @import { Place } from "../place.js" */
import { replay } from "../../core/session.js";
import { inferRecord, onceEach, recordOf } from "../../core/topic-attempt.js";
import { randomId } from "../../storage/log.js";
import { button, focusScreen } from "../dom.js";
import { log } from "../log.js";
import { t } from "../strings.js";
import { runSession } from "./runner.js";

/**
 * A topic's questions in their order, as this tab's attempt or else the latest.
 * @param {Place} place
 * @param {Quiz} quiz
 */
export async function mountQuiz(place, quiz) {
  await Promise.all([log.read("quiz", quiz.id), log.readMarks()]);
  const open = quiz.questions.filter((question) => log.marks.isOpen(question));
  const whole = recordOf(onceEach(open));
  const eventsOf = (/** @type {string} */ id) => log.known("session", id);
  const replayed = (/** @type {string} */ id) => replay(quiz.questions, eventsOf(id));
  const startsOf = (/** @type {string} */ id) => starts(quiz).filter((start) => start.of === id);

  /** @param {Partial<StartFields>} fields */
  function begin(fields) {
    const id = randomId();
    log.append(id, { type: "start", quiz: quiz.id, ...fields });
    run(id, fields.of ?? id);
  }

  /**
   * The scored questions that have been added or released since an attempt began.
   * @param {string} full
   */
  function addedSince(full) {
    const answered = startsOf(full).flatMap(({ session }) => [
      ...(replayed(session)?.answers.keys() ?? []),
    ]);
    const met = [
      ...(replayed(full)?.questions ?? []),
      ...open.filter(({ id }) => answered.includes(id)),
    ];
    return onceEach(open, met).filter((question) => !question.unscored && !met.includes(question));
  }

  /**
   * @param {string} id
   * @param {string} full The full attempt: itself, or the one that it follows up.
   */
  function run(id, full) {
    /** @param {() => void} action */
    const focusAfter = (action) => () => {
      action();
      focusScreen(place.root);
    };
    const beginning = (/** @type {Partial<StartFields>} */ fields) =>
      focusAfter(() => begin(fields));
    runSession(place, id, quiz.questions, {
      passMark: id === full ? quiz.passMark : undefined,
      fullAttempt: id === full ? undefined : replayed(full),
      resume: focusAfter(() => run(full, full)),
      retry: (/** @type {Question[]} */ questions) =>
        beginning({ of: full, questions: recordOf(questions).asked })(),
      onward() {
        const added = addedSince(full).filter((x) => !replayed(id)?.questions.includes(x));
        const n = added.length;
        return [
          n > 0 && button({}, beginning({ of: full, ...recordOf(added) }), t("answer_new", { n })),
          button({}, beginning(whole), t("start_again")),
        ];
      },
    });
  }

  const own = starts(quiz).find((start) => start.session === history.state?.session);
  const last = own ?? (await lastBegun(starts(quiz)));
  if (!last) return begin(whole);
  const full = last.of ?? last.session;
  const family = [full, ...startsOf(full).map((start) => start.session)];
  const [events = []] = await Promise.all(family.map((id) => log.read("session", id)));
  const record = events.filter((event) => event.type === "start").find((start) => start.asked);
  if (!events.some((event) => event.type === "answer") && family.length === 1) {
    return `${record?.asked}` === `${whole.asked}` ? run(full, full) : begin(whole);
  }
  if (!record) {
    const [retried, settings] = [startsOf(full)[0]?.questions, log.known("type", "setting")];
    const inferred = inferRecord(quiz.questions, events, retried, settings);
    log.append(full, { type: "start", quiz: quiz.id, ...inferred });
  }
  const lastUsed = (/** @type {string} */ id) =>
    eventsOf(id).findLast((event, at) => at === 0 || event.type === "answer")?.time ?? 0;
  family.sort((a, b) => lastUsed(b) - lastUsed(a));
  // A rebuild may have removed every question of one.
  const id = [...(own ? [own.session] : []), ...family].find(replayed);
  return id ? run(id, full) : begin(whole);
}

/**
 * A quiz that was only opened, perhaps on another device, must not hide an attempt with answers.
 * @param {StartEvent[]} all
 */
async function lastBegun(all) {
  for (const start of all.toReversed()) {
    const events = await log.read("session", start.session);
    if (events.some((event) => event.type === "answer")) return start;
  }
  return all.at(-1);
}

/**
 * The start of each session, oldest first. A retry that names no attempt follows the one before it.
 * @param {Quiz} quiz
 */
function starts(quiz) {
  /** @type {Map<string, StartEvent>} */
  const found = new Map();
  let full;
  for (const start of log.known("quiz", quiz.id)) {
    if (start.type !== "start" || found.has(start.session)) continue;
    if (!start.questions && !start.of) full = start.session;
    found.set(start.session, start.questions ? { of: full, ...start } : start);
  }
  return [...found.values()];
}
