/** @import { Answers } from "../../core/grading.js" */
/** @import { Question } from "../../core/types.js" */
import { letterAt } from "../../core/shuffle.js";
import { element, screenHeading } from "../dom.js";
import { instruction } from "../quiz/card.js";
import { t } from "../strings.js";

/**
 * A row of letters for each question, as on the paper's answer sheet.
 * @param {Question[]} questions
 * @param {(answers: Answers) => unknown} onSubmit Called once at most.
 */
export function answerForm(questions, onSubmit) {
  const rows = questions.map(row);
  const status = element("p", { class: "verdict", role: "status" });
  const submit = element("button", { class: "button primary" }, t("mark_answers"));
  const head = [screenHeading(t("mark_paper")), element("p", {}, t("enter_letters"))];
  const form = element(
    "form",
    {},
    element("div", { class: "card on-paper" }, ...head, element("div", {}, ...rows)),
    element("div", { class: "start-bar" }, status, submit),
  );
  let isSubmitted = false;

  /** @returns {Answers} */
  function answers() {
    const data = new FormData(form);
    const chosen = (/** @type {string} */ id) => data.getAll(`q ${id}`).map(String).filter(Boolean);
    return new Map(questions.flatMap(({ id }) => (chosen(id).length ? [[id, chosen(id)]] : [])));
  }

  function update() {
    const n = answers().size;
    status.textContent = t("entered", { n, total: questions.length });
    submit.disabled = isSubmitted || n === 0;
  }

  form.addEventListener("change", update);
  form.addEventListener("keydown", (event) => typeLetter(event, rows));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (submit.disabled) return;
    isSubmitted = true;
    update();
    onSubmit(answers());
  });
  update();
  return form;
}

/**
 * @param {Question} question
 * @param {number} position
 */
function row({ id, title, options, pick }, position) {
  const shared = { type: pick !== 1 ? "checkbox" : "radio", name: `q ${id}` };
  const bubble = (/** @type {Node[]} */ ...own) => element("label", { class: "bubble" }, ...own);
  const letters = options.map((option, at) => {
    const input = element("input", { ...shared, value: option.id, "data-letter": letterAt(at) });
    return bubble(input, element("span", {}, letterAt(at)));
  });
  // A radio button cannot be cleared, so a blank is a choice of its own.
  const blank = bubble(
    element("input", { ...shared, value: "", checked: true, "aria-label": t("left_blank") }),
    element("span", { "aria-hidden": "true" }, "–"),
  );
  blank.classList.add("is-blank");
  return element(
    "fieldset",
    { class: "answer-row", "data-pick": pick },
    element(
      "legend",
      {},
      element("b", {}, `${position + 1}. `),
      pick !== 1 && element("b", {}, `${instruction(pick)} `),
      element("span", { dir: "auto" }, title),
    ),
    element("div", {}, ...letters, pick === 1 && blank),
  );
}

/**
 * With a keyboard, a letter fills its row and moves on. Enter only moves on, so that a slip cannot
 * submit half a paper.
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} rows
 */
function typeLetter(event, rows) {
  const at = rows.findIndex((x) => event.target instanceof Node && x.contains(event.target));
  const own = rows[at];
  if (!own || event.ctrlKey || event.metaKey || event.altKey) return;
  const inputs = [...own.querySelectorAll("input")];
  const input = inputs.find((x) => x.dataset.letter === event.key.toUpperCase());
  if (!input && event.key !== "Enter") return;
  event.preventDefault();
  if (event.repeat) return;
  input?.click();
  if (input && inputs.filter((x) => x.checked).length < Number(own.dataset.pick)) return;
  const next = rows[at + 1];
  const onward = next
    ? (next.querySelector("input:checked") ?? next.querySelector("input"))
    : own.closest("form")?.querySelector("button");
  if (onward instanceof HTMLElement) onward.focus();
}
