/** @import { Confidence, Question } from "../../core/types.js" */
import { config, link } from "../config.js";
import { button, element, isPressed, press } from "../dom.js";
import { log } from "../log.js";
import { t } from "../strings.js";

const TYPING_PAUSE_MS = 500;
/** Saves the note that is being typed. */
let savePending = () => {};
addEventListener("pagehide", () => savePending());
document.addEventListener("visibilitychange", () => savePending());

/**
 * Draws a control now, and again whenever another tab may have changed it.
 * @param {Element} node
 * @param {() => void} draw
 */
function keepTrue(node, draw) {
  const end = log.watch(() => (node.isConnected ? draw() : end()));
  draw();
}

/**
 * @param {string} question
 * @param {number} [since]
 */
export function flagButton(question, since) {
  const toggle = () => {
    press(node, !isPressed(node));
    log.append("", { type: "flag", question, on: isPressed(node) });
  };
  const node = button({ class: "tool flag", "data-key": "f" }, toggle, t("flag"));
  keepTrue(node, () => press(node, log.marks.isFlagged(question, since)));
  return node;
}

/**
 * It stays folded until the question is answered, since it may give the answer away.
 * @param {string} question
 */
export function notePanel(question) {
  const text = element("textarea", { rows: 3, dir: "auto", "aria-label": t("your_note") });
  const summary = element("summary", { "data-key": "n" });
  text.placeholder = t("note_hint");
  let timer = 0;
  /** What was last put in the box, and the notes that it came from. */
  let shown = { text: "", ids: /** @type {string[]} */ ([]) };
  const save = () => {
    if (text.value !== shown.text) {
      log.append("", { type: "note", question, text: text.value, replaces: shown.ids });
    }
    const { value, selectionStart, selectionEnd } = text;
    // Setting the value would end an input method's composition, and the undo history.
    if (value !== log.marks.note(question)) {
      text.value = log.marks.note(question);
      text.setSelectionRange(selectionStart, selectionEnd);
    }
    shown = { text: text.value, ids: log.marks.notes(question).map((note) => note.id) };
    summary.textContent = text.value ? t("your_note") : t("add_note");
  };
  keepTrue(text, save);
  text.addEventListener("blur", save);
  text.addEventListener("input", () => {
    clearTimeout(timer);
    savePending = save;
    timer = window.setTimeout(save, TYPING_PAUSE_MS);
  });
  const panel = element("details", { class: "note" }, summary, text);
  summary.addEventListener("click", (event) => {
    event.preventDefault();
    panel.open = !panel.open;
    if (panel.open) text.focus();
  });
  text.addEventListener("keydown", ({ key }) => key === "Escape" && summary.focus());
  return { panel, show: () => text.value && panel.setAttribute("open", "") };
}

/** @param {Confidence} [chosen] */
export function confidenceChoice(chosen) {
  /** @type {(value: Confidence, key: string, label: string) => HTMLButtonElement} */
  const choice = (value, key, label) => {
    const toggle = () => {
      chosen = chosen === value ? undefined : value;
      for (const other of choices) press(other, other.value === chosen);
    };
    return button(
      { class: "tool", value, "data-key": key, "aria-pressed": String(value === chosen) },
      toggle,
      label,
    );
  };
  const choices = [choice("sure", "s", t("sure")), choice("guess", "g", t("guessing"))];
  const group = element(
    "div",
    { class: "confidence", role: "group", "aria-labelledby": "how-sure" },
    element("span", { id: "how-sure" }, t("how_sure")),
    ...choices,
  );
  return { group, value: () => chosen };
}

/** @param {Question} question */
export function furtherLinks(question) {
  /** @type {Record<string, string>} */
  const values = { id: question.id, question: question.title, topic: question.topic };
  const report = config.report?.replace(/\{(id|question|topic)\}/g, (_, name) =>
    encodeURIComponent(values[name] ?? ""),
  );
  return element(
    "p",
    { class: "further" },
    element("a", { href: link(`topics/${question.topic}`) }, t("read_notes")),
    Boolean(report) &&
      element("a", { href: report, target: "_blank", rel: "noreferrer" }, t("report")),
  );
}
