// What the home page says and does about using the site with no network.
import { config, link } from "./config.js";
import { showDialog } from "./dialog.js";
import { element } from "./dom.js";
import { t } from "./strings.js";

/** Says whether the service worker has its copy of the site yet. */
export async function showOfflineCopy() {
  const line = document.querySelector("[data-offline-copy]");
  if (!(line instanceof HTMLElement) || !isServed() || !navigator.serviceWorker) return;
  const fail = () => line.replaceChildren(t("copy_failed"));
  line.hidden = false;
  // Saving the copy must not slow the page down.
  await new Promise((loaded) => addEventListener("load", loaded));
  try {
    const registration = await navigator.serviceWorker.register(`${config.root}sw.js`);
    // A worker is active only once every file has arrived.
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    const show = async () => {
      if (worker?.state === "installing") line.textContent = t("copy_saving");
      else if (worker?.state === "redundant" && !registration.active) fail();
      // A preview's worker keeps nothing.
      else line.textContent = (await caches.match(link("index"))) ? t("copy_ready") : "";
    };
    worker?.addEventListener("statechange", show);
    await show();
  } catch {
    fail();
  }
}

/** A download goes past the service worker, and with no network it would fail with no reason. */
export function guardDownloads() {
  for (const node of isServed() ? document.querySelectorAll("a[download]") : []) {
    node.addEventListener("click", async (event) => {
      event.preventDefault();
      const href = node.getAttribute("href") ?? "";
      const answer = await fetch(href, { method: "HEAD", cache: "no-store" }).catch(() => false);
      if (answer) element("a", { href, download: true }).click();
      else showDialog(t("no_network"), [element("p", {}, t("no_network_words"))], t("close"));
    });
  }
}

function isServed() {
  return location.protocol.startsWith("http");
}
