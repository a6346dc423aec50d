import type { ReplayStep, SeatView } from "../../api/protocol";
import { type Speaker, useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { phaseName } from "../log/entries";
import { hueOf } from "../table/Seat";
import { VoteCount } from "../table/VoteCount";
import type { Position } from "./PlaybackControls";
import { samePhase } from "./snapshot";

type Ballots = NonNullable<ReplayStep["ballots"]>;

interface StepProps {
  ballots: Ballots;
  voters: number;
  totals?: Record<string, number>;
}

export function StepVotes({ ballots, voters, totals }: StepProps) {
  const poll = { name: "vote", group: null, secret: false, votes: ballots, needed: null };
  return (
    <div class="card">
      <VoteCount poll={poll} voters={voters} totals={totals} />
    </div>
  );
}

/** Each round of voting as it ended, with the step in which it did. */
function roundsOf(steps: ReplayStep[]) {
  return steps
    .flatMap(({ ballots, ...step }, at) => (ballots ? [{ ...step, ballots, at }] : []))
    .filter((_, place, voted) => !voted[place + 1]?.same_round);
}

interface Props extends Position {
  seats: SeatView[];
  /** The viewer is shown what the ballots were worth. */
  weighed: boolean;
}

/** Who voted for whom in every round so far: a row for each player, a column for each round. */
export function VoteChart({ steps, index, go, seats, weighed }: Props) {
  const words = useWords().calling(steps[index]?.names);
  const rounds = roundsOf(steps.slice(0, index + 1));
  if (!rounds.length) return null;
  const voters = seats.filter(({ id }) => rounds.some(({ ballots }) => ballots[id]));
  const heading = (place: number, { phase } = rounds[place] as (typeof rounds)[number]) => {
    const round = rounds.slice(0, place + 1).filter((each) => samePhase(each.phase, phase)).length;
    return t("replay-round", { phase: phaseName(phase, words), round });
  };
  return (
    <section class="card stack">
      <h2 class="eyebrow">{t("replay-votes")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="replay-scroll" tabIndex={0} aria-label={t("replay-votes")}>
        <table class="vote-chart">
          <thead>
            <tr>
              <th scope="col">{t("replay-voter")}</th>
              {rounds.map(({ at }, place) => (
                <th key={at} scope="col">
                  <button type="button" onClick={() => go(at)}>
                    {heading(place)}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {voters.map(({ id, identity: { role } }) => (
              <tr key={id}>
                <th scope="row">
                  <bdi>{words.name(id)}</bdi>
                  {role && <span class="soft">{words.term("role", role)}</span>}
                </th>
                {rounds.map(({ at, ballots, names, weights }) => (
                  <td key={at}>
                    {ballots[id] && names?.[id] && names[id] !== words.name(id) && (
                      <bdi class="soft">{names[id]} </bdi>
                    )}
                    <Ballot named={ballots[id]} words={words.calling(names)} />
                    {weights?.ballots?.[id] !== undefined && (
                      <b> {t("vote-weight", { weight: weights.ballots[id] })}</b>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          {rounds.some(({ weights }) => weights) && (
            <tfoot>
              <tr>
                <th scope="row">{t("vote-totals")}</th>
                {rounds.map(({ at, ballots, names, weights }) => (
                  <td key={at}>
                    {totalsOf(ballots, weights?.totals).map(([seat, total]) => (
                      <p key={seat}>
                        {t("vote-total", { name: words.calling(names).name(seat), total })}
                      </p>
                    ))}
                  </td>
                ))}
              </tr>
            </tfoot>
          )}
        </table>
      </section>
      {!weighed && <p class="soft">{t("vote-unweighed")}</p>}
    </section>
  );
}

/** Each seat that was voted for with its total, the leader first. */
function totalsOf(ballots: Ballots, totals: Record<string, number> = {}) {
  const named = Object.values(ballots).flat();
  return [...new Set(named)]
    .map((seat) => [seat, totals[seat] ?? named.filter((each) => each === seat).length] as const)
    .sort(([, one], [, other]) => other - one);
}

function Ballot({ named, words }: { named?: number[]; words: Speaker }) {
  if (!named) return <span class="unseen">{t("replay-no-ballot")}</span>;
  if (!named.length) return <span class="soft">{t("ballot-no-one")}</span>;
  return (
    <>
      {named.map((seat) => (
        <bdi key={seat} class="chip tinted" style={{ "--hue": hueOf(seat) }}>
          {words.name(seat)}
        </bdi>
      ))}
    </>
  );
}
