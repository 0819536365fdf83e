import { choiceCount } from "../../core/mock-sitting.js";
import { showDialog } from "../dialog.js";
import { button, element } from "../dom.js";
import { log } from "../log.js";
import { t } from "../strings.js";

/**
 * For a mock that was not handed in.
 * @param {string} id
 * @param {string} exam
 * @param {() => unknown} onDiscarded
 */
export function discardButton(id, exam, onDiscarded) {
  async function ask() {
    await log.read("session", id);
    const discard = async () => {
      dialog.close();
      if (log.marks.setting(`expired ${exam}`) === id) log.set(`expired ${exam}`, "");
      await log.append(id, { type: "discard", choices: choiceCount(log.known("session", id)) });
      await onDiscarded();
    };
    const choices = [button({ class: "button primary" }, discard, t("discard"))];
    const body = [element("p", {}, t("discard_warning"))];
    const dialog = showDialog(t("discard_title"), body, t("cancel"), choices);
  }
  return button({ class: "text-button" }, ask, t("discard_offer"));
}
