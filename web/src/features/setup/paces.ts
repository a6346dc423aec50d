import type { Ends, Lasts, Settings } from "../../api/protocol";
import { DAY, HOUR, MINUTE } from "../../i18n/time";

export const USUAL_TABLE = 10;

/** The nearest table that a setup takes. */
export function seatsIn(setup: { min_players: number; max_players: number }, wanted = USUAL_TABLE) {
  return Math.min(Math.max(wanted, setup.min_players), setup.max_players);
}

const [FRIDAY, SUNDAY] = [4, 6];

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

export const lasts = (seconds: number): Lasts => ({ type: "lasts", seconds, minimum: 0 });

export function ends(time: string, weekdays: number[], minimum: number): Ends {
  return { type: "ends", time, weekdays, minimum };
}

function paced(forum: boolean, day: Lasts | Ends | null, night: Lasts | Ends | null, other = 0) {
  const pace = { day, night, other_steps: other ? lasts(other) : null, zone: ownZone() };
  return { forum, pace } satisfies Partial<Settings>;
}

/** Places to start from. The host can change every part of them. */
export const PACES = {
  live: () => paced(false, null, null),
  evening: () => paced(false, lasts(20 * MINUTE), lasts(5 * MINUTE)),
  daily: () => paced(true, ends("21:00", [], 6 * HOUR), ends("09:00", [], 6 * HOUR), HOUR),
  weekly: () =>
    paced(true, ends("21:00", [FRIDAY], 2 * DAY), ends("21:00", [SUNDAY], DAY), 12 * HOUR),
};

export type PaceName = keyof typeof PACES;
