import { language, number } from "./interface";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const UNITS = { day: DAY, hour: HOUR, minute: MINUTE, second: 1 };

export type Unit = keyof typeof UNITS;

export function amount(count: number, unit: Unit, unitDisplay: "long" | "narrow" = "long"): string {
  return number(count, { style: "unit", unit, unitDisplay });
}

/** The largest unit that measures these seconds exactly. */
export function unitOf(seconds: number): Unit {
  const units = Object.keys(UNITS) as Unit[];
  return units.find((unit) => seconds > 0 && seconds % UNITS[unit] === 0) ?? "second";
}

export function length(seconds: number): string {
  const unit = unitOf(seconds);
  return amount(seconds / UNITS[unit], unit);
}

/** `0:17`, `3h 20m` or `6d 4h`. */
export function clockFace(seconds: number): string {
  const whole = (unit: number, within: number) => Math.floor((seconds % within) / unit);
  if (seconds < HOUR) {
    const rest = number(seconds % MINUTE, { minimumIntegerDigits: 2 });
    return `${number(whole(MINUTE, HOUR))}:${rest}`;
  }
  const hours = amount(whole(HOUR, DAY), "hour", "narrow");
  return seconds < DAY
    ? `${hours} ${amount(whole(MINUTE, HOUR), "minute", "narrow")}`
    : `${amount(whole(DAY, Infinity), "day", "narrow")} ${hours}`;
}

const formats = new Map<string, Intl.DateTimeFormat>();

// Making a format costs far more than using it, and a thread dates every post.
function format(at: number, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify([language.value, options]);
  const made = formats.get(key) ?? new Intl.DateTimeFormat(language.value, options);
  formats.set(key, made);
  return made.format(at);
}

/** A moment in the reader's own zone, which it names. */
export function moment(at: number): string {
  return format(at, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

export function stamp(at: number): string {
  return format(at, { dateStyle: "medium", timeStyle: "short" });
}

/** Monday is 0. */
export function weekday(day: number): string {
  return format(Date.UTC(2024, 0, 1 + day), { weekday: "short", timeZone: "UTC" });
}

/** As an `<input type="datetime-local">` spells it. */
export function localInput(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
