/**
 * Without any question that asks the same as an earlier one.
 * @template {{id: string, copyOf?: string}} T
 * @param {T[]} questions
 */
export function distinct(questions) {
  const met = new Set();
  return questions.filter(({ id, copyOf = id }) => !met.has(copyOf) && met.add(copyOf));
}
