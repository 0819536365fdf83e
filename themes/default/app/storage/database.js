/** @import { StudyEvent } from "../core/types.js" */

const VERSION = 1;
const STORE = "events";

/**
 * Sites on one origin share storage, so each has a database of its own.
 * @param {string} siteId
 * @returns {Promise<IDBDatabase>}
 */
export async function openDatabase(siteId) {
  const request = indexedDB.open(`studysite:${siteId}`, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore(STORE, { keyPath: "id" }).createIndex("session", "session");
  };
  const database = await settled(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * @param {IDBDatabase} database
 * @param {string} [session] Read just this session's.
 * @returns {Promise<StudyEvent[]>}
 */
export function readEvents(database, session) {
  const store = database.transaction(STORE).objectStore(STORE);
  return settled(session ? store.index("session").getAll(session) : store.getAll());
}

/**
 * Resolves once the events are committed. Writing one twice does no harm.
 * @param {IDBDatabase} database
 * @param {StudyEvent[]} events
 * @returns {Promise<void>}
 */
export function writeEvents(database, events) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, "readwrite");
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
    for (const event of events) transaction.objectStore(STORE).put(event);
  });
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
