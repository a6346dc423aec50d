import { useEffect } from "preact/hooks";
import type { Replay, ReplayInfo } from "../../api/protocol";
import { heldSeats } from "../../api/seats";
import { capitalized, useWords, Words } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button, LinkButton } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { LanguagePicker } from "../../ui/LanguagePicker";
import { PageHeader } from "../../ui/page";
import { useSky } from "../../ui/Sky";
import { verdictOf } from "../game/Ending";
import { phaseIcon, phaseName } from "../log/entries";
import { followRematch } from "../room/rematch";
import { Board } from "../table/Board";
import { Reasons } from "../why/Reasons";
import { ActionDiagram } from "./ActionDiagram";
import { PhaseStrip, PlaybackControls } from "./PlaybackControls";
import { usePosition, useStepNumber, type Viewer } from "./position";
import { ReplayFooter } from "./ReplayFooter";
import { StepEvents } from "./StepEvents";
import { holdersOf, snapshotAt, summaryAt, viewAt } from "./snapshot";
import { StepVotes, VoteChart } from "./VoteChart";

interface Props {
  id: string;
  info: ReplayInfo;
  replay: Replay;
}

/** One viewer's replay, at one step. */
export function ReplayViewer({ id, info, replay }: Props) {
  const wanted = useStepNumber();
  const { steps } = replay;
  const index = Math.max(
    0,
    steps.findLastIndex(({ number }) => number <= wanted.value),
  );
  const step = steps[index] as Replay["steps"][number];
  const words = useWords().calling(step.names);
  const snapshot = snapshotAt(replay, index);
  const view = viewAt(info, replay, index, snapshot);
  const title = info.title || words.term("ruleset", info.scenario.ruleset);
  const caption = step.title ? capitalized(words.say(step.title)) : verdictOf(view, words);
  const summary = summaryAt(replay, index);
  const living = view.seats.filter(({ alive }) => alive).length;
  const go = (to: number) => {
    wanted.value = steps[to]?.number ?? wanted.value;
  };
  useSky(step.title ? step.phase[0] : "dusk");
  useEffect(() => {
    document.title = t("replay-title", { game: title });
    return () => {
      document.title = t("app-name");
    };
  }, [title]);

  return (
    <div class="page replay">
      <PageHeader>
        <LanguagePicker />
      </PageHeader>
      <main class="stack">
        <div class="replay-heading">
          <h1>
            <span class="eyebrow">{t(info.imported ? "replay-imported" : "replay")}</span>{" "}
            <bdi>{title}</bdi>
          </h1>
          <ViewerPicker names={info.names.map((name, seat) => holdersOf(steps, seat, name))} />
        </div>
        {info.room && <RoomLinks room={info.room} sequel={info.sequel} />}
        <PhaseStrip steps={steps} index={index} go={go} />
        <div class="replay-moment" role="status">
          <h2>{step.title ? phaseName(step.phase, words) : t("game-over")}</h2>
          <p>{caption}</p>
        </div>
        <Words.Provider value={words}>
          <div class="replay-columns replay-stage">
            <Board view={view}>
              <span class="replay-emblem">
                <Icon name={step.title ? phaseIcon(step.phase) : "trophy"} />
              </span>
              <span class="soft">{t("living", { living, seats: view.seats.length })}</span>
            </Board>
            <div class="stack replay-findings">
              {step.ballots && (
                <StepVotes ballots={step.ballots} totals={step.weights?.totals} voters={living} />
              )}
              {!!summary?.explanations.length && (
                <Reasons summary={summary} spoils={replay.viewer !== "all"} />
              )}
              {!!summary?.arrows.length && (
                <ActionDiagram
                  summary={summary}
                  seats={view.seats}
                  whole={replay.viewer === "all"}
                />
              )}
            </div>
            <div class="stack">
              <StepEvents step={step} snapshot={snapshot} viewer={replay.viewer} />
            </div>
          </div>
        </Words.Provider>
        <VoteChart
          weighed={replay.viewer === "all"}
          steps={steps}
          seats={view.seats}
          index={index}
          go={go}
        />
        <ReplayFooter id={id} info={info} phase={step.phase} />
        <PlaybackControls steps={steps} index={index} go={go} />
      </main>
    </div>
  );
}

function RoomLinks({ room, sequel }: { room: string; sequel?: string | null }) {
  const token = heldSeats.value[room]?.token;
  return (
    <div class="row">
      <LinkButton icon="door-open" look="small" href={`/g/${room}`}>
        {t("replay-room")}
      </LinkButton>
      {sequel && (
        <Button icon="repeat" look="small" onClick={() => followRematch({ token }, sequel)}>
          {t("replay-sequel")}
        </Button>
      )}
    </div>
  );
}

function ViewerPicker({ names }: { names: string[] }) {
  const { viewer, lookAs } = usePosition(names.length);
  const choices: [Viewer, string][] = [
    ["all", t("replay-viewer-all")],
    ["public", t("replay-viewer-public")],
    ...names.map((name, seat): [Viewer, string] => [
      seat,
      t("replay-viewer-seat", { number: seat + 1, name }),
    ]),
  ];
  return (
    <Select label={t("replay-viewer")} inline value={viewer} choices={choices} onChange={lookAs} />
  );
}
