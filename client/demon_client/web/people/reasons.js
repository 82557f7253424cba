// The reasons for a report, in words.

/** @type {Record<import("../protocol.js").Complaint["reason"], string>} */
export const REASONS = {
  chat: "Rude chat",
  name: "A rude name",
  cheating: "Cheating",
  other: "Something else",
};
