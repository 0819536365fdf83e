/** @import { Question } from "../core/types.js" */

/**
 * Each topic's questions as the first release last gave them, if its service worker kept them.
 * @param {string} address
 * @returns {Promise<Question[][]>}
 */
export async function cachedQuizzes(address) {
  // There are no caches on a disk, or over plain HTTP.
  const names = (await self.caches?.keys().catch(() => [])) ?? [];
  for (const name of names.filter((x) => x.startsWith(`studysite ${address} `)).reverse()) {
    const cache = await caches.open(name);
    const requests = (await cache.keys()).filter(({ url }) => url.startsWith(`${address}quiz/`));
    const pages = await Promise.all(requests.map(async (x) => (await cache.match(x))?.text()));
    // A later release's pages have a stamp.
    const quizzes = pages.flatMap(
      (page = "") =>
        (!page.includes('"stamp":') && /"quiz-data">(.*?)<\/script/s.exec(page)?.[1]) || [],
    );
    if (quizzes[0]) return quizzes.map((quiz) => JSON.parse(quiz).questions);
  }
  return [];
}
