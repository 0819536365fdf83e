/** @import { Catalog, Entry } from "./catalog.js" */
/** @import { Marks } from "./marks.js" */
/** @import { Card, Summary } from "./summary.js" */
/** @import { Exam } from "./types.js" */
import { distinct } from "./copies.js";
import { parseDay } from "./days.js";
import { interval, retrievability } from "./fsrs.js";
import { shuffled } from "./shuffle.js";

/** Reviews that would fall after the exam are spread over this many days before it. */
const FINAL_DAYS = 5;
export const FILTERS = /** @type {const} */ (["all", "unseen", "missed", "flagged", "due"]);
/** @typedef {typeof FILTERS[number]} Filter */

/** Where one learner stands in the course on one day. */
export class Study {
  /**
   * @param {Catalog} catalog
   * @param {Summary} summary
   * @param {Marks} marks
   * @param {number} today
   */
  constructor(catalog, summary, marks, today) {
    this.catalog = catalog;
    this.summary = summary;
    this.marks = marks;
    this.today = today;
    /** The one that the learner has chosen. */
    this.exam = catalog.exams.get(marks.setting("exam"));
    const day = parseDay(marks.setting("date"));
    this.isPast = day !== undefined && day < today;
    this.examDay = this.isPast ? undefined : day;
  }

  /**
   * The scored questions that may be practised.
   * @param {string[]} topics
   */
  open(topics = this.catalog.topicsOf(this.exam)) {
    return this.catalog.scoredIn(topics).filter((entry) => this.marks.isOpen(entry));
  }

  /**
   * One of each set of copies.
   * @param {Entry[]} entries
   * @param {Filter} filter
   */
  matching(entries, filter) {
    const matches = entries.filter((entry) => {
      const card = this.summary.cards.get(entry.id);
      if (filter === "unseen") return !card;
      if (filter === "missed") return card?.lastRight === false;
      if (filter === "flagged") return this.marks.isFlagged(entry.id);
      return filter === "all" || (card && this.dueDay(card) <= this.today);
    });
    return distinct(matches);
  }

  /**
   * The `count` that are most worth answering: unseen ones, then those most likely forgotten.
   * @param {Entry[]} entries
   * @param {number} count
   * @param {string} seed
   */
  neediest(entries, count, seed) {
    return shuffled(entries, seed)
      .map((entry) => ({ entry, recall: this.recall(entry) }))
      .sort((a, b) => a.recall - b.recall)
      .slice(0, count)
      .map(({ entry }) => entry);
  }

  /**
   * The chance of remembering it today; 0 if it is unseen.
   * @param {Entry} entry
   */
  recall({ id }) {
    const card = this.summary.cards.get(id);
    return card ? retrievability(card, this.today - card.lastDay) : 0;
  }

  /** @param {Card} card */
  dueDay(card) {
    const due = card.lastDay + interval(card);
    if (this.examDay === undefined || due < this.examDay) return due;
    // After a review in the final days, the next one is the exam itself.
    if (card.lastDay >= this.examDay - FINAL_DAYS) return Math.max(this.examDay, card.lastDay + 1);
    return this.examDay - 1 - (card.order % FINAL_DAYS);
  }

  /** @param {Exam | undefined} exam Undefined for every exam. */
  attempts(exam) {
    return [...this.summary.mocks.values()].filter((attempt) => !exam || attempt.exam === exam.id);
  }
}
