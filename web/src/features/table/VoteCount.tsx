import type { VoteCount as Count, Entry, PollView } from "../../api/protocol";
import { type Speaker, useWords, Words } from "../../api/texts";
import { isolate, list, number, t } from "../../i18n/interface";
import { PHASE_BEGAN, phaseName } from "../log/entries";
import { useRoom } from "../room/context";
import { ballotsOf, lookOf, worth } from "./Board";
import "./votes.css";

interface Props {
  poll: PollView;
  voters: number;
  /** What the votes came to by seat, where that is known. Otherwise ballots are counted. */
  totals?: Record<string, number>;
  /** The heading of a vote that has closed. */
  closed?: string;
}

/** Who has named whom in one poll, the leader first. */
export function VoteCount({ poll, voters, totals = {}, closed }: Props) {
  const words = useWords();
  const rows = rowsOf(poll, totals, words);
  function voter(seat: number) {
    const [name, weight] = [isolate(words.name(seat)), poll.weights?.[seat]];
    return weight === undefined ? name : `${name} ×${number(weight)}`;
  }
  return (
    <section class={`votes stack ${lookOf(poll)}`}>
      <div class="row">
        <h2 class="eyebrow grow">
          {closed ?? t("vote-count", { poll: words.term("ability", poll.name) })}
        </h2>
        {poll.secret && <span class="chip">{t(poll.sealed ? "vote-sealed" : "vote-secret")}</span>}
        {poll.needed !== null && (
          <span class="chip">{t("vote-needed", { count: poll.needed })}</span>
        )}
      </div>
      {rows.length === 0 && !poll.secret && (
        <p class="soft">{t(closed ? "vote-nobody" : "vote-none")}</p>
      )}
      <ol>
        {rows.map(({ label, by, total }) => (
          <li key={label} style={{ "--share": Math.min(1, total / (poll.needed ?? voters)) }}>
            <b>{number(total)}</b>
            <bdi>{label}</bdi>
            <span class="soft">{list(by.map(voter))}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function rowsOf(poll: PollView, totals: Record<string, number>, words: Speaker) {
  const row = (label: string, by: number[], total = worth(poll, by)) => ({ label, by, total });
  const voters = Object.keys(poll.votes).map(Number);
  const blank = voters.filter((seat) => poll.votes[seat]?.length === 0);
  if (poll.yes_or_no) {
    const ayes = voters.filter((seat) => !blank.includes(seat));
    const rows = [row(words.term("word", "yes"), ayes), row(words.term("word", "no"), blank)];
    return voters.length ? rows : [];
  }
  const ballots = ballotsOf(poll);
  const rows = [...new Set([...ballots.map(({ to }) => to), ...Object.keys(totals).map(Number)])]
    .map((seat) => {
      const by = ballots.filter(({ to }) => to === seat).map(({ from }) => from);
      return row(words.name(seat), by, totals[seat]);
    })
    .sort((one, other) => other.total - one.total);
  return blank.length ? [...rows, row(t("prompt-no-one"), blank)] : rows;
}

/** A count that the server has kept, under the names of its time. */
export function KeptCount({ count }: { count: Count }) {
  const words = useWords().calling(count.names);
  const { phase, final, polls, living, totals } = count;
  const closed = final && phase ? t("vote-final", { phase: phaseName(phase, words) }) : undefined;
  return (
    <Words.Provider value={words}>
      {polls.map((poll) => (
        <VoteCount key={poll.name} {...{ poll, totals, closed }} voters={living.length} />
      ))}
    </Words.Provider>
  );
}

/** A death strikes ballots from every poll, which leaves a finished election with a false count. */
function diedSinceElection(log: readonly Entry[]): boolean {
  const last = (tag: string) => log.findLastIndex(({ fact }) => fact === tag);
  return last(PHASE_BEGAN) < last("elected") && last("elected") < last("died");
}

/** A card for each of these polls. Once the day's vote has closed, its final count takes its place. */
export function Counts({ polls, voters }: { polls: PollView[]; voters: number }) {
  const { final_counts, log, view } = useRoom();
  const [final] = final_counts ?? [];
  const stale = ({ name, intent }: PollView) =>
    intent === "help" && name !== view?.step?.poll && diedSinceElection(log);
  // The count of a run-off also takes the place of the round that tied.
  const closed = final?.polls.flatMap(({ name }) => (name === "runoff" ? [name, "vote"] : name));
  const open = polls.filter((poll) => !stale(poll) && !closed?.includes(poll.name));
  return (
    <>
      {open.toReversed().map((poll) => (
        <div key={poll.name} class="card">
          <VoteCount poll={poll} voters={voters} />
        </div>
      ))}
      {final && (
        <div class="card">
          <KeptCount count={final} />
        </div>
      )}
    </>
  );
}
