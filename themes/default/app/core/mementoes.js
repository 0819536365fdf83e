// Events that record how the site was, so that a later change to it can be followed.
/** @import { Likeness, StudyEvent } from "./types.js" */
import { hash } from "./shuffle.js";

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
