import type { PollView } from "../api/protocol";
import { useWords } from "../words/game";
import { number, t } from "../words/interface";
import { ballotsOf } from "./Board";
import "./votes.css";

/** Who has named whom in one poll, the leader first. */
export function VoteCount({ poll, voters }: { poll: PollView; voters: number }) {
  const words = useWords();
  const ballots = ballotsOf(poll);
  const rows = [...new Set(ballots.map(({ to }) => to))]
    .map((seat) => ({
      label: words.name(seat),
      by: ballots.filter(({ to }) => to === seat).map(({ from }) => from),
    }))
    .sort((one, other) => other.by.length - one.by.length);
  const abstaining = Object.keys(poll.votes).filter((seat) => poll.votes[seat]?.length === 0);
  if (abstaining.length) rows.push({ label: t("prompt-no-one"), by: abstaining.map(Number) });
  return (
    <section class="votes stack">
      <div class="row">
        <h2 class="eyebrow grow">{t("vote-count", { poll: words.term("ability", poll.name) })}</h2>
        {poll.secret && <span class="chip">{t("vote-secret")}</span>}
        {poll.needed !== null && (
          <span class="chip">{t("vote-needed", { count: poll.needed })}</span>
        )}
      </div>
      {rows.length === 0 && !poll.secret && <p class="soft">{t("vote-none")}</p>}
      <ol>
        {rows.map(({ label, by }) => (
          <li key={label} style={{ "--share": Math.min(1, by.length / (poll.needed ?? voters)) }}>
            <b>{number(by.length)}</b>
            <bdi>{label}</bdi>
            <span class="soft">{words.seats(by)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
