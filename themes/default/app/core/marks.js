/** @import { NoteFields, StudyEvent } from "./types.js" */

export const MARK_TYPES = ["flag", "note", "setting"];

/**
 * A learner's flags, notes and settings. Of two events about one thing, the later holds; but of two
 * notes, both do, unless the writer of one had seen the other.
 */
export class Marks {
  /** @type {Set<string>} Questions that are known to be answered, flagged or noted. */
  met = new Set();
  /** @type {Map<string, Map<string, StudyEvent & NoteFields>>} By question, then by id. */
  #notes = new Map();
  /** @type {Map<string, StudyEvent>} */
  #latest = new Map();

  /** @param {StudyEvent} event */
  add(event) {
    if (event.type === "answer" || event.type === "flag" || event.type === "note") {
      this.met.add(event.question);
    }
    if (event.type === "note") {
      const notes = this.#notes.get(event.question) ?? new Map();
      this.#notes.set(event.question, notes.set(event.id, event));
    }
    if (!MARK_TYPES.includes(event.type)) return;
    const other = this.#latest.get(subjectOf(event));
    if (!other || byTime(other, event) < 0) this.#latest.set(subjectOf(event), event);
  }

  clear() {
    for (const held of [this.met, this.#notes, this.#latest]) held.clear();
  }

  /**
   * @param {string} question
   * @param {number} since A mock shows only the flags that were set during it.
   */
  isFlagged(question, since = 0) {
    const event = this.#latest.get(`flag ${question}`);
    return event?.type === "flag" && event.on && event.time >= since;
  }

  /**
   * The notes that no other has replaced, oldest first.
   * @param {string} question
   */
  notes(question) {
    const all = [...(this.#notes.get(question)?.values() ?? [])].sort(byTime);
    const replaced = new Set(all.flatMap((note) => note.replaces ?? []));
    // Of those that do not say what they replace, each replaces the one before.
    const last = all.findLast((note) => !note.replaces);
    return all.filter((note) => (note.replaces || note === last) && !replaced.has(note.id));
  }

  /** @param {string} question */
  note(question) {
    const texts = this.notes(question).map((note) => note.text);
    return [...new Set(texts)].filter(Boolean).join("\n\n");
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
  isOpen({ id = "", held }) {
    const isReleased = this.setting(`released ${held}`) || this.setting(`expired ${held}`);
    return !held || this.met.has(id) || Boolean(isReleased);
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
