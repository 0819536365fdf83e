/**
 * Show the offline file's pages, each kept in a template, at addresses such as `#/topics/cells`.
 * @param {HTMLElement} main
 * @param {(view: string) => void} onShow
 */
export function startRouter(main, onShow) {
  const templates = [...document.querySelectorAll("template")];
  const byRoute = new Map(templates.map((template) => [`#/${template.dataset.route}`, template]));
  const siteTitle = document.title;

  function show() {
    const template = byRoute.get(location.hash) ?? byRoute.get("#/index");
    if (!template) return;
    main.replaceChildren(template.content.cloneNode(true));
    const { title = siteTitle, view = "" } = template.dataset;
    document.title = title === siteTitle ? title : `${title} · ${siteTitle}`;
    onShow(view);
  }

  addEventListener("hashchange", () => {
    show();
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  });
  // A link within a page must not replace the route in the address.
  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const target = link?.getAttribute("href") ?? "";
    if (!target.startsWith("#") || target.startsWith("#/")) return;
    event.preventDefault();
    document.getElementById(target.slice(1))?.focus();
  });
  show();
}
