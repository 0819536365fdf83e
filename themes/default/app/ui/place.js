/**
 * Where a view is shown.
 * @typedef {object} Place
 * @property {HTMLElement} root
 * @property {string[]} path The address within the page, such as ["session", "4f2a"].
 * @property {AbortSignal} signal Aborted when the learner leaves.
 */

/**
 * The history entry remembers a screen through a reload, for this tab alone.
 * @param {object} screen
 */
export function remember(screen) {
  try {
    history.replaceState(screen, "");
  } catch {
    // Some browsers limit how often this may be called. A reload then resumes from the log.
  }
}

/**
 * @param {string} session
 * @returns {{question?: string} | undefined}
 */
export function remembered(session) {
  return history.state?.session === session ? history.state : undefined;
}

/** A link within a page must not replace the route in the address. */
export function keepRouteOnAnchors() {
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const target = link?.getAttribute("href") ?? "";
    if (!target.startsWith("#") || target.startsWith("#/")) return;
    event.preventDefault();
    reveal(target.slice(1));
  });
}

/** @param {string} id */
export function reveal(id) {
  const node = document.getElementById(id);
  node?.setAttribute("tabindex", "-1");
  node?.focus({ preventScroll: true });
  node?.scrollIntoView();
}
