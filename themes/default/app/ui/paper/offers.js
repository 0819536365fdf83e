import { codeLines } from "../../core/paper-code.js";
import { link } from "../config.js";
import { element } from "../dom.js";
import { t } from "../strings.js";
import { codeForm, inGroups } from "./code-form.js";
import { drafts } from "./drafts.js";

/** What the Practice page offers on paper. */
export function paperOffers() {
  const begun = [...drafts().values()].flatMap(({ code, chosen = [] }) => {
    const n = chosen.filter((row) => row.length).length;
    if (n === 0) return [];
    const words = t("resume_paper", { code: inGroups(codeLines(code)[0] ?? "") });
    const resume = element("a", { href: link("review", `mark/${code}`) }, words);
    return element("p", {}, resume, ` · ${t("entered", { n, total: chosen.length })}`);
  });
  return element(
    "section",
    { class: "card on-paper" },
    element("h2", {}, t("on_paper")),
    ...begun,
    codeForm(),
    element("a", { class: "button", href: link("review", "print") }, t("print_offer")),
  );
}
