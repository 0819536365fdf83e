/** @import { StudyEvent } from "../core/types.js" */
import { isMemento } from "../core/mementoes.js";
import { supersedes } from "../core/session.js";

/** Sites on one origin share storage, so each has a database of its own. */
export const PREFIX = "studysite:";
export const EVENTS = "events";
/** Copies of the events that the summary has not yet taken in. */
export const RECENT = "recent";
/** Holds only what can be made again from the events. */
export const SUMMARY = "summary";
/** How the keys start under which it holds what old ids have become. */
export const FOLLOWING = "following ";

/**
 * Each step makes the next version, and may only add. A step that is released never changes.
 * @type {((database: IDBDatabase, transaction: IDBTransaction) => void)[]}
 */
export const UPGRADES = [
  (database) => {
    database.createObjectStore(EVENTS, { keyPath: "id" }).createIndex("session", "session");
  },
  (database, transaction) => {
    for (const field of ["type", "quiz"]) transaction.objectStore(EVENTS).createIndex(field, field);
    database.createObjectStore(RECENT, { autoIncrement: true });
    database.createObjectStore(SUMMARY);
  },
];

/**
 * While another tab blocks an upgrade, this waits.
 * @param {string} name
 * @param {(isBusy: boolean) => void} setBusy Told if there are events to go over, which may take long.
 * @returns {Promise<IDBDatabase>}
 */
export async function openDatabase(name, setBusy) {
  const request = indexedDB.open(name, UPGRADES.length);
  request.onupgradeneeded = ({ oldVersion }) => {
    setBusy(oldVersion > 0);
    const transaction = /** @type {IDBTransaction} */ (request.transaction);
    for (const step of UPGRADES.slice(oldVersion)) step(request.result, transaction);
  };
  const database = await settled(request).catch((error) => {
    // A later release has upgraded it. It only added, so this page can carry on.
    if (error.name === "VersionError") return settled(indexedDB.open(name));
    throw error;
  });
  database.onversionchange = () => database.close();
  return database;
}

/**
 * Every event of a database that may be another site's, and so is left as it is.
 * @param {string} name
 * @param {(isBusy: boolean) => void} setBusy
 */
export async function eventsIn(name, setBusy) {
  setBusy(false);
  const database = await settled(indexedDB.open(name));
  try {
    if (!database.objectStoreNames.contains(EVENTS)) return [];
    await settled(database.transaction(EVENTS).objectStore(EVENTS).count());
    setBusy(true);
    return await readEvents(database, []);
  } finally {
    database.close();
  }
}

/**
 * @param {IDBTransaction} transaction
 * @param {string} start Of the keys.
 */
export function discardCached(transaction, start) {
  transaction.objectStore(SUMMARY).delete(IDBKeyRange.bound(start, `${start}\uffff`));
}

/**
 * @param {IDBDatabase} database
 * @param {[field: string, value: string] | []} match Empty for every event.
 * @returns {Promise<StudyEvent[]>}
 */
export function readEvents(database, [field, value]) {
  const store = database.transaction(EVENTS).objectStore(EVENTS);
  return settled(field ? store.index(field).getAll(value) : store.getAll());
}

/**
 * For an event that cannot be stored already. It is sent at once, so that leaving the page does
 * not lose it.
 * @param {IDBDatabase} database
 * @param {StudyEvent} event
 */
export function addEvent(database, event) {
  return change(database, [EVENTS, RECENT], (transaction) => {
    store(transaction, event);
    transaction.commit();
  });
}

/**
 * Stores all the events that are absent, or none. Gives their number.
 * @param {IDBDatabase} database
 * @param {StudyEvent[]} events
 * @param {boolean} needsFollowing Whether they may change what old ids have become, or what is met.
 */
export function mergeEvents(database, events, needsFollowing = false) {
  return change(database, [EVENTS, RECENT, SUMMARY], async (transaction) => {
    const unique = [...new Map(events.map((event) => [event.id, event])).values()];
    const stored = transaction.objectStore(EVENTS);
    const others = await Promise.all(unique.map(({ id }) => settled(stored.get(id))));
    const absent = unique.filter((event, at) => !others[at] || supersedes(event, others[at]));
    for (const event of absent) store(transaction, event);
    if (needsFollowing && absent.length) discardCached(transaction, FOLLOWING);
    return absent.length;
  });
}

/** @param {IDBDatabase} database */
export function eraseAll(database) {
  const names = [EVENTS, RECENT, SUMMARY];
  return change(database, names, (transaction) => {
    for (const name of names) transaction.objectStore(name).clear();
  });
}

/**
 * Resolves once all of `work` is committed. If it fails, none of it is.
 * @template T
 * @param {IDBDatabase} database
 * @param {string[]} names
 * @param {(transaction: IDBTransaction) => T | Promise<T>} work
 */
export async function change(database, names, work) {
  const transaction = database.transaction(names, "readwrite", { durability: "strict" });
  /** @type {Promise<boolean>} */
  const committed = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => resolve(false);
  });
  let result;
  try {
    result = await work(transaction);
  } catch (error) {
    transaction.abort();
    throw error;
  }
  if (!(await committed)) throw transaction.error;
  return result;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBTransaction} transaction
 * @param {StudyEvent} event
 */
function store(transaction, event) {
  transaction.objectStore(EVENTS).put(event);
  if (!isMemento(event)) transaction.objectStore(RECENT).put(event);
}
