// The reasons for a report, in words.

import "../messages/people.ftl.js";
import { t } from "../words.js";

/** @type {Record<import("../protocol.js").Complaint["reason"], string>} */
export const REASONS = {
  chat: t("people-reason-chat"),
  name: t("people-reason-name"),
  cheating: t("people-reason-cheating"),
  other: t("people-reason-other"),
};
