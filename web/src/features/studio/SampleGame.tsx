import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../api/http";
import { useAttempt } from "../../api/problems";
import type { Phase, Story } from "../../api/protocol";
import { type Speaker, useWords, Words } from "../../api/texts";
import { number, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Stepper, Switch } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Notice, Problem } from "../../ui/Notice";
import { EntryLine, isRoutine, phaseIcon, phaseName } from "../log/entries";
import { ReasonList } from "../why/Reasons";
import "./story.css";

/** These would bury what happened. */
const DETAIL = ["role-received", "cast-announced", "voted", "withdrew", "passed", "declared"];

interface Props {
  text: string;
  players: number;
  fewest: number;
  most: number;
  onPick: (players: number) => void;
}

interface Played {
  text: string;
  number: number;
  story: Story;
  /** Those of the draft that it was played by, which may have changed since. */
  words: Speaker;
}

/** One game of the draft among bots, to be read. */
export function SampleGame({ text, players, fewest, most, onPick }: Props) {
  const words = useWords();
  const { attempt, busy, problem } = useAttempt();
  const [played, setPlayed] = useState<Played>();
  const [asked, setAsked] = useState(0);
  const [everything, setEverything] = useState(false);
  async function play() {
    // A game that is refused is not asked for again.
    setAsked(asked + 1);
    const story = await post<Story>("/studio/game", { text, players, number: asked });
    setPlayed({ text, number: asked + 1, story, words });
  }
  const title =
    played && t("story-title", { number: played.number, players: played.story.roles.length });
  return (
    <section class="card stack">
      <h2>{t("story")}</h2>
      <p class="soft">{t("story-about")}</p>
      {fewest < most && (
        <div class="row tight">
          <b class="grow">{t("story-seats")}</b>
          <Stepper
            label={t("story-seats")}
            value={players}
            min={fewest}
            max={most}
            onChange={onPick}
          />
        </div>
      )}
      <Button icon="dices" onClick={() => attempt(play)}>
        {t(played ? "story-another" : "story-play")}
      </Button>
      <Problem words={problem} />
      <p role="status">{busy ? t("balance-playing") : <b>{title}</b>}</p>
      {played && (
        <>
          {played.text !== text && <Notice>{t("story-stale")}</Notice>}
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <section key={played.number} class="story" tabIndex={0} aria-label={title}>
            <Telling {...played} everything={everything} />
          </section>
          <Switch label={t("story-everything")} value={everything} onChange={setEverything} />
        </>
      )}
    </section>
  );
}

function Telling({ story, words, everything }: Played & { everything: boolean }) {
  const { roles, steps, phases } = story;
  const names = roles.map((role, seat) => {
    const name = words.term("role", role);
    const alike = (among: string[]) => among.filter((other) => other === role).length;
    const plain = words.callsByNumber || alike(roles) === 1;
    return plain ? name : `${name} ${number(alike(roles.slice(0, seat + 1)))}`;
  });
  const entries = (phase: Phase) =>
    steps
      .flatMap((step) => (`${step.phase}` === `${phase}` ? step.lines : []))
      .filter(({ fact }) => everything || !DETAIL.includes(fact))
      .map(({ fact, text, audience }) => {
        const entry = { number: 0, at: 0, fact, phase, text, private: audience !== null };
        return { ...entry, told: isRoutine(entry) ? null : audience };
      });
  return (
    <Words.Provider value={words.calling(names)}>
      {phases.map(({ phase, explanations }) => (
        <Fragment key={`${phase}`}>
          <h3 class="entry-phase">
            <Icon name={phaseIcon(phase)} />
            {phaseName(phase, words)}
          </h3>
          <ul>
            {entries(phase).map((entry, at) => (
              <EntryLine key={at} entry={entry} />
            ))}
          </ul>
          {explanations.length > 0 && (
            <div class="story-reasons">
              <h4 class="eyebrow">{t("replay-why", { phase: phaseName(phase, words) })}</h4>
              <ReasonList explanations={explanations} />
            </div>
          )}
        </Fragment>
      ))}
    </Words.Provider>
  );
}
