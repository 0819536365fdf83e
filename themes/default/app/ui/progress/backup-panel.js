import { dayOf } from "../../core/days.js";
import { showDialog } from "../dialog.js";
import { button, buttonRow, element, section } from "../dom.js";
import { dayName } from "../formats.js";
import { importBackup } from "../importing.js";
import { downloadBackup, log } from "../log.js";
import { forgetDrafts } from "../paper/drafts.js";
import { t } from "../strings.js";

/** @param {() => Promise<void>} onChange */
export function backupPanel(onChange) {
  const status = element("p", { role: "status", class: "outcome" });
  const time = Number(log.marks.setting("backup"));
  const last = time ? t("last_backup", { day: dayName(dayOf(time)) }) : t("no_backup");
  const lastLine = element("p", { class: "facts" }, last);

  async function download() {
    await downloadBackup();
    lastLine.textContent = t("last_backup", { day: dayName(dayOf(Date.now())) });
    status.textContent = t("backup_made");
  }

  function askToReset() {
    const erase = async () => {
      const isErased = await log.erase();
      if (isErased) forgetDrafts();
      dialog.close();
      await onChange();
      status.textContent = isErased ? t("reset_done") : t("not_changed");
      if (isErased) lastLine.textContent = t("no_backup");
    };
    const dialog = showDialog(
      t("reset_title"),
      [element("p", {}, t("reset_warning"))],
      t("cancel"),
      [
        button({ class: "button primary" }, download, t("download_backup")),
        button({ class: "button danger" }, erase, t("reset_confirm")),
      ],
    );
  }

  const steps = [t("transfer_1"), t("transfer_2"), t("transfer_3")];
  const card = element(
    "div",
    { class: "card backup" },
    element("p", {}, t("backup_why")),
    lastLine,
    buttonRow(button({}, download, t("download_backup")), importButton(status, onChange)),
    status,
    element(
      "details",
      { class: "prose" },
      element("summary", {}, t("transfer_title")),
      element("p", {}, t("transfer_why")),
      element("ol", {}, ...steps.map((step) => element("li", {}, step))),
    ),
    button({ class: "text-button danger" }, askToReset, t("reset")),
  );
  return Object.assign(section(t("your_data"), card), { id: "backup" });
}

/**
 * @param {HTMLElement} status
 * @param {() => Promise<void>} onChange
 */
export function importButton(status, onChange) {
  const input = element("input", {
    type: "file",
    accept: ".json,application/json",
    class: "visually-hidden",
  });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    status.textContent = t("importing");
    const outcome = await importBackup(await file.text().catch(() => ""));
    input.value = "";
    await onChange();
    status.textContent = outcome;
  });
  return element("label", { class: "button" }, input, t("import_backup"));
}
