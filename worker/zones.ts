import { HOUR, nextUtcMidnight, utcDate } from "../engine/calendar.js";
import { quote } from "../engine/errors.js";
import { BoundedCache } from "./bounded-cache.js";
import { ProblemError } from "./http/problems.js";

/** The date somewhere, and the moment at which it ends there. */
export interface LocalDay {
  date: string;
  endsAt: number;
}

/** Every zone's clock is a whole number of quarter hours away from UTC. */
const TICK = HOUR / 4;

const MINUTE = HOUR / 60;

/** Further east, today would not have opened yet. */
const EARLIEST_OFFSET = 14 * HOUR;

/** Longer than any day, even one on which the clocks go back. */
const LONGEST_DAY = 32 * HOUR;

// Asking Intl is slow next to the rest of a warm request. There are about 600 zones.
const days = new BoundedCache<LocalDay & { seenAt: number }>(1000);

/**
 * Today in an IANA zone, or at an offset from UTC.
 * @throws {ProblemError} if there is no such zone.
 * @example todayIn("Pacific/Auckland", Date.parse("2026-12-25T12:00Z")).date // "2026-12-26"
 */
export function todayIn(zone: string, now: number): LocalDay {
  const known = days.get(zone);
  if (known && known.seenAt <= now && now < known.endsAt) return known;
  const offset = offsetOf(zone);
  const day =
    offset === null
      ? searchDay(zone, now)
      : { date: utcDate(now + offset), endsAt: nextUtcMidnight(now + offset) - offset };
  return days.set(zone, { ...day, seenAt: now });
}

/** A browser whose system has no named zone reports an offset, such as +00:00 or GMT-03:30, or Etc/Unknown, or nothing. */
function offsetOf(zone: string): number | null {
  if (/^(UTC|Etc\/Unknown|Factory|undefined)$/i.test(zone)) return 0;
  const [, sign, hours, minutes = "0"] =
    /^(?:GMT|UTC)?([+-])([01]\d|2[0-3])(?::?([0-5]\d))?$/i.exec(zone) ?? [];
  if (!sign) return null;
  return Math.min(Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE, EARLIEST_OFFSET);
}

/** Searches for the day's end instead of computing it, since a change of clocks may even skip midnight. */
function searchDay(zone: string, now: number): LocalDay {
  const dateAt = calendarOf(zone);
  if (!dateAt) {
    throw new ProblemError(
      "unknown-zone",
      `"tz" must be an IANA time zone, such as Europe/Berlin, or an offset, such as +01:00, not ${quote(zone)}.`,
    );
  }
  const date = dateAt(now);
  let inside = now - (now % TICK);
  for (let step = LONGEST_DAY / 2; step >= TICK; step /= 2) {
    if (dateAt(inside + step) === date) inside += step;
  }
  return { date, endsAt: inside + TICK };
}

function calendarOf(timeZone: string): ((moment: number) => string) | null {
  try {
    const format = new Intl.DateTimeFormat("en-US", {
      timeZone,
      year: "numeric",
      month: "2-digit",
      day: "2-digit",
    });
    return (moment) => {
      const [month, day, year] = format.format(moment).split("/");
      return `${year}-${month}-${day}`;
    };
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}
