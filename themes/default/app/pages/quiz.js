import { EventLog } from "../storage/log.js";
import { siteId } from "../ui/dom.js";
import { mountQuiz } from "../ui/quiz.js";

mountQuiz(document, new EventLog(siteId()));
