/** @typedef {Node | string | false | undefined} Child */

/**
 * Make an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean>} attributes
 * @param {...Child} children
 */
export function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

/** @param {Child[]} children */
export function present(children) {
  return children.filter((child) => child !== false && child !== undefined);
}

/**
 * A box of HTML that the build rendered.
 * @param {Record<string, string>} attributes
 * @param {string} html
 */
export function rendered(attributes, html) {
  const node = element("div", attributes);
  node.innerHTML = html;
  return node;
}

/**
 * @param {string} className
 * @param {(event: MouseEvent) => void} onClick
 * @param {...Child} children
 */
export function button(className, onClick, ...children) {
  const node = element("button", { type: "button", class: className }, ...children);
  node.addEventListener("click", onClick);
  return node;
}

export function siteId() {
  return document.body.dataset.site ?? "site";
}
