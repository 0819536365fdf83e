// What was typed into Search, as patterns for folded text.
import { folded } from "./folding.js";

/** How well a word is matched. */
export const EXACT = 4;
export const OTHER_FORM = 3;
const START = 2;
const INSIDE = 1;
const SHORTEST_INSIDE = 3;
const SHORTEST_STEM = 3;

/** The scripts that put no spaces between words. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hira}\p{sc=Kana}ー\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}`;
const LETTER = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])`;
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, "u");
/** A sign belongs to its word in `C++`, `C#` and `0.5`. */
const WORD = new RegExp(
  String.raw`[${UNSPACED}]+|${LETTER}+(?:(?<=\d)[.,]\d+)*(?:(?:\+\+?|#)(?!${LETTER}))?`,
  "gu",
);
/** Spaces and punctuation: ASCII's, Latin-1's, the general block's and East Asia's. */
const BETWEEN_WORDS = "[ -/:-@[-`{-\u00bf\u2000-\u206f\u3000-\u3003・]*";
const QUOTED = /["“„«「]([^"“”«»「」]+)["”“»」]/g;

/** They make a query a question, and need not be in what answers it. */
const ASKING = new Set(
  `a an the is are was were be do does did can what which who why how when where of to in on for
  and or vs versus between difference about explain define meaning
  qu que quoi quel quelle est ce le la les un une de des du comment pourquoi
  ist sind der das ein eine wie warum es el los las una como cual che cosa
  что такое как почему`.split(/\s+/),
);
const ASKING_UNSPACED =
  /什么是|是什么|什麼是|是什麼|为什么|為什麼|とは何ですか|とは何か?|とは|คืออะไร/g;
/** What `Newton's` and `l'eau` hang on a word, and the end of "what does it mean". */
const FILLERS = /(?<=\p{L})'s\b|\b[cdjlmnst]'(?=\p{L}{2})|(?<=^what do(?:es)? .*) mean\b/gu;
/** A singular's ending, and its plural's. */
const ENDINGS =
  ":s :es y:ies is:es ix:ices ex:ices us:i on:a um:a a:ae f:ves fe:ves al:aux z:ces а:ы а:и :ы"
    .split(" ")
    .map((pair) => pair.split(":"));

/**
 * @typedef {object} Term
 * @property {{level: number, pattern: RegExp}[]} ways To match a word, the best first.
 * @property {RegExp} core Every match holds it, so one quick scan rules most texts out.
 */

/**
 * @typedef {object} Query
 * @property {Term[]} terms
 * @property {Term[]} looser For when nothing holds every term. Any of these will do.
 * @property {RegExp[]} phrases The words in their order. Holding them is better still.
 *
 * @param {string} typed
 * @returns {Query}
 */
export function parseQuery(typed) {
  const text =
    folded(typed).replace(ASKING_UNSPACED, " ").replace(FILLERS, "").trim() || folded(typed).trim();
  const quoted = [...text.matchAll(QUOTED)].map(([phrase]) => wordsIn(phrase));
  const phrases = quoted.filter((words) => words.length);
  const free = wordsIn(text.replace(QUOTED, " "));
  const all = wordsIn(text);
  // With no word at all, signs such as `==` are what is sought.
  if (all.length === 0) {
    const terms = (text.match(/\S+/g) ?? []).map((sign) => literalTerm(sign));
    return { terms, looser: [], phrases: [] };
  }
  // Capitals among small letters make a name, as in "OR gate" or "vitamin A".
  const names = /\p{Ll}/u.test(typed) ? typed.match(/\b[A-Z]{2,}\b|(?<= )A\b/g) : undefined;
  const telling = (/** @type {string[]} */ words) =>
    words.filter((word) => !ASKING.has(word) || names?.some((name) => folded(name) === word));
  const needed = phrases.length || telling(free).length ? telling(free) : free;
  const orders = [all, telling(all)].filter((words) => words.length > 1).map(inOrder);
  return {
    terms: [...phrases.map(phraseTerm), ...[...new Set(needed)].map(wordTerm)],
    looser: [...new Set(telling(all).flatMap(pieces))].map(wordTerm),
    phrases: [...new Set([...orders, ...(text === all[0] ? [] : [escaped(text)])])].map(
      (source) => new RegExp(source, "u"),
    ),
  };
}

/** @param {string} text */
function wordsIn(text) {
  return [...(text.match(WORD) ?? [])];
}

/**
 * @param {string} word
 * @returns {Term}
 */
function wordTerm(word) {
  if (IS_UNSPACED.test(word)) return literalTerm(word);
  const forms = otherForms(word);
  const others = forms.map(spelt).join("|");
  const [start, end] = [startOf(word), endOf(word)];
  const ways = [
    way(EXACT, start + spelt(word) + end),
    ...(others ? [way(OTHER_FORM, `${start}(?:${others})${end}`)] : []),
    way(START, start + spelt(word)),
    ...(word.length < SHORTEST_INSIDE ? [] : [way(INSIDE, escaped(word))]),
  ];
  let stem = word;
  while (!forms.every((form) => form.startsWith(stem))) stem = stem.slice(0, -1);
  return { ways, core: new RegExp(spelt(stem)) };
}

/**
 * @param {string} text
 * @returns {Term}
 */
function literalTerm(text) {
  return { ways: [way(EXACT, escaped(text))], core: new RegExp(escaped(text)) };
}

/**
 * @param {string[]} words
 * @returns {Term}
 */
function phraseTerm(words) {
  const end = endOf(words.at(-1) ?? "");
  const ways = [way(EXACT, inOrder(words) + end), way(OTHER_FORM, `${inOrder(words)}e?s${end}`)];
  return { ways, core: new RegExp(spelt(words[0] ?? "")) };
}

/** @param {string} word */
function otherForms(word) {
  return ENDINGS.flatMap(([one = "", many = ""]) => [
    [one, many],
    [many, one],
  ]).flatMap(([from = "", to = ""]) => {
    const stem = word.slice(0, word.length - from.length);
    return word.endsWith(from) && stem.length >= SHORTEST_STEM ? stem + to : [];
  });
}

/**
 * What may be found of a word that is inflected, spelt another way, or run into its neighbours.
 * @param {string} word
 */
function pieces(word) {
  const letters = [...word];
  if (IS_UNSPACED.test(word)) return letters.slice(1).map((letter, at) => letters[at] + letter);
  const kept = /\d/.test(word) ? Infinity : /\p{sc=Hang}/u.test(word) ? 2 : 5;
  const stem = letters.slice(0, Math.max(kept, letters.length - 2)).join("");
  return [word, stem, word.replace(/([aou])e(?=..)/g, "$1")];
}

/** @param {string[]} words */
function inOrder([first = "", ...rest]) {
  return [startOf(first) + spelt(first), ...rest.map(escaped)].join(
    `(?:'s)?${BETWEEN_WORDS}(?:[a-z]')?`,
  );
}

/**
 * A hyphen or an apostrophe may stand within it.
 * @param {string} word
 */
function spelt(word) {
  return [...word].map(escaped).join("[-']?");
}

/** @param {string} word */
function startOf(word) {
  return IS_UNSPACED.test(word) ? "" : `(?<!${letterBeside(word)})`;
}

/** @param {string} word */
function endOf(word) {
  return IS_UNSPACED.test(word) ? "" : String.raw`(?!${letterBeside(word)}|\+\+|#)`;
}

/**
 * Folded Latin is ASCII, whose class compiles far quicker than Unicode's.
 * @param {string} word
 */
function letterBeside(word) {
  return /\P{ASCII}/u.test(word) ? LETTER : "[a-z0-9]";
}

/** @param {string} text */
function escaped(text) {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/**
 * @param {number} level
 * @param {string} source
 */
function way(level, source) {
  return { level, pattern: new RegExp(source, "gu") };
}
