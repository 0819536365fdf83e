/** @import { Renames } from "../core/following.js" */
/** @import { Site } from "../core/types.js" */
import { follow } from "../core/following.js";
import { hindsight } from "../core/hindsight.js";
import { cachedQuizzes } from "./cached-quizzes.js";
import {
  change,
  EVENTS,
  FOLLOWING,
  openDatabase,
  readEvents,
  SUMMARY,
  settled,
} from "./database.js";
import { homes, placeOf, settle } from "./homes.js";

/**
 * What the log comes to on one version of the site. It can always be made again.
 * @typedef {object} Following
 * @property {string[]} stamps Of the topics that it was made for.
 * @property {Renames} renames
 * @property {string[]} met The held-back questions that have been answered.
 */

/**
 * Opens the site's database. That reads the whole log only if the site has changed.
 * @param {Site} site
 * @param {(isBusy: boolean) => void} setBusy Told when storage has answered, and there is long work.
 * @returns {Promise<{database: IDBDatabase} & Following>}
 */
export async function connect(site, setBusy) {
  const stamps = site.topics.map((topic) => topic.stamp ?? "");
  const key = site.isWhole ? FOLLOWING : FOLLOWING + site.topics[0]?.id;
  const home = homes().find((other) => placeOf(other) === placeOf(site));
  /** @param {IDBDatabase} database */
  const stored = async (database) => {
    // With the events in its scope, this also shows that nothing holds them up.
    const store = database.transaction([EVENTS, SUMMARY]).objectStore(SUMMARY);
    /** @type {(Following | undefined)[]} */
    const all = await Promise.all([FOLLOWING, key].map((name) => settled(store.get(name))));
    return all.find((x) =>
      site.isWhole ? String(x?.stamps) === String(stamps) : x?.stamps.includes(String(stamps)),
    );
  };

  let database = home && (await openDatabase(home.name, setBusy));
  let following = database && (await stored(database));
  if (!database || (!home?.isSure && (site.isWhole || !following))) {
    database?.close();
    database = await settle(site, home, setBusy);
    following = await stored(database);
  }
  if (following) return { database, ...following };

  setBusy(true);
  const events = await readEvents(database, []);
  const isFirstRelease = events[0] && !events.some((event) => event.type === "roster");
  const recalled = isFirstRelease ? hindsight(events, await cachedQuizzes(site.address)) : [];
  const followed = await follow([...events, ...recalled], site).catch(() => undefined);
  // Without a network, the questions may not load. The next page tries again.
  if (!followed) return { database, stamps, renames: new Map(), met: [] };
  const { renames, mementoes } = followed;
  const answered = events.flatMap((x) =>
    x.type === "answer" ? (renames.get(`question ${x.question}`) ?? x.question) : [],
  );
  following = { stamps, renames, met: [...new Set(answered)].filter((id) => site.held.has(id)) };
  const ids = new Set(events.map((event) => event.id));
  // If storage is full, this is worked out again on the next page.
  change(database, [EVENTS, SUMMARY], (transaction) => {
    for (const event of [...recalled, ...mementoes])
      if (!ids.has(event.id)) transaction.objectStore(EVENTS).put(event);
    transaction.objectStore(SUMMARY).put(following, key);
  }).catch(() => {});
  return { database, ...following };
}
