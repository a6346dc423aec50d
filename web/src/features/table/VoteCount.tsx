import type { VoteCount as Count, PollView } from "../../api/protocol";
import { useWords, Words } from "../../api/texts";
import { number, t } from "../../i18n/interface";
import { phaseName } from "../log/entries";
import { useRoom } from "../room/context";
import { ballotsOf } from "./Board";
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
  const ballots = ballotsOf(poll);
  const rows = [...new Set([...ballots.map(({ to }) => to), ...Object.keys(totals).map(Number)])]
    .map((seat) => {
      const by = ballots.filter(({ to }) => to === seat).map(({ from }) => from);
      return { label: words.name(seat), by, total: totals[seat] ?? by.length };
    })
    .sort((one, other) => other.total - one.total);
  const by = Object.keys(poll.votes).filter((seat) => poll.votes[seat]?.length === 0);
  if (by.length) rows.push({ label: t("prompt-no-one"), by: by.map(Number), total: by.length });
  return (
    <section class="votes stack">
      <div class="row">
        <h2 class="eyebrow grow">
          {closed ?? t("vote-count", { poll: words.term("ability", poll.name) })}
        </h2>
        {poll.secret && <span class="chip">{t("vote-secret")}</span>}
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
            <span class="soft">{words.seats(by)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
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

/** A card for each of these polls. Once the day's vote has closed, its final count takes its place. */
export function Counts({ polls, voters }: { polls: PollView[]; voters: number }) {
  const [final] = useRoom().final_counts ?? [];
  const open = polls.filter(({ name }) => !final?.polls.some((closed) => closed.name === name));
  return (
    <>
      {open.map((poll) => (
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
