/** Letters that Unicode does not take apart, and signs that are typed in several ways. */
const PLAINER = new Map(
  "ßss æae œoe øo łl đd ðd þth ħh ŧt ŋn ıi ςσ ىي یي کك ♯# ’' ʼ' ‐- –- −-"
    .split(" ")
    .map((rule) => [rule.slice(0, 1), rule.slice(1)]),
);
/** Accents, Hebrew's and Arabic's vowels, and what is invisible. Other marks change a word. */
const OPTIONAL = /(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u064b-\u0670]|[\p{Cf}\u0640]/gu;

/** @type {Map<string, string>} */
const known = new Map();

/** @param {string} character */
function plainer(character) {
  let plain = known.get(character);
  if (plain === undefined) {
    const bare = character.normalize("NFKD").toLowerCase().replace(OPTIONAL, "").normalize();
    plain = [...bare].map((letter) => PLAINER.get(letter) ?? letter).join("");
    known.set(character, plain);
  }
  return plain;
}

/**
 * Text as it would be typed in a hurry: without case or accents.
 * @param {string} text
 */
export function folded(text) {
  return text
    .normalize()
    .replace(/\P{ASCII}/gu, plainer)
    .toLowerCase();
}

/**
 * For each place in the folded text, where its character starts in `text`; then the end.
 * @param {string} text In Unicode's composed form.
 */
export function origins(text) {
  const places = [];
  let place = 0;
  for (const character of text) {
    for (let left = plainer(character).length; left > 0; left--) places.push(place);
    place += character.length;
  }
  return [...places, place];
}
