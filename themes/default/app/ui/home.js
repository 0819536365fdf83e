/** @import { EventLog } from "../storage/log.js" */
import { lastStudiedQuiz } from "../core/session.js";
import { strings } from "./strings.js";

/**
 * Point the home page's main link at the quiz that was last worked on.
 * @param {ParentNode} page
 * @param {EventLog} log
 */
export async function mountHome(page, log) {
  const resume = page.querySelector("[data-resume]");
  const links = [...page.querySelectorAll("[data-quiz]")];
  await log.refresh();
  const quiz = lastStudiedQuiz(log.events);
  const link = links.find((candidate) => candidate.getAttribute("data-quiz") === quiz);
  if (!resume || !link) return;
  resume.setAttribute("href", link.getAttribute("href") ?? "");
  resume.querySelector(".label")?.replaceChildren(strings.continueStudying);
  resume.querySelector("strong")?.replaceChildren(link.getAttribute("data-title") ?? "");
}
