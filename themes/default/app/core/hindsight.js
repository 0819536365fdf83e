/** @import { Question, StudyEvent } from "./types.js" */
import { originalOf } from "./following.js";
import { likenessOf } from "./likeness.js";
import { byTime } from "./marks.js";
import { markOf, memento } from "./mementoes.js";
import { inferRecord } from "./topic-attempt.js";
import { tracesIn } from "./traces.js";

/**
 * What the first release did not store: the questions of each attempt, and the mementoes.
 * @param {StudyEvent[]} stored The whole log.
 * @param {Question[][]} quizzes Each topic's questions, as that release gave them.
 * @returns {StudyEvent[]}
 */
export function hindsight(stored, quizzes) {
  const events = stored.toSorted(byTime);
  const traces = tracesIn(events);
  const settings = events.filter((event) => event.type === "setting");
  return quizzes.flatMap((questions) => {
    const topic = questions.find(({ id }) => traces.has(id))?.topic;
    if (!topic) return [];
    const starts = events.flatMap((x) => (x.type === "start" && x.quiz === topic ? x : []));
    const askable = questions.map((x) => ({ ...x, copyOf: originalOf(x.id) }));
    const records = starts.flatMap((start, at) => {
      const own = events.filter((event) => event.session === start.session);
      if (start.questions || own.some((event) => "asked" in event)) return [];
      const record = inferRecord(askable, own, starts[at + 1]?.questions, settings);
      return { ...start, ...record, id: `${start.id}~asked`, time: start.time + 1 };
    });
    const asked = new Set(records.flatMap((record) => record.asked));
    const met = questions.filter(({ id }) => traces.has(id) || asked.has(id));
    const roster = { topic, marks: questions.map(({ id }) => markOf(id)) };
    return [...records, ...[roster, ...met.map(likenessOf)].map(memento)];
  });
}
