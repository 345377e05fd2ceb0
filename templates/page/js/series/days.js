// Days by the player's own clock. A day is a whole number, counted from 1970.

const [MINUTE, DAY] = [60_000, 86_400_000];

/** In minutes behind UTC. */
export const zoneNow = () => new Date().getTimezoneOffset();

/** @type {(time: number, zone: number) => number} */
export const dayAt = (time, zone) => Math.floor((time - zone * MINUTE) / DAY);

export const today = () => dayAt(Date.now(), zoneNow());

/** @param {string} date such as 2027-01-04 */
export const dayOf = (date) => Date.parse(`${date}T00:00Z`) / DAY;

/** @param {number} day */
export const dateOf = (day) => new Date(day * DAY).toISOString().slice(0, 10);

/** From 0 for Monday. @param {number} day */
export const weekday = (day) => (new Date(day * DAY).getUTCDay() + 6) % 7;

/** @type {(options: Intl.DateTimeFormatOptions) => (day: number) => string} */
function wording(options) {
  const format = new Intl.DateTimeFormat("en-GB", { ...options, timeZone: "UTC" });
  return (day) => format.format(day * DAY).replace(",", "");
}

export const shortDay = wording({ weekday: "short", day: "numeric", month: "short" });
export const longDay = wording({ weekday: "long", day: "numeric", month: "long", year: "numeric" });
export const monthOf = wording({ month: "long", year: "numeric" });
export const weekdayName = wording({ weekday: "short" });
