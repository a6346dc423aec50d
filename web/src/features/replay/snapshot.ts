import type { Phase, Replay, ReplayInfo, SeatView, Sight, View } from "../../api/protocol";
import { isolate, list, t } from "../../i18n/interface";

export const samePhase = (one: Phase, other: Phase) => one.join() === other.join();

/** A seat's last name, with any that it had earlier in these steps. */
export function holdersOf(steps: Replay["steps"], seat: number, name: string): string {
  const former = [...new Set(steps.flatMap(({ names }) => names?.[seat] ?? []))].filter(
    (each) => each !== name,
  );
  return former.length ? t("holders", { name, former: list(former.map(isolate)) }) : name;
}

/** What lay before the viewer at one step: every change up to it, one over another. */
export function snapshotAt({ steps }: Replay, index: number) {
  const seats = new Map<number, SeatView>();
  const rest: Sight = {};
  for (const { seat, ...changed } of steps.slice(0, index + 1).flatMap(({ sights }) => sights)) {
    if (seat) seats.set(seat.id, seat);
    Object.assign(rest, changed);
  }
  return {
    seats: (rest.circle ?? []).flatMap((id) => seats.get(id) ?? []),
    prompts: rest.prompts ?? [],
    notices: rest.notices ?? [],
    uses: rest.uses ?? {},
  };
}

export type Snapshot = ReturnType<typeof snapshotAt>;

/** A night is settled all at once. A day unfolds, so its summary waits for its last step. */
export function summaryAt({ steps, phases }: Replay, index: number) {
  const [step, next] = [steps[index], steps[index + 1]];
  const goesOn = step?.phase[0] === "day" && next?.title && samePhase(next.phase, step.phase);
  return phases.find(({ phase }) => step && !goesOn && samePhase(phase, step.phase));
}

/** The step as a view of a game, so that the table is drawn as it was in play. */
export function viewAt(info: ReplayInfo, replay: Replay, index: number, snapshot: Snapshot): View {
  const { phase, title, speaker, ballots, number } = replay.steps[index] as Replay["steps"][number];
  return {
    ...snapshot,
    seat: typeof replay.viewer === "number" ? replay.viewer : null,
    phase,
    step: title && { number, name: "", title, seconds: 0, speaker },
    prompts: [],
    polls: ballots
      ? [{ name: "vote", group: null, secret: false, votes: ballots, needed: null }]
      : [],
    channels: [],
    cast: [],
    cast_is_secret: false,
    seed_hash: info.check.published,
    seed: info.check.seed,
    result: title ? null : { sides: info.sides, winners: info.winners },
  };
}
