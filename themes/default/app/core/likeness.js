/** @import { Likeness, Question } from "./types.js" */
import { isTelling, saysTheSame, wordsOf } from "./wording.js";

/**
 * What a question can be known by once its id has changed.
 * @param {Question} question
 * @returns {Likeness}
 */
export function likenessOf({ id, topic, stem, exhibit = "", options }) {
  const words = (/** @type {string} */ html) => wordsOf(html).join(" ");
  return {
    question: id,
    topic,
    words: words(stem + exhibit.replace(/<figcaption.*?<\/figcaption>/, "")),
    options: options.map((option) => option.id),
    texts: options.map((option) => words(option.html)),
    key: options.flatMap((option) => (option.correct ? option.id : [])),
  };
}

/**
 * The new id of each old option that is still there.
 * @param {Likeness} old
 * @param {Likeness} now
 * @param {Set<string>} inUse
 */
export function pairedOptions(old, now, inUse) {
  /** @type {Map<string, string>} */
  const pairs = new Map();
  /** @type {(likeness: Likeness, id: string) => string[]} */
  const words = ({ options, texts }, id) => texts[options.indexOf(id)]?.split(" ") ?? [];
  /** @type {((a: string, b: string) => boolean)[]} From the surest sign to the least sure. */
  const signs = [
    (a, b) => a === b && isClose(words(old, a), words(now, b), 1),
    (a, b) => String(words(old, a)) === String(words(now, b)),
    (a, b) => saysTheSame(words(old, a), words(now, b), 2, inUse),
    (a, b) =>
      pairs.size === now.options.length - 1 &&
      old.key.includes(a) === now.key.includes(b) &&
      (isClose(words(old, a), words(now, b), 0.75) ||
        (old.words === now.words && saysTheSame(words(old, a), words(now, b), 3, inUse))),
  ];
  for (const isSame of signs) {
    const taken = [...pairs.values()];
    const found = old.options.flatMap((a) =>
      now.options.flatMap((b) =>
        !pairs.has(a) && !taken.includes(b) && isSame(a, b) ? { a, b } : [],
      ),
    );
    for (const { a, b } of found) {
      if (found.filter((other) => other.a === a || other.b === b).length === 1) pairs.set(a, b);
    }
  }
  return pairs;
}

/**
 * Whether that share of the words is common to both, and every name, number and negation.
 * @param {string[]} before
 * @param {string[]} after
 * @param {number} share
 */
function isClose(before, after, share) {
  const changed = [
    ...before.filter((x) => !after.includes(x)),
    ...after.filter((x) => !before.includes(x)),
  ];
  const isLight = !changed.some(isTelling);
  return isLight && changed.length <= (before.length + after.length) * (1 - share);
}

/**
 * Whether it is one question, reworded.
 * @param {Likeness} old
 * @param {Likeness} now
 * @param {Set<string>} inUse
 */
export function isReworded(old, now, inUse) {
  const [before, after] = [old.words.split(" "), now.words.split(" ")];
  if (!saysTheSame(before, after, 2, inUse)) return false;
  const pairs = pairedOptions(old, now, inUse);
  const key = old.key.map((id) => pairs.get(id) ?? "");
  const isKeySame = key.length === now.key.length && key.every((id) => now.key.includes(id));
  const most = Math.max(old.options.length, now.options.length);
  const isWhole = pairs.size === most;
  // A stem such as "Which is true?" asks nothing without its options.
  if (!isWhole && !(isKeySame && pairs.size > most / 2)) return false;
  const trust = isWhole && most > 2 && key.length ? 2 : 1;
  return saysTheSame(before, after, isKeySame ? trust : 0, inUse);
}
