import { useLayoutEffect, useState } from "preact/hooks";
import type { Motion, Opening, Prompt, View } from "../../api/protocol";
import { type Speaker, useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Collapsible } from "../../ui/Collapsible";
import { Icon } from "../../ui/Icon";
import type { Answers } from "../prompts/answers";
import { Prompts } from "../prompts/Prompts";
import { useKept } from "../room/context";
import { FaceDownNotice } from "../room/FaceDownNotice";
import { Board } from "../table/Board";
import { Lineup } from "../table/Lineup";
import { VoteCount } from "../table/VoteCount";
import { type Narration, useAnswersFor } from "./cue";
import { Bar, NextButton, Secrets, scrollToTop, short } from "./parts";

interface Props {
  view: View;
  narration: Narration;
}

/** Asking for the floor, or giving it up. The first is a tap on the seat, the second is `go-on`. */
const isGesture = ({ kind, fields }: Prompt) => kind === "floor" && fields.length === 0;

const isPressing = ({ kind, awaited, answered }: Prompt) =>
  kind === "floor" || (awaited && !answered);

/** What a speaker may do with their turn, such as nominating. A leaver gets no other chance. */
function ofTheSpeaker(moves: Opening[], { step, seats }: View): Opening | undefined {
  const leaving = seats.some(({ id, alive }) => id === step?.speaker && !alive);
  const own = moves.filter(({ seat }) => seat === step?.speaker);
  return narrowed(own, ({ kind }) => leaving || kind === "decision")[0];
}

/** Hands that have been tapped, and are yet to be counted. */
interface Raised {
  cue: number;
  choice: Motion["choice"];
  voters: number[];
}

/** A step that is played with open eyes: speeches, shows of hands and moves by day. */
export function DayStep({ view, narration }: Props) {
  const { number: cue, motions = [], secrets } = narration.cue;
  const kept = useKept<Raised | null>("hands", null);
  const raised = kept.value?.cue === cue ? kept.value : null;
  const motion = motions.find(({ choice }) => choice === raised?.choice);
  const raise = ({ choice }: Motion, voters: number[] | null) => {
    kept.value = voters && { cue, choice, voters };
  };
  return (
    <>
      <Secrets secrets={secrets} />
      {raised && motion ? (
        <Hands
          view={view}
          narration={narration}
          motion={motion}
          voters={raised.voters}
          onChange={(voters) => raise(motion, voters)}
        />
      ) : (
        <Talk view={view} narration={narration} onMotion={(put) => raise(put, put.raised)} />
      )}
    </>
  );
}

