/** @import { Site, StudyEvent } from "./types.js" */
import { follow } from "./following.js";
import { likenessOf } from "./likeness.js";
import { markOf } from "./mementoes.js";
import { MINTED_OPTION, openingOf } from "./minted-ids.js";
import { tracesIn } from "./traces.js";

/** Two sites may share some questions. With more than this share in common, they are one. */
export const KIN = 2 / 3;

/**
 * The share of questions that a log and a site have in common, of whichever has fewer. NaN if the
 * log tells of none.
 * @param {StudyEvent[]} events
 * @param {Site} site
 * @param {boolean} trustsIds Whether an id such as "q1" counts with nothing else to go by.
 */
export async function kinship(events, site, trustsIds) {
  const { renames } = await follow(events, site);
  const live = new Set(site.topics.flatMap((topic) => topic.ids));
  const isHere = (/** @type {string} */ id) => live.has(id) || renames.has(`question ${id}`);
  const rosters = events.filter((event) => event.type === "roster").sort((a, b) => a.time - b.time);
  if (rosters.length === 0) {
    const traces = [...tracesIn(events)];
    const found = traces.filter(
      ([id, { chosen }]) =>
        isHere(id) && (trustsIds || openingOf(id)[0] || chosen.some((x) => MINTED_OPTION.test(x))),
    );
    // One topic can be compared only with what was asked in the same quizzes.
    const near = new Set(
      found.flatMap(([, { quizzes }]) => [...quizzes]).filter((x) => x[0] !== ":"),
    );
    const inView = traces.filter(
      ([, x]) => site.isWhole || !near.size || [...x.quizzes].some((y) => near.has(y)),
    );
    return found.length / Math.min(inView.length, live.size);
  }
  const known = new Set([...new Map(rosters.map((x) => [x.topic, x.marks])).values()].flat());
  const likenesses = events.filter((event) => event.type === "likeness");
  const followed = likenesses.flatMap((x) => renames.get(`question ${x.question}`) ?? []);
  const shared = [...live].filter((id) => known.has(markOf(id)) || followed.includes(id));
  // Two authors may each have named a question "q1".
  const named = likenesses.filter((x) => live.has(x.question)).slice(0, 20);
  const today = (await site.load(named.map((x) => x.question))).map(likenessOf);
  const agreeing = named.filter(({ words, texts }, at) => {
    const hasSameOptions = String(texts.toSorted()) === String(today[at]?.texts.toSorted());
    return words === today[at]?.words || (texts.length > 2 && hasSameOptions);
  });
  const isOther = agreeing.length < named.length / 2;
  return isOther ? 0 : shared.length / Math.min(known.size, live.size);
}
