/** @import { StudyEvent } from "../core/types.js" */

// A browser drops a database write that is under way when the page is left. localStorage is written
// at once, so events wait there meanwhile, each under a key of its own so that tabs cannot clash.

/** @param {string} home */
const prefixOf = (home) => `studysite:${home} event `;

/**
 * @param {string} home
 * @param {StudyEvent[]} events
 */
export function keep(home, events) {
  // One key holds them all, so that a hand-in is kept whole or not at all.
  attempt(() => localStorage.setItem(prefixOf(home) + events[0]?.id, JSON.stringify(events)));
}

/**
 * @param {string} home
 * @param {StudyEvent[]} events
 */
export function forget(home, events) {
  for (const { id } of events) attempt(() => localStorage.removeItem(prefixOf(home) + id));
}

/**
 * @param {string} home
 * @returns {StudyEvent[]}
 */
export function kept(home) {
  const read = () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(prefixOf(home)))
      .flatMap((key) => JSON.parse(localStorage.getItem(key) ?? "[]"));
  return attempt(read) ?? [];
}

/**
 * Storage that is blocked or full throws. The database reports that.
 * @template T
 * @param {() => T} work
 */
export function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