function Talk({ view, narration, onMotion }: Props & { onMotion: (motion: Motion) => void }) {
  const words = useWords();
  const { cue, tap } = narration;
  const { openings = [], motions = [] } = cue;
  const [chosen, setChosen] = useState<Opening | null>(null);
  const moves = narrowed(openings, (prompt) => !isGesture(prompt));
  const acting = chosen ?? narrowed(moves, isPressing)[0] ?? ofTheSpeaker(moves, view);
  const answers = useAnswersFor(narration, acting);
  useLayoutEffect(scrollToTop, [chosen]);
  const askers = narrowed(
    openings,
    (prompt) => isGesture(prompt) && !(prompt.awaited && prompt.final),
  );
  const raised = narrowed(askers, ({ chosen }) => chosen !== null).map(({ seat }) => seat);
  const movers = narrowed(moves, ({ kind }) => kind !== "floor").filter(
    (mover) =>
      chosen || mover.seat !== acting?.seat || mover.prompts.length > acting.prompts.length,
  );
  const candidates = motions.flatMap(({ choice }) => (typeof choice === "number" ? choice : []));

  function tapSeat(seat: number) {
    const gesture = askers.find((asker) => asker.seat === seat)?.prompts[0];
    const motion = motions.find(({ choice }) => choice === seat);
    const choices = raised.includes(seat) ? null : [];
    if (gesture) tap({ type: "choose", seat, ability: gesture.ability, choices });
    else if (motion) onMotion(motion);
  }
  const tappable = [...askers.map(({ seat }) => seat), ...candidates];
  const living = view.seats.filter(({ alive }) => alive).length;
  const request = askers[0]?.prompts[0];
  const turns = view.step?.next_speakers?.length ?? 0;
  const counted = view.polls.filter(({ name }) => name === view.step?.poll);
  return (
    <>
      {acting && <h2 class="eyebrow">{t("acting", { name: words.name(acting.seat) })}</h2>}
      <Prompts answers={answers} uses={acting?.uses} />
      <Board
        view={view}
        compact={short.value}
        answers={acting ? answers : picking(answers, tappable, raised, tapSeat)}
      >
        <span class="soft">
          {request && !acting
            ? t(request.final ? "tap-to-ask" : "tap-hands", {
                request: words.term("ability", request.ability),
              })
            : t("living", { living, seats: view.seats.length })}
        </span>
      </Board>
      <Lineup view={{ ...view, polls: [] }} />
      {turns > 1 && (
        <Button
          look="small"
          icon="skip-forward"
          onClick={() => tap({ type: "onward", all_turns: true })}
        >
          {t("all-spoken")}
        </Button>
      )}
      <div class="row">
        {motions
          .filter(({ choice }) => typeof choice !== "number")
          .map((motion) => (
            <Button key={motion.choice} icon="hand" look="grow" onClick={() => onMotion(motion)}>
              {t("hands-motion", { motion: nameOf(motion, words), count: motion.raised.length })}
            </Button>
          ))}
      </div>
      {counted.map((poll) => (
        <div key={poll.name} class="card">
          <VoteCount poll={poll} voters={living} />
        </div>
      ))}
      <FaceDownNotice words={t("card-hides")} />
      {movers.length > 0 && (
        <Collapsible title={t("day-moves")} icon="sparkles">
          <div class="row">
            {movers.map((mover) => (
              <Button
                key={mover.seat}
                pressed={mover.seat === chosen?.seat}
                onClick={() => setChosen(mover.seat === chosen?.seat ? null : mover)}
              >
                <bdi>{words.name(mover.seat)}</bdi>
              </Button>
            ))}
          </div>
        </Collapsible>
      )}
      <Collapsible title={t("send-off")} icon="door-open">
        <div class="row">
          {view.seats
            .filter(({ alive }) => alive)
            .map(({ id }) => (
              <Button key={id} look="danger" onClick={() => tap({ type: "send-off", seat: id })}>
                <bdi>{words.name(id)}</bdi>
              </Button>
            ))}
        </div>
      </Collapsible>
      <Bar>
        {chosen && <Button onClick={() => setChosen(null)}>{t("cancel")}</Button>}
        <NextButton
          answers={answers}
          label={t(motions.length ? "close-vote" : "go-on")}
          onClick={() => tap({ type: "onward" })}
        />
      </Bar>
    </>
  );
}

interface HandsProps extends Props {
  motion: Motion;
  voters: number[];
  /** `null` gives the count up. */
  onChange: (voters: number[] | null) => void;
}

function Hands({ view, narration, motion, voters, onChange }: HandsProps) {
  const words = useWords();
  const answers = useAnswersFor(narration);
  const toggle = (seat: number) =>
    onChange(voters.includes(seat) ? voters.filter((each) => each !== seat) : [...voters, seat]);
  const count = () => narration.tap({ type: "raise-hands", choice: motion.choice, voters });
  return (
    <>
      <section class="card secret hands" role="status">
        <h2>{t("hands-for", { motion: nameOf(motion, words) })}</h2>
        <p class="soft">{t("hands-tap")}</p>
      </section>
      <Board
        view={view}
        compact={short.value}
        answers={picking(answers, motion.may_vote, voters, toggle)}
      >
        <span class="emblem">
          <Icon name="hand" />
        </span>
        <Button look="small" onClick={() => onChange(motion.may_vote)}>
          {t("hands-all")}
        </Button>
      </Board>
      <Bar>
        <Button onClick={() => onChange(null)}>{t("cancel")}</Button>
        <Button look="primary large grow" onClick={count}>
          {t("hands-count", { count: voters.length })}
        </Button>
      </Bar>
    </>
  );
}

function nameOf({ choice }: Motion, words: Speaker): string {
  if (choice === null) return t("prompt-no-one");
  return typeof choice === "number" ? words.name(choice) : words.term("word", choice);
}

function narrowed(openings: Opening[], wanted: (prompt: Prompt) => boolean): Opening[] {
  return openings
    .map((opening) => ({ ...opening, prompts: opening.prompts.filter(wanted) }))
    .filter(({ prompts }) => prompts.length > 0);
}

/** Lets the table's seats be tapped for something that is not one player's prompt. */
function picking(
  answers: Answers,
  choices: number[],
  chosen: number[],
  tapSeat: (seat: number) => void,
): Answers {
  const active = { ability: "", fields: [{ choices }] } as Prompt;
  return { ...answers, active, draftOf: () => [chosen], tapSeat };
}
