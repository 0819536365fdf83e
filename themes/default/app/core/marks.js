/** @import { StudyEvent } from "./types.js" */

export const MARK_TYPES = ["flag", "note", "setting"];

/** A learner's flags, notes and settings. Of two events about one thing, the later holds. */
export class Marks {
  /** @type {Map<string, StudyEvent>} */
  #latest = new Map();

  /** @param {StudyEvent} event */
  add(event) {
    if (!MARK_TYPES.includes(event.type)) return;
    const other = this.#latest.get(subjectOf(event));
    if (!other || byTime(other, event) < 0) this.#latest.set(subjectOf(event), event);
  }

  /**
   * @param {string} question
   * @param {number} since A mock shows only the flags that were set during it.
   */
  isFlagged(question, since = 0) {
    const event = this.#latest.get(`flag ${question}`);
    return event?.type === "flag" && event.on && event.time >= since;
  }

  /** @param {string} question */
  note(question) {
    const event = this.#latest.get(`note ${question}`);
    return event?.type === "note" ? event.text : "";
  }

  /** @param {string} name */
  setting(name) {
    const event = this.#latest.get(`setting ${name}`);
    return event?.type === "setting" ? event.value : "";
  }

  /**
   * When it was last set; 0 if never.
   * @param {string} name
   */
  settingTime(name) {
    return this.#latest.get(`setting ${name}`)?.time ?? 0;
  }

  /**
   * Whether a question may be practised. With no id, whether all that an exam holds back may be.
   * @param {{id?: string, held?: string}} question
   */
  isOpen({ held }) {
    return !held || Boolean(this.setting(`released ${held}`) || this.setting(`expired ${held}`));
  }
}

/**
 * What an event is about. Among events with one subject, order matters.
 * @param {StudyEvent} event
 */
export function subjectOf(event) {
  if (event.type === "flag" || event.type === "note") return `${event.type} ${event.question}`;
  if (event.type === "setting") return `setting ${event.name}`;
  return event.type === "start" ? `quiz ${event.quiz}` : `session ${event.session}`;
}

/**
 * The same order on every device.
 * @param {StudyEvent} a
 * @param {StudyEvent} b
 */
export function byTime(a, b) {
  return a.time - b.time || (a.id < b.id ? -1 : 1);
}
