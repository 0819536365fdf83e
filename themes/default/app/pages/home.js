import { EventLog } from "../storage/log.js";
import { siteId } from "../ui/dom.js";
import { mountHome } from "../ui/home.js";

const log = new EventLog(siteId());
// This also fires when Back restores the page as it was before the quiz.
addEventListener("pageshow", () => mountHome(document, log));
