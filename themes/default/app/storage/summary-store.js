/** @import { Catalog } from "../core/catalog.js" */
/** @import { Summary } from "../core/summary.js" */
/** @import { EventLog } from "./log.js" */
import { byTime } from "../core/marks.js";
import { canExtend, emptySummary, extend } from "../core/summary.js";
import { change, EVENTS, RECENT, SUMMARY, settled } from "./database.js";

/** Its number changes with the summary's shape. */
const KEY = "summary-2";

/**
 * Brings the stored summary up to date. That reads the whole log only after a merge or a change
 * of key.
 * @param {EventLog} log
 * @param {Catalog} catalog
 * @returns {Promise<Summary>}
 */
export async function readSummary(log, catalog) {
  await log.written();
  const update = (/** @type {IDBDatabase} */ database) =>
    change(database, [EVENTS, RECENT, SUMMARY], (transaction) => updated(transaction, catalog));
  const stored = log.unsaved.size ? undefined : await log.use(update);
  return stored ?? extend(emptySummary(catalog), catalog, await log.readAll(), Date.now());
}

/**
 * @param {IDBTransaction} transaction
 * @param {Catalog} catalog
 * @returns {Promise<Summary>}
 */
async function updated(transaction, catalog) {
  const [summaries, recents] = [transaction.objectStore(SUMMARY), transaction.objectStore(RECENT)];
  const [stored, recent] = await Promise.all([
    settled(summaries.get(KEY)),
    settled(recents.getAll()),
  ]);
  const now = Date.now();
  const isUsable = stored && canExtend(stored, catalog, recent, now);
  if (isUsable && recent.length === 0) return stored;
  const events = isUsable ? recent : await settled(transaction.objectStore(EVENTS).getAll());
  const summary = extend(
    isUsable ? stored : emptySummary(catalog),
    catalog,
    events.sort(byTime),
    now,
  );
  summaries.clear();
  summaries.put(summary, KEY);
  recents.clear();
  return summary;
}
