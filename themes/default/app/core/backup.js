/** @import { StudyEvent } from "./types.js" */
import { hash } from "./shuffle.js";

const KIND = "studysite-progress";
const FORMAT = 1;

/** @type {Record<string, (value: unknown) => boolean>} */
const CHECKS = {
  text: (value) => typeof value === "string",
  texts: (value) => Array.isArray(value) && value.every((item) => typeof item === "string"),
  // No later than a date can be.
  amount: (value) => typeof value === "number" && value >= 0 && value < 2.5e14,
  truth: (value) => typeof value === "boolean",
};
/** The fields that each type of event must have. */
const FIELDS = new Map([
  ["start", { quiz: "text" }],
  ["answer", { question: "text", options: "texts" }],
  ["mock", { exam: "text", questions: "texts", deadline: "amount" }],
  ["pick", { question: "text", ms: "amount" }],
  ["submit", {}],
  ["discard", {}],
  ["flag", { question: "text", on: "truth" }],
  ["note", { question: "text", text: "text" }],
  ["setting", { name: "text", value: "text" }],
]);
const OPTIONAL_LISTS = ["questions", "asked", "options", "struck"];

/**
 * @param {string} site
 * @param {StudyEvent[]} events
 */
export function writeBackup(site, events) {
  return JSON.stringify({ kind: KIND, format: FORMAT, site, check: checkOf(events), events });
}

/**
 * The events, or why the whole file is refused.
 * @param {string} site
 * @param {string} text
 * @returns {StudyEvent[] | "damaged" | "foreign" | "otherSite" | "newer"}
 */
export function readBackup(site, text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return text.includes(KIND) ? "damaged" : "foreign";
  }
  if (file?.kind !== KIND) return "foreign";
  if (file.format !== FORMAT) return file.format > FORMAT ? "newer" : "damaged";
  if (file.site !== site) return "otherSite";
  const { events } = file;
  const isWhole = Array.isArray(events) && file.check === checkOf(events) && events.every(isEvent);
  return isWhole ? events : "damaged";
}

/** @param {unknown[]} events */
function checkOf(events) {
  return hash(JSON.stringify(events)).toString(16);
}

/** @param {any} event */
function isEvent(event) {
  const own = FIELDS.get(event?.type);
  if (!own || event.format !== FORMAT) return false;
  const fields = { id: "text", time: "amount", session: "text", ...own };
  const lists = OPTIONAL_LISTS.filter((name) => name in event).map((name) => [name, "texts"]);
  return [...Object.entries(fields), ...lists].every(([name, kind]) =>
    CHECKS[String(kind)]?.(event[String(name)]),
  );
}
