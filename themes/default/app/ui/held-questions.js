import { loadData } from "./data.js";
import { element, fill } from "./dom.js";
import { addImages, rendered } from "./images.js";
import { log } from "./log.js";

/** On a topic's page: the questions that were kept for a mock, once they are open. */
export async function showHeldQuestions() {
  const root = document.querySelector("[data-held]");
  if (!(root instanceof HTMLElement)) return;
  await log.readMarks();
  /** @type {[id: string, held: string][]} */
  const questions = JSON.parse(root.dataset.held ?? "");
  const open = questions.flatMap(([id, held], at) => (log.marks.isOpen({ id, held }) ? at : []));
  if (open.length === Number(root.dataset.open ?? 0)) return;
  root.dataset.open = String(open.length);
  /** @type {{questions: {html: string, kept: string}[], images: Record<string, string>}} */
  const { questions: cards, images } = await loadData(root.dataset.cards ?? "");
  addImages(images);
  const kept = cards[cards.length - open.length - 1]?.kept;
  fill(
    root,
    ...open.map((at) => rendered({}, cards[at]?.html)),
    kept && element("p", { class: "summary" }, kept),
  );
}
