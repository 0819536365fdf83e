// Ids are minted from words, so rewording a question changes them. From the log and today's site,
// this works out what each old id has become. Where it is in doubt, an id stays as it is.
/** @import { Likeness, Question, Site, StudyEvent } from "./types.js" */
import { isReworded, likenessOf, pairedOptions } from "./likeness.js";
import { earlierSelf, oddsOfHavingBeen } from "./minted-ids.js";
import { hash } from "./shuffle.js";

/**
 * Today's ids, by "question <id>", "quiz <id>" or "option <today's question> <id>".
 * @typedef {Map<string, string>} Renames
 *
 * @typedef {object} Trace What the log holds of one question id.
 * @property {number} first
 * @property {number} last
 * @property {string[]} chosen
 * @property {Set<string>} quizzes
 */

const LISTS = /** @type {const} */ (["questions", "asked", "unscored"]);
/** In one topic. Each may take a good part of a second, so the likeliest come first. */
const MOST_PROOFS = 40;

/**
 * @param {StudyEvent} event
 * @param {Renames} renames
 * @returns {StudyEvent}
 */
export function translated(event, renames) {
  if (renames.size === 0) return event;
  /** @type {(kind: string) => (id: string) => string} */
  const today = (kind) => (id) => renames.get(`${kind} ${id}`) ?? id;
  /** @type {any} */
  const copy = { ...event };
  for (const kind of ["question", "quiz"]) copy[kind] &&= today(kind)(copy[kind]);
  for (const list of LISTS) copy[list] &&= copy[list].map(today("question"));
  for (const list of ["options", "struck"])
    copy[list] &&= copy[list].map(today(`option ${copy.question}`));
  return copy;
}

/** Rosters hold these in place of ids, which are long. */
export const markOf = (/** @type {string} */ id) => hash(id).toString(36);

/**
 * Its id follows from its content, so it is stored once.
 * @param {Likeness | {topic: string, marks: string[]}} fields
 * @returns {StudyEvent}
 */
export function memento(fields) {
  const text = JSON.stringify(fields);
  const base = { id: `~${markOf(text)}${markOf(`~${text}`)}`, time: Date.now(), session: "~" };
  return "marks" in fields
    ? { format: 1, type: "roster", ...base, ...fields }
    : { format: 1, type: "likeness", ...base, ...fields };
}

/** Whether it tells of the site, and not of the learner. */
export const isMemento = (/** @type {StudyEvent} */ { session }) => session === "~";

/**
 * @param {StudyEvent[]} events
 */
export function tracesIn(events) {
  /** @type {Map<string, Trace>} */
  const traces = new Map();
  const quizzes = new Map(events.flatMap((x) => (x.type === "start" ? [[x.session, x.quiz]] : [])));
  for (const event of /** @type {any[]} */ (events.filter((x) => !isMemento(x)))) {
    const { time, session, question, options = [] } = event;
    for (const id of question ? [question] : LISTS.flatMap((list) => event[list] ?? [])) {
      /** @type {Trace} */
      const trace = traces.get(id) ?? { first: time, last: time, chosen: [], quizzes: new Set() };
      traces.set(id, trace);
      trace.first = Math.min(trace.first, time);
      trace.last = Math.max(trace.last, time);
      for (const option of options) if (!trace.chosen.includes(option)) trace.chosen.push(option);
      trace.quizzes.add(quizzes.get(session) ?? ":");
    }
  }
  return traces;
}

/**
 * Gives the renames, and the mementoes that let the next change be followed too.
 * @param {StudyEvent[]} events The whole log, as stored.
 * @param {Site} site
 */
