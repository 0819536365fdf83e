import { writeBackup } from "../core/backup.js";
import { dateOf, dayOf } from "../core/days.js";
import { EventLog } from "../storage/log.js";
import { config, link } from "./config.js";
import { button, element, fill, notice } from "./dom.js";
import { t } from "./strings.js";

const REVOKE_AFTER_MS = 60_000;
const BACKUP_LASTS_DAYS = 7;
const warning = element("div", { role: "alert", class: "warning" });
const advice = element("div", { class: "warning" });
document.querySelector("main")?.prepend(warning);
document.querySelector("main")?.append(advice);

const address = new URL(config.root === undefined ? "" : config.root || ".", location.href);
address.search = address.hash = "";
/** @type {Promise<boolean> | undefined} */
let persisting;

/** This page's log. While it cannot save, the page says so. */
export const log = new EventLog(
  { id: config.id, address: address.href },
  (isSaving) => {
    const save = button({ class: "text-button" }, downloadBackup, t("download_backup"));
    fill(warning, !isSaving && notice(element("p", {}, t("not_saving")), save));
  },
  askToPersist,
);
// A tab that was asleep has missed what the others told it.
document.addEventListener("visibilitychange", () => document.hidden || log.refresh());

/** Otherwise a browser may clear the storage of a site that has not been visited lately. */
async function askToPersist() {
  if (persisting) return;
  persisting = navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  const age = dayOf(Date.now()) - dayOf(Number(log.marks.setting("backup")));
  if ((await persisting) || age < BACKUP_LASTS_DAYS) return;
  const save = element("a", { href: link("progress") }, t("download_backup"));
  save.addEventListener("click", (event) => {
    event.preventDefault();
    downloadBackup();
  });
  fill(advice, notice(`${t("may_be_cleared")} `, save));
}

export async function downloadBackup() {
  const text = writeBackup(config.id, await log.readStored());
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  const download = `${config.id}-progress-${dateOf(dayOf(Date.now()))}.json`;
  element("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
  fill(advice);
  await log.set("backup", String(Date.now()));
}
