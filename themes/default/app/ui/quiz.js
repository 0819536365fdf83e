/** @import { Session } from "../core/session.js" */
/** @import { Question, Quiz } from "../core/types.js" */
/** @import { EventLog } from "../storage/log.js" */
import {
  latestFullSession,
  latestSession,
  nextOpenQuestion,
  sessionById,
} from "../core/session.js";
import { randomId } from "../storage/log.js";
import { element } from "./dom.js";
import { questionScreen } from "./question-screen.js";
import { resultsScreen } from "./results-screen.js";
import { strings } from "./strings.js";

/**
 * Run the quiz that `page` holds.
 * @param {ParentNode} page
 * @param {EventLog} log
 */
export async function mountQuiz(page, log) {
  const root = page.querySelector("[data-quiz-root]");
  const data = page.querySelector("[data-quiz-data]")?.textContent;
  if (!root || !data) return;
  await log.refresh();
  await new QuizRunner(root, JSON.parse(data), log).resume();
}

/** Moves between a quiz's screens, and records what the learner does. */
class QuizRunner {
  #warning = element("div", { role: "alert" });
  #stage = element("div", {});
  #sessionId = "";
  #quiz;
  #log;

  /**
   * @param {Element} root
   * @param {Quiz} quiz
   * @param {EventLog} log
   */
  constructor(root, quiz, log) {
    this.#quiz = quiz;
    this.#log = log;
    root.replaceChildren(this.#warning, this.#stage);
  }

  async resume() {
    // The history entry remembers the attempt and the screen through a reload, for this tab alone.
    const session =
      sessionById(this.#quiz, this.#log.events, history.state?.session) ??
      latestSession(this.#quiz, this.#log.events) ??
      (await this.#begin());
    this.#sessionId = session.id;
    const place = history.state?.session === session.id ? history.state : undefined;
    const remembered = session.questions.find((question) => question.id === place?.question);
    const wasAtResults = place && !place.question;
    this.#draw(session, wasAtResults ? undefined : (remembered ?? nextOpenQuestion(session)));
  }

  /** @param {Question[]} [only] */
  async #begin(only) {
    const retried = only && { questions: only.map((question) => question.id) };
    this.#sessionId = randomId();
    await this.#log.append(this.#sessionId, { type: "start", quiz: this.#quiz.id, ...retried });
    return this.#session();
  }

  #session() {
    const session = sessionById(this.#quiz, this.#log.events, this.#sessionId);
    if (!session) throw new Error("The quiz has not been started.");
    return session;
  }

  /** @param {Question | undefined} question */
  #show(question) {
    this.#draw(this.#session(), question);
    this.#stage.querySelector("h2")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /**
   * @param {Session} session
   * @param {Question | undefined} question Undefined for the results.
   */
  #draw(session, question) {
    if (!this.#stage.isConnected) return; // The offline file has moved to another page.
    const actions = {
      show: this.#show.bind(this),
      /** @type {(only?: Question[]) => Promise<void>} */
      start: async (only) => this.#show((await this.#begin(only)).questions[0]),
      /** @type {(answered: Question, options: string[]) => Promise<Session>} */
      answer: async (answered, options) => {
        // If another tab has answered this already, its answer stands and is the one shown.
        await this.#log.refresh(session.id);
        await this.#log.append(session.id, { type: "answer", question: answered.id, options });
        this.#warnIfNotSaving();
        return this.#session();
      },
    };
    const { passMark } = this.#quiz;
    this.#stage.replaceChildren(
      question
        ? questionScreen(session, question, actions)
        : resultsScreen(
            session,
            latestFullSession(this.#quiz, this.#log.events),
            passMark,
            actions,
          ),
    );
    this.#warnIfNotSaving();
    remember({ session: session.id, question: question?.id });
  }

  #warnIfNotSaving() {
    if (this.#log.isSaving) this.#warning.replaceChildren();
    else if (!this.#warning.firstChild) {
      this.#warning.append(element("p", { class: "notice" }, strings.notSaving));
    }
  }
}

/** @param {{session: string, question: string | undefined}} place */
function remember(place) {
  try {
    history.replaceState(place, "");
  } catch {
    // Some browsers limit how often this may be called. A reload then resumes from the log.
  }
}
