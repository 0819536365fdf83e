/**
 * What the build tells each page.
 * @typedef {object} Config
 * @property {string} id The site's.
 * @property {string} [root] The way up to the site's folder; absent in the offline file.
 * @property {string} [report] Where problems are reported, with places to fill in.
 * @property {string} [stamp] The topic's, on a page that knows no other topic.
 * @property {string} [catalog] The names of data files.
 * @property {string} [search]
 * @property {Record<string, string | Record<string, string>>} strings
 */

/** @type {Config} */
export const config = JSON.parse(document.getElementById("site-data")?.textContent ?? "{}");

/**
 * @param {string} route Such as "topics/cells".
 * @param {string} within A screen of that page, such as "today".
 */
export function link(route, within = "") {
  if (config.root === undefined) return `#/${route}${within && `/${within}`}`;
  return `${config.root}${route}.html${within && `#/${within}`}`;
}

/**
 * @param {string} route
 * @param {string} id An element of that page.
 */
export function anchorLink(route, id) {
  return config.root === undefined || !id ? link(route, id) : `${link(route)}#${id}`;
}
