// Seeded histories of mocks and quizzes, for test_agreement.py.
import { Catalog } from "../../themes/default/app/core/catalog.js";
import { grade, score } from "../../themes/default/app/core/grading.js";
import { byTime } from "../../themes/default/app/core/marks.js";
import {
  choiceCount,
  choicesIn,
  expiry,
  mockIn,
  submission,
} from "../../themes/default/app/core/mock-sitting.js";
import { sittingEvents } from "../../themes/default/app/core/paper-sitting.js";
import { replay, supersedes } from "../../themes/default/app/core/session.js";
import { shuffled } from "../../themes/default/app/core/shuffle.js";
import { canExtend, emptySummary, extend } from "../../themes/default/app/core/summary.js";
import { random } from "./simulation.js";

/** @import { Gradable } from "../../themes/default/app/core/grading.js" */
/** @import { EventFields, StudyEvent } from "../../themes/default/app/core/types.js" */

const DEADLINE = 1000;
const IDS = ["q0", "q1", "q2", "q3", "q4", "q5"];
const OPTIONS = ["a", "b", "c", "d"];

/** @param {Gradable[]} questions */
function catalogOf(questions) {
  const keys = questions.map(({ options, any, unscored }) =>
    unscored ? "" : options.map((x) => (x.correct ? (any ? "?" : "+") : "") + x.id).join(" "),
  );
  const ids = questions.map((question) => question.id);
  const topics = [{ id: "t", title: "", noteMinutes: 0, chunks: [], ids, keys }];
  return new Catalog({ version: "1", chunkSize: 50, topics, exams: [] });
}

/** @param {() => number} chance */
function someOptions(chance) {
  return shuffled(
    OPTIONS.map((id) => ({ id })),
    String(chance()),
  )
    .slice(0, chance() < 0.7 ? 1 : 2)
    .map(({ id }) => id);
}

/**
 * @param {string} id
 * @param {() => number} chance
 * @returns {Gradable}
 */
function keyed(id, chance) {
  const key = someOptions(chance);
  const options = OPTIONS.map((each) => ({ id: each, correct: key.includes(each) }));
  return { id, options, any: key.length > 1 && chance() < 0.5 };
}

/**
 * @param {string} session
 * @param {number} time
 * @param {EventFields} fields
 * @returns {StudyEvent}
 */
function eventAt(session, time, fields) {
  return { format: 1, id: `${session}@${time}`, time, session, ...fields };
}

/**
 * One set of answers, given as a mock, a timed-out mock, a quiz and a paper. Then a rebuild. Gives
 * the score that each view derives.
 * @param {number} seed
 */
export function viewsAfterRebuild(seed) {
  const chance = random(seed);
  const before = IDS.map((id) => keyed(id, chance));
  const given = new Map(IDS.filter(() => chance() < 0.85).map((id) => [id, someOptions(chance)]));
  /** @type {(session: string, type: "pick" | "answer") => StudyEvent[]} */
  const each = (session, type) =>
    [...given].map(([question, options], at) =>
      eventAt(session, at + 1, { type, question, options, ms: 0 }),
    );
  const mock = [
    eventAt("s", 0, { type: "mock", exam: "e", questions: IDS, deadline: DEADLINE }),
    ...each("s", "pick"),
  ];
  const sittings = [
    mock,
    [...mock, ...submission("s", "token", choicesIn(mock), 99)],
    [eventAt("s", 0, { type: "start", quiz: "t", asked: IDS }), ...each("s", "answer")],
    sittingEvents("s", IDS, given, 1),
  ];
  let raised = 0;
  const after = before.flatMap((question, at) => {
    const change = at === 0 ? 1 : chance();
    if (change < 0.1) return [];
    if (change < 0.2) return { ...question, unscored: "why" };
    if (change < 0.4) return keyed(question.id, chance);
    const options = question.options.filter((option) => option.correct || chance() < 0.5);
    const isRight = (/** @type {Gradable} */ x) => grade(x, given.get(x.id)) === "right";
    raised += Number(isRight({ ...question, options }) !== isRight(question));
    return { ...question, options };
  });
  after.push(keyed("added", chance));
  const catalog = catalogOf(after);
  const views = sittings.flatMap((events) => {
    const summary = extend(emptySummary(catalog), catalog, events.sort(byTime), DEADLINE);
    const state = mockIn(events, DEADLINE);
    const page = state
      ? { ...state, questions: after.filter(({ id }) => state.questions.includes(id)) }
      : replay(after, events);
    const own = score(page?.questions ?? [], page?.answers ?? new Map());
    const cards = [...summary.cards.values()];
    const right = cards.filter((card) => card.lastRight).length;
    const progress = { ...own, right, answered: cards.length };
    return [own, progress, ...summary.mocks.values()];
  });
  return { raised, scores: views.map((view) => [view.right, view.answered, view.total]) };
}

