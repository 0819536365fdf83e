// Sites on one origin share storage, and a site's id may change or be another's too. So which
// database a site uses is decided on its first visit, from its id, address and questions.
/** @import { Site, StudyEvent } from "../core/types.js" */

import { KIN, kinship } from "../core/kinship.js";
import { markOf } from "../core/mementoes.js";
import { eventsIn, mergeEvents, openDatabase, PREFIX } from "./database.js";
import { attempt, kept } from "./journal.js";

/**
 * @typedef {object} Home
 * @property {string} id The site's.
 * @property {string} address
 * @property {string} name Its database's.
 * @property {boolean} [isSure] A page that knew the whole site decided it, so it is final.
 */

const KEY = "studysite home ";

/** @type {(site: {id: string, address: string}) => string} */
export const placeOf = ({ id, address }) => `${id} ${address}`;

/** @returns {Home[]} */
export function homes() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.flatMap((key) => (key.startsWith(KEY) ? JSON.parse(localStorage[key]) : []));
}

/**
 * The ids under which the site has used its database.
 * @param {Site} site
 */
export function idsSharingDatabase(site) {
  const name = homes().find((home) => placeOf(home) === placeOf(site))?.name;
  return homes().flatMap((home) => (home.name === name ? home.id : []));
}

/** @param {Home} home */
function record(home) {
  attempt(() => localStorage.setItem(KEY + placeOf(home), JSON.stringify(home)));
}

/**
 * Finds the site's progress, and opens the database that holds it.
 * @param {Site} site
 * @param {Home | undefined} own What a page that knew only one topic decided.
 * @param {(isBusy: boolean) => void} setBusy
 */
export async function settle(site, own, setBusy) {
  const { id, address } = site;
  const usual = PREFIX + id;
  const [databases, cached] = await Promise.all([indexedDB.databases?.(), cachedHomes()]);
  const names = databases?.flatMap(({ name = "" }) => (name.startsWith(PREFIX) ? name : [])) ?? [];
  const recorded = homes();
  // The likeliest first: those used here, those used elsewhere, and the one with its name.
  const likeliest = new Set([
    ...[...recorded.filter((home) => home.address === address), ...recorded].map((x) => x.name),
    usual,
    ...names,
  ]);
  /** @type {string | undefined} */
  let found;
  /** @type {StudyEvent[]} */
  let copied = [];

  for (const name of [...likeliest].filter((x) => x !== own?.name && names.includes(x))) {
    const holders = [...recorded, ...cached].filter((home) => home.name === name);
    const here = holders.filter((home) => home.address === address);
    const isNamesake = name === usual || holders.some((home) => home.id === id);
    if (holders[0] && !here[0] && !isNamesake) continue;
    const events = await eventsIn(name, setBusy);
    const share = await kinship(events, site, isNamesake || here.length > 0);
    // The first release gave all the sites with one id the same database. Each takes a copy.
    const sharers = new Set(cached.flatMap((home) => (home.name === name ? home.address : [])));
    const isOwn = here[0]
      ? isNamesake || share >= 1 / 2
      : isNamesake && (share > KIN || (!holders[0] && Number.isNaN(share)));
    if (isOwn && sharers.size < 2 && !found) {
      found = name;
      copied = copied.concat(here.flatMap((home) => kept(placeOf(home))));
      // It has taken in whatever else there was, and the learner may have erased that since.
      if (holders.some((home) => home.isSure)) break;
    } else if (isOwn || (!holders[0] && (isNamesake || share > KIN))) {
      copied = copied.concat(events);
    } else if (isNamesake && !sharers.size) {
      copied = copied.concat(await unclaimed(events, site));
    }
  }

  const isTaken =
    names.includes(usual) ||
    recorded.some((home) => home.name === usual && home.address !== address);
  const name = found ?? own?.name ?? (isTaken ? PREFIX + placeOf(site) : usual);
  const left = own && own.name !== name ? own.name : undefined;
  if (left) copied = copied.concat(await eventsIn(left, setBusy));
  setBusy(false);
  const database = await openDatabase(name, setBusy);
  setBusy(copied.length > 0);
  if (copied[0]) await mergeEvents(database, copied, true);
  for (const home of recorded) if (home.name === left) record({ ...home, name });
  record({ id, address, name, isSure: site.isWhole });
  if (left) indexedDB.deleteDatabase(left);
  return database;
}

/**
 * What a namesake's database held before that site claimed it, if any is about this site alone.
 * @param {StudyEvent[]} events
 * @param {Site} site
 */
async function unclaimed(events, site) {
  const rosters = events.filter((event) => event.type === "roster");
  const marks = new Set(rosters.flatMap((roster) => roster.marks));
  const since = Math.min(...rosters.map((roster) => roster.time));
  const earlier = events.filter((event) => event.time < since);
  const foreign = earlier.filter((x) => "question" in x && !marks.has(markOf(x.question)));
  return (await kinship(foreign, site, false)) > 0 ? earlier : [];
}

/**
 * The first release recorded no address, but its service worker kept each site's home page.
 * @returns {Promise<Home[]>}
 */
async function cachedHomes() {
  // There are no caches on a disk, or over plain HTTP.
  const names = (await self.caches?.keys().catch(() => [])) ?? [];
  const found = names.map(async (cacheName) => {
    const [, address] = cacheName.split(" ");
    const page = await caches.match(`${address}index.html`, { cacheName });
    const id = /"site-data">\{"id":"(.*?)"/.exec((await page?.text()) ?? "")?.[1];
    return id && address ? { id, address, name: PREFIX + id } : [];
  });
  return (await Promise.all(found)).flat();
}
