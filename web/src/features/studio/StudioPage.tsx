import { useEffect, useState } from "preact/hooks";
import { openRoom, password, passwordNeeded } from "../../api/creating";
import { post } from "../../api/http";
import { useAttempt } from "../../api/problems";
import type { Balance, SetupSummary } from "../../api/protocol";
import { ownName } from "../../api/seats";
import { builtInSetups } from "../../api/server";
import { useSpeaker } from "../../api/texts";
import { remembered } from "../../browser/storage";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Collapsible } from "../../ui/Collapsible";
import { randomId } from "../../ui/device";
import { Stepper } from "../../ui/fields";
import { Notice, Problem } from "../../ui/Notice";
import { PageHeader } from "../../ui/page";
import { HostSheet } from "../new-game/HostSheet";
import { CastsOfScenario } from "../reference/CastsOfScenario";
import { ScenarioProvider } from "../reference/context";
import { SetupPicker } from "../reference/SetupPicker";
import { BalanceChart } from "./BalanceChart";
import { CourseDiagram } from "./CourseDiagram";
import { DealTable } from "./DealTable";
import { draft, type Sound, startFrom, useReview } from "./draft";
import { Editor } from "./Editor";
import { PlayedHere } from "./PlayedHere";
import { useBalance } from "./polling";
import { Provenance, Rates } from "./Rates";
import { SampleGame } from "./SampleGame";
import { SavedDrafts } from "./SavedDrafts";
import "./studio.css";

/** The size of table that was picked in the figures, if one was. */
const picked = remembered<number | null>("studio-players", null);

/** By this name the server sets a draft's games aside for those of the next. */
const EDITOR = randomId();

function pick(players: number) {
  picked.value = players;
}

export default function StudioPage() {
  const text = draft.value?.text;
  const { review, problem, sound } = useReview(text);
  const scenario = sound?.scenario;
  const words = useSpeaker(scenario?.ruleset, scenario?.wording);
  if (!words) return null;
  return (
    <ScenarioProvider scenario={scenario} words={words}>
      <div class="page">
        <PageHeader />
        <main class="studio">
          <header>
            <h1>{t("studio")}</h1>
            <p class="soft">{t("studio-about")}</p>
          </header>
          <div class="stack">
            <StartingPoint ruleset={scenario?.ruleset} />
            <section class="card stack">
              <Editor review={review} problem={problem} />
              <Host text={text ?? ""} sizes={review?.scenario?.setup} />
            </section>
          </div>
          {sound && (
            <div class="stack">
              {(problem || review?.scenario === null) && <Notice>{t("studio-stale")}</Notice>}
              <Figures sound={sound} />
            </div>
          )}
        </main>
      </div>
    </ScenarioProvider>
  );
}

function StartingPoint({ ruleset }: { ruleset?: string }) {
  const { attempt, problem } = useAttempt();
  const first = builtInSetups()?.[0];
  const base = draft.value?.base ?? null;
  const choose = (id: string) => attempt(() => startFrom(id));
  useEffect(() => {
    if (first?.id && !draft.value) choose(first.id);
  }, [first]);
  return (
    <>
      <Collapsible title={t("studio-start-from")} icon="book-open">
        <SetupPicker
          ruleset={
            builtInSetups()?.find(({ id }) => id === base)?.ruleset ??
            ruleset ??
            first?.ruleset ??
            ""
          }
          chosen={base}
          onChoose={choose}
        />
      </Collapsible>
      <Problem words={problem} />
      <SavedDrafts />
    </>
  );
}

/** One tap opens the lobby, unless this device has yet to learn its owner's name or the password. */
function Host({ text, sizes }: { text: string; sizes?: SetupSummary | null }) {
  const [asking, setAsking] = useState(false);
  const { attempt, busy } = useAttempt();
  const setup = { type: "uploaded", text } as const;
  const seats =
    sizes && picked.value !== null
      ? Math.min(Math.max(picked.value, sizes.min_players), sizes.max_players)
      : null;
  async function open() {
    if (!ownName.value || (passwordNeeded() && !password.value)) return setAsking(true);
    // The sheet also shows why a lobby is refused, and lets it be mended.
    await openRoom({ name: ownName.value, setup, settings: { capacity: seats } }).catch(() =>
      setAsking(true),
    );
  }
  return (
    <>
      <Button
        icon="flame"
        look="primary large"
        disabled={!sizes || busy}
        onClick={() => attempt(open)}
      >
        {seats === null ? t("studio-host") : t("studio-host-for", { count: seats })}
      </Button>
      {asking && <HostSheet setup={setup} seats={seats} onClose={() => setAsking(false)} />}
    </>
  );
}

function Figures({ sound: { text, tables, course } }: { sound: Sound }) {
  const sizes = tables.map(({ mix }) => mix.players);
  const [fewest, most] = [Math.min(...sizes), Math.max(...sizes)];
  const watched = () => (sizes.length ? Math.min(Math.max(picked.value ?? 0, fewest), most) : 0);
  const ask = () =>
    post<Balance>(`/studio/balance?players=${watched()}&editor=${EDITOR}`, { text });
  // The review has waited for a pause in the typing already.
  const { balance, problem } = useBalance(ask, text, 0);
  const players = watched();
  if (sizes.length === 0) return null;
  const mix = tables[sizes.indexOf(players)]?.mix;
  return (
    <>
      {course && <CourseDiagram course={course} />}
      <SampleGame text={text} players={players} fewest={fewest} most={most} onPick={pick} />
      <section class="card stack">
        <h2>{t("balance")}</h2>
        {fewest < most && (
          <>
            <BalanceChart
              tables={balance?.tables ?? []}
              sizes={sizes}
              chosen={players}
              onChoose={pick}
            />
            <div class="row tight">
              <b class="grow">{t("players")}</b>
              <Stepper
                label={t("players")}
                value={players}
                min={fewest}
                max={most}
                onChange={pick}
              />
            </div>
          </>
        )}
        {mix && <PlayedHere mix={mix} />}
        <Rates balance={balance} players={players} />
        <Provenance balance={balance} problem={problem} />
      </section>
      <CastsOfScenario />
      <DealTable tables={tables} chosen={players} />
    </>
  );
}
