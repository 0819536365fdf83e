/** @import { AnswerFields, StartFields, StudyEvent } from "../core/types.js" */
import { openDatabase, readEvents, writeEvents } from "./database.js";

const PATIENCE_MS = 3000;

/** A site's append-only log. If storage fails, it carries on in memory and tries again later. */
export class EventLog {
  /** @type {StudyEvent[]} Oldest first. */
  events = [];
  isSaving = true;
  #siteId;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {StudyEvent[]} */
  #unsaved = [];

  /** @param {string} siteId */
  constructor(siteId) {
    this.#siteId = siteId;
  }

  /**
   * Take in what is stored, which includes other tabs' events.
   * @param {string} [session] Look at just this session.
   */
  refresh(session) {
    return this.#withDatabase(async (database) => {
      const stored = await readEvents(database, session);
      const union = new Map([...stored, ...this.events].map((event) => [event.id, event]));
      this.events = [...union.values()].sort((a, b) => a.time - b.time || (a.id < b.id ? -1 : 1));
    });
  }

  /**
   * @param {string} session
   * @param {StartFields | AnswerFields} fields
   */
  append(session, fields) {
    // A clock that is set back must not put this event before the ones it follows.
    const time = Math.max(Date.now(), (this.events.at(-1)?.time ?? 0) + 1);
    /** @type {StudyEvent} */
    const event = { format: 1, id: randomId(), time, session, ...fields };
    this.events.push(event);
    this.#unsaved.push(event);
    return this.#withDatabase(async (database) => {
      const batch = [...this.#unsaved];
      await writeEvents(database, batch);
      this.#unsaved = this.#unsaved.filter((other) => !batch.includes(other));
    });
  }

  /** @param {(database: IDBDatabase) => Promise<void>} work */
  async #withDatabase(work) {
    const attempt = async () => {
      this.#database ??= await openDatabase(this.#siteId);
      await work(this.#database);
    };
    try {
      await Promise.race([attempt(), timeout()]);
      this.isSaving = this.#unsaved.length === 0;
    } catch {
      this.#database = undefined;
      this.isSaving = false;
    }
  }
}

export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A blocked database may never answer at all. */
function timeout() {
  return new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
}