/** Stores events as the database does, and keeps its summary up as the pages do. */
class Device {
  /** @type {Map<string, StudyEvent>} */
  stored = new Map();

  /** @param {Catalog} catalog */
  constructor(catalog) {
    this.catalog = catalog;
    this.summary = emptySummary(catalog);
  }

  /** @param {string} [session] */
  events(session) {
    return [...this.stored.values()].filter((x) => !session || x.session === session).sort(byTime);
  }

  /**
   * @param {StudyEvent[]} events
   * @param {number} now
   */
  take(events, now) {
    const recent = events.filter((event) => {
      const other = this.stored.get(event.id);
      return !other || supersedes(event, other);
    });
    for (const event of recent) this.stored.set(event.id, event);
    this.summary = canExtend(this.summary, this.catalog, recent, now)
      ? extend(this.summary, this.catalog, recent.sort(byTime), now)
      : extend(emptySummary(this.catalog), this.catalog, this.events(), now);
  }

  view() {
    const { mocks, cards, answers } = this.summary;
    const paper = [
      ...(replay(
        IDS.map((id) => ({ id })),
        this.events("paper"),
      )?.answers ?? []),
    ];
    return { mocks: [...mocks.values()], cards: Object.fromEntries(cards), answers, paper };
  }
}

/**
 * Three devices work on one mock and one paper, and swap backups now and then. At the end each
 * takes the others' in an order of its own.
 * @param {number} seed
 */
export function devicesAfterSwapping(seed) {
  const chance = random(seed);
  const catalog = catalogOf(IDS.map((id) => keyed(id, chance)));
  const devices = [0, 1, 2].map(() => new Device(catalog));
  const oneOf = (/** @type {any[]} */ items) => items[Math.floor(chance() * items.length)];
  const start = eventAt("mock", 1, { type: "mock", exam: "e", questions: IDS, deadline: DEADLINE });
  for (const device of devices) device.take([start], 1);
  let firstHandIn;
  for (let now = 40; now < 1.3 * DEADLINE; now += 40) {
    /** @type {Device} */
    const device = oneOf(devices);
    const own = device.events("mock");
    const [state, act] = [mockIn(own, now), chance()];
    const log = (/** @type {string} */ session, /** @type {EventFields} */ fields) =>
      device.take([eventAt(session, now, fields)], now);
    const choice = { question: oneOf(IDS), options: someOptions(chance) };
    // Some devices hand in as format 1 first did: under the mock's own id, and at expiry too.
    const isEarly = chance() < 0.5;
    if (act < 0.15) device.take(oneOf(devices).events(), now);
    else if (act < 0.25) log("practice", { type: "answer", ...choice });
    else if (act < 0.32 && device.events("paper").length === 0) {
      const answers = new Map([[choice.question, choice.options]]);
      device.take(sittingEvents("paper", IDS, answers, now), now);
    } else if (state?.isUnseen) {
      const late = submission("mock", "mock", choicesIn(own), DEADLINE);
      device.take(isEarly ? late : [expiry(state)], now);
    } else if (state?.isSubmitted || state?.isDiscarded) continue;
    else if (act < 0.35) log("mock", { type: "discard", choices: choiceCount(own) });
    else if (act < 0.39) {
      device.take(submission("mock", isEarly ? "mock" : `t${now}`, choicesIn(own), now), now);
      firstHandIn ??= device.view().mocks;
    } else log("mock", { type: "pick", ...choice, ms: 1 });
  }
  const backups = devices.map((device, at) => ({ id: String(at), events: device.events() }));
  const all = [...devices, new Device(catalog)];
  all.forEach((device, at) => {
    for (const { events } of shuffled(backups, `${seed} ${at}`)) device.take(events, 2 * DEADLINE);
  });
  return { firstHandIn, views: all.map((x) => x.view()), logs: all.map((x) => x.events()) };
}
