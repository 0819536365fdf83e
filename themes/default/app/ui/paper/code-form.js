import { codeLines, piecesOf, readCode, slipIn, tidyCode } from "../../core/paper-code.js";
import { link } from "../config.js";
import { element } from "../dom.js";
import { t } from "../strings.js";
import { keepDraft, readDraft, TYPED_CODE } from "./drafts.js";

/**
 * Asks for a paper's code, and goes on to its marking.
 * @param {string} refused A code that led to no paper.
 * @param {string} fault Why.
 * @param {boolean} wantsMore Whether more of its lines would help.
 */
export function codeForm(refused = "", fault = "", wantsMore = false) {
  const kept = tidyCode(readDraft(TYPED_CODE)?.code ?? "");
  const isBegun = !refused || (wantsMore && kept.startsWith(tidyCode(refused)));
  const lines = codeLines(isBegun ? kept : tidyCode(refused));
  const hasLines = wantsMore || lines.length > 1;
  const input = element(hasLines ? "textarea" : "input", {
    id: "paper-code",
    dir: "ltr",
    rows: hasLines && 6,
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    "aria-describedby": "code-fault",
    "aria-invalid": Boolean(fault) && !wantsMore && "true",
  });
  input.value = lines.map(inGroups).join("\n") + (wantsMore && slipIn(lines) < 0 ? "\n" : "");
  const alert = element("p", { id: "code-fault", role: "alert" }, fault);
  const form = element(
    "form",
    { class: "code-form" },
    element("label", { for: "paper-code" }, t("paper_code")),
    element("div", {}, input, element("button", { class: "button" }, t("find_paper"))),
    alert,
  );
  const keep = () => keepDraft(TYPED_CODE, { code: input.value });
  if (refused) keep();
  form.addEventListener("input", keep);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const recipe = readCode(input.value);
    if (recipe && recipe.code !== tidyCode(refused)) {
      return location.assign(link("review", `mark/${recipe.code}`));
    }
    alert.textContent = recipe ? fault : slipMessage(input.value);
    input.ariaInvalid = "true";
    input.focus();
  });
  return form;
}

/** @param {string} line */
export function inGroups(line) {
  return piecesOf(line, 4).join(" ");
}

/** @param {string} typed A mistyped code. */
export function slipMessage(typed) {
  const lines = codeLines(tidyCode(typed));
  const at = slipIn(lines);
  return at > 0 ? t("line_mistyped", { start: lines[at]?.slice(0, 4) ?? "" }) : t("code_mistyped");
}