export async function follow(events, site) {
  const traces = tracesIn(events);
  const likenesses = events.filter((event) => event.type === "likeness").sort(byId);
  const rosters = events.flatMap((x) =>
    x.type === "roster" ? { ...x, has: new Set(x.marks) } : [],
  );
  const live = new Set(site.topics.flatMap((topic) => topic.ids));
  const pictured = new Set(likenesses.map((likeness) => likeness.question));
  const bare = [...traces].filter(([id]) => !pictured.has(id));
  /** @type {Renames} */
  const renames = new Map();
  /** @type {Map<string, Set<string>>} Every question that an old id could be. */
  const claims = new Map();
  /** @type {StudyEvent[]} */
  const mementoes = [];

  /** @type {(old: string, question: string) => void} */
  const claim = (old, question) => {
    claims.set(old, (claims.get(old) ?? new Set()).add(question));
  };

  /** Two ids that were on the site together are two questions, however alike. */
  const wereTogether = (/** @type {string} */ a, /** @type {string} */ b) => {
    const marks = [markOf(a), markOf(b)];
    return a !== b && rosters.some(({ has }) => marks.every((mark) => has.has(mark)));
  };

  const work = site.topics.map(async ({ id: topic, ids }) => {
    const marks = ids.map(markOf);
    mementoes.push(memento({ topic, marks }));
    // A page that knows one topic cannot tell that another's question is gone, so a question is
    // looked for only in its own topic, which may have been renamed.
    const kin = rosters.filter(({ has }) => marks.some((mark) => has.has(mark)));
    const names = new Set([topic, ...kin.map((roster) => roster.topic)]);
    const own = new Set(ids);
    /** @type {Likeness[]} */
    const known = likenesses.filter(
      (x) => own.has(x.question) || (!live.has(x.question) && names.has(x.topic)),
    );
    const unknown = bare.filter(([id]) => own.has(id) || !live.has(id));
    if (unknown.length === 0 && known.every((likeness) => site.isCurrent?.(likeness))) return;

    const questions = await site.load(ids);
    const found = await recovered(unknown, questions, traces, live);
    known.push(...found);
    mementoes.push(...found.map(memento));
    const today = questions.map(likenessOf);
    const inUse = new Set(
      today.flatMap((x) => [x.words, ...x.texts].join(" ").toLowerCase().split(" ")),
    );
    const gone = known.filter((likeness) => !live.has(likeness.question));
    const versions = groupedBy(known, (likeness) => likeness.question);

    for (const now of today) {
      const { question } = now;
      /** Its earlier selves, each found from a later one. */
      const selves = [now];
      /** @type {(old: Likeness, later: Likeness) => void} */
      const adopt = (old, later) => {
        selves.push(old);
        for (const [a, b] of pairedOptions(old, later, inUse)) {
          const to = renames.get(`option ${question} ${b}`) ?? b;
          if (!now.options.includes(a)) renames.set(`option ${question} ${a}`, to);
        }
      };
      for (const self of selves) {
        for (const old of versions.get(self.question) ?? []) {
          if (!selves.includes(old)) adopt(old, self);
        }
        for (const old of gone) {
          if (selves.includes(old)) continue;
          const isCopy = selves.some((other) => isSameText(old, other));
          const twin = !isCopy && selves.find((x) => wereTogether(x.question, old.question));
          if (!isCopy && (twin === now || !isReworded(old, self, inUse))) continue;
          // It could have been either of two, so it is taken for neither.
          if (twin) claim(twin.question, "");
          else {
            adopt(old, self);
            claim(old.question, question);
          }
        }
      }
      if (selves.length > 1 || traces.has(question)) mementoes.push(memento(now));
    }
    return today;
  });
  const contents = new Map(
    (await Promise.all(work)).flatMap((x) => x ?? []).map((x) => [x.question, x]),
  );

  for (const [old, claimants] of claims) {
    const [first = "", ...others] = claimants;
    if (!first || others.some((other) => !isSameText(contents.get(other), contents.get(first))))
      continue;
    // Copies are told apart only by what follows their hash.
    const ending = (/** @type {string} */ id) => id.replace(/^.*-[\da-f]{8}/, "");
    renames.set(`question ${old}`, others.find((id) => ending(id) === ending(old)) ?? first);
  }
  followQuizzes(traces, site, renames);
  return { renames, mementoes };
}

/**
 * The likenesses that ids alone prove.
 * @param {[string, Trace][]} unknown
 * @param {Question[]} questions
 * @param {Map<string, Trace>} traces
 * @param {Set<string>} live
 */
async function recovered(unknown, questions, traces, live) {
  // Browsers give no hashing to a site on plain HTTP.
  const tries = (crypto.subtle ? unknown : []).flatMap(([id, { chosen, last }]) =>
    questions.flatMap((question) => {
      // A question that was met before the old id was last used is not that one.
      const isLater = (traces.get(question.id)?.first ?? Infinity) > last;
      const isPossible = live.has(id) ? id === question.id : isLater;
      const odds = isPossible ? oddsOfHavingBeen(id, chosen, question) : 0;
      return odds ? { id, chosen, question, odds } : [];
    }),
  );
  tries.sort((a, b) => b.odds - a.odds || byId(a, b));
  const found = [];
  for (const { id, chosen, question } of tries.slice(0, MOST_PROOFS)) {
    const earlier = await earlierSelf(id, chosen, question);
    if (earlier) found.push(likenessOf(earlier));
  }
  return found;
}

/**
 * A topic that is gone has become the one that holds most of what was asked in it.
 * @param {Map<string, Trace>} traces
 * @param {Site} site
 * @param {Renames} renames
 */
function followQuizzes(traces, { topics }, renames) {
  const asked = [...traces].flatMap(([id, { quizzes }]) =>
    [...quizzes].map((quiz) => ({ quiz, id: renames.get(`question ${id}`) ?? id })),
  );
  for (const [quiz, all] of groupedBy(asked, (x) => x.quiz)) {
    if (quiz[0] === ":" || topics.some(({ id }) => id === quiz)) continue;
    const ids = new Set(all.map(({ id }) => id));
    const heir = topics.find(
      (topic) => topic.ids.filter((id) => ids.has(id)).length >= ids.size / 2,
    );
    if (heir) renames.set(`quiz ${quiz}`, heir.id);
  }
}

/** @type {(a?: Likeness, b?: Likeness) => boolean} */
const isSameText = (a, b) =>
  a?.words === b?.words && String(a?.texts.toSorted()) === String(b?.texts.toSorted());

/** @type {(a: {id: string}, b: {id: string}) => number} */
const byId = (a, b) => (a.id < b.id ? -1 : 1);

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => string} keyOf
 */
function groupedBy(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    group.push(item);
  }
  return groups;
}
