// The server writes a day as 2030-09-24; this words it in the page's language.

import { findAll } from "../lib/dom.js";

const language = document.documentElement.lang;
const short = new Intl.DateTimeFormat(language, { day: "numeric", month: "short" });
const long = new Intl.DateTimeFormat(language, { weekday: "short", day: "numeric", month: "short" });

for (const time of findAll("time[datetime]")) {
  const noon = new Date(`${time.getAttribute("datetime")}T12:00`);
  if (!Number.isNaN(noon.getTime())) time.textContent = ("short" in time.dataset ? short : long).format(noon);
}
