// The addresses of challenges, and of racing a round's cards again.

/** @param {string} id */
export const isDay = (id) => id.includes("-");

/** @param {string} id A challenge's, or a daily race's date. */
export const challengePath = (id) => `/${isDay(id) ? "daily-race" : "challenge"}/${id}`;
