// The days of the daily deal, which are in UTC and written as YYYY-MM-DD.

import { locale } from "../words/language.js";

/** @param {string} game @param {string} [day] */
export const dailyPath = (game, day) =>
  `/daily${day ? `/${day}` : ""}${game === "canfield" ? "" : `?game=${game}`}`;

/** @param {string} game */
export const calendarPath = (game) => `/calendar${game === "canfield" ? "" : `?game=${game}`}`;

/** @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export const dayName = (day, parts = { day: "numeric", month: "long", year: "numeric" }) =>
  new Date(day).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });

/** @param {string} day */
export const shortDayName = (day) => dayName(day, { dateStyle: "medium" });
