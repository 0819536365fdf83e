// How much of a mock a learner answers. A blank scores nothing, however well they know the rest.
/** @import { Attempt } from "./summary.js" */

/** What a mock counts for beside the one after it. */
const FADING = 1 / 4;
/** Whoever has run out of time hurries a little. */
const BLANK_AGAIN = 0.95;
/** How much the share answered varies between mocks, for someone who is short of time. */
const VARIATION = 0.13;

/**
 * @typedef {object} Pace
 * @property {number} share Of the next mock's questions, how many will be answered.
 * @property {number} variance Of that share.
 *
 * @param {Attempt[]} attempts Those with a result, oldest first.
 * @returns {Pace}
 */
export function paceIn(attempts) {
  const mocks = attempts
    .filter(isInEarnest)
    .reverse()
    .map(({ answered, total }, age) => ({ share: answered / total, weight: FADING ** age }));
  const whole = mocks.reduce((sum, { weight }) => sum + weight, 0);
  const mean = (/** @type {(share: number) => number} */ value) =>
    mocks.reduce((sum, { share, weight }) => sum + (weight * value(share)) / whole, 0);
  const blank = BLANK_AGAIN * mean((share) => 1 - share);
  // A blank or two is no sign of being short of time.
  const varying = VARIATION * (1 - blank) * Math.min(1, blank / VARIATION);
  const disagreement = mean((share) => (1 - share - blank) ** 2);
  return { share: 1 - blank, variance: varying ** 2 + disagreement };
}

/**
 * A mock that was opened and left, or given up in its first half, says nothing about pace.
 * @param {Attempt} attempt
 */
function isInEarnest({ answered, total, ms, time, deadline }) {
  return answered > 0 && (2 * answered >= total || 2 * ms >= deadline - time);
}
