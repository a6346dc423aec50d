import type { ComponentChildren } from "preact";
import type { MemberInfo, PollView, SeatView, View } from "../../api/protocol";
import { capitalized, type Speaker, useWords } from "../../api/texts";
import { isolate, number, t } from "../../i18n/interface";
import type { Answers } from "../prompts/answers";
import { type Lookup, useReference } from "../reference/context";
import { shortlistIcon } from "./Lineup";
import type { SeatModel } from "./Seat";
import { Table } from "./Table";

interface Props {
  view: View;
  /** With them, seats can be tapped. */
  answers?: Answers;
  /** Signs that the view knows nothing of, such as who is a bot. */
  signsOf?: (seat: number) => SeatModel["signs"];
  compact?: boolean;
  children?: ComponentChildren;
}

/** A view of the game, drawn as its table. */
export function Board({ view, answers, signsOf, compact, children }: Props) {
  const words = useWords();
  const reference = useReference();
  const active = answers?.active;
  const polls = view.result ? [] : view.polls;
  const latest = polls.find(({ name }) => name === active?.ability) ?? polls.at(-1);
  const poll = latest && !isSettled(latest, view) ? latest : undefined;
  const ballots = poll?.yes_or_no ? [] : ballotsOf(poll);
  const shortlist = view.step?.shortlist;
  const listed = (seat: number) =>
    shortlist?.seats.includes(seat)
      ? [{ icon: shortlistIcon(shortlist.kind), label: t(`seat-${shortlist.kind}`) }]
      : [];
  const offered = active?.fields.flatMap(({ choices }) => choices) ?? [];
  const chosen = active ? answers.draftOf(active).flat() : [];

  const seats = view.seats.map((seat): SeatModel => {
    const mine = seat.id === view.seat;
    const targets = poll?.votes[seat.id];
    const won = view.result?.winners.includes(seat.id);
    return {
      id: seat.id,
      name: words.bareName(seat.id),
      numbered: words.callsByNumber,
      weight: view.result ? 1 : seat.weight,
      mine,
      out: !seat.alive,
      speaking: view.step?.speaker === seat.id,
      listed: shortlist?.seats.includes(seat.id),
      ...known(seat, words, reference),
      signs: won
        ? [{ icon: "trophy", label: t("seat-won") }]
        : [...listed(seat.id), ...(signsOf?.(seat.id) ?? [])],
      badges: view.result ? [] : seat.badges.map((badge) => words.say(badge)),
      votes:
        poll &&
        worth(
          poll,
          ballots.filter(({ to }) => to === seat.id).map(({ from }) => from),
        ),
      ballot: targets && ballot(poll, targets, words),
      offered: offered.includes(seat.id),
      chosen: chosen.includes(seat.id),
    };
  });
  return (
    <Table
      seats={seats}
      arrows={ballots}
      look={lookOf(poll)}
      onTap={answers?.tapSeat}
      compact={compact}
    >
      {children}
    </Table>
  );
}

/** An election would lie on the table all day, and a verdict has lost its deciding ballots. */
function isSettled({ intent }: PollView, { step, seats }: View): boolean {
  if (step?.poll !== null || step.shortlist?.kind === "tied") return false;
  return intent === "help" || seats.some(({ id, alive }) => id === step.speaker && !alive);
}

export function ballotsOf(poll?: PollView) {
  return Object.entries(poll?.votes ?? {}).flatMap(([voter, targets]) =>
    targets.map((to) => ({ from: Number(voter), to })),
  );
}

/** What these voters' ballots come to. */
export const worth = ({ weights = {} }: PollView, voters: number[]) =>
  voters.reduce((sum, voter) => sum + (weights[voter] ?? 1), 0);

export const lookOf = (poll?: PollView) =>
  poll?.yes_or_no ? "yes-or-no" : (poll?.intent ?? "harm") === "harm" ? "" : "friendly";

export function memberSigns(member: MemberInfo | undefined, online: number[]): SeatModel["signs"] {
  if (!member) return [];
  if (member.model) return [{ icon: "sparkles", label: t("seat-model", { model: member.model }) }];
  if (member.bot) return [{ icon: "bot", label: t("seat-bot") }];
  if (member.vacant) return [{ icon: "door-open", label: t("seat-vacant") }];
  if (member.muted) return [{ icon: "mic-off", label: t("seat-muted") }];
  return online.includes(member.id) ? [] : [{ icon: "wifi-off", label: t("seat-offline") }];
}

function known({ identity, groups }: SeatView, words: Speaker, reference: Lookup) {
  const card = reference.role(identity.role);
  const { side } = identity;
  const labels = [
    identity.role && words.term("role", identity.role),
    ...(identity.secondary ?? []).map((role) => words.term("role", role)),
    identity.assignment && words.term("assignment", identity.assignment),
  ].filter(Boolean);
  const vague = side
    ? [words.term("side", side)]
    : groups.map((group) => words.term("group", group));
  return {
    icon: card?.icon ?? reference.side(side)?.icon,
    hue: side ? reference.hue(side) : undefined,
    caption: capitalized((labels.length ? labels : vague).join(" · ")),
  };
}

function ballot(poll: PollView, targets: number[], words: Speaker): SeatModel["ballot"] {
  const [only, ...more] = targets;
  if (poll.yes_or_no) {
    const answer = words.term("word", targets.length ? "yes" : "no");
    return { icon: targets.length ? "thumbs-up" : "thumbs-down", short: answer, spoken: answer };
  }
  const icon = poll.intent === "help" && targets.length ? "star" : "arrow-right";
  if (only === undefined) return { icon, short: t("ballot-no-one"), spoken: t("ballot-abstains") };
  return {
    icon,
    short:
      more.length || words.callsByNumber
        ? targets.map((seat) => number(seat + 1)).join(" ")
        : isolate(words.name(only)),
    spoken: t("ballot-names", { names: words.seats(targets) }),
  };
}
