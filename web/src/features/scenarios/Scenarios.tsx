import { useState } from "preact/hooks";
import { get } from "../../api/http";
import type { Balance, Mix as MixData, RulesetSummary, Scenario } from "../../api/protocol";
import { fetchRulesets, useRulesets } from "../../api/rulesets";
import { useSpeaker, useWords } from "../../api/texts";
import { language, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Lazy, useLoaded } from "../../ui/Lazy";
import { Notice, Problem } from "../../ui/Notice";
import { PageHeader } from "../../ui/page";
import { HostSheet } from "../new-game/HostSheet";
import { ScenarioProvider, useReference } from "../reference/context";
import { Guide } from "../reference/Guide";
import { Mix } from "../reference/Mix";
import { aboutSetup, setupName } from "../reference/names";
import { ScenarioSelect } from "../reference/SetupPicker";
import { Suits } from "../reference/Suits";
import { GameList } from "./GameList";
import { Questions } from "./Questions";
import { bestOffer, currentWishes, type Offer, type Wishes, wish } from "./wishes";
import "./scenarios.css";

export default function Scenarios() {
  const wishes = currentWishes();
  const { value: rulesets, error } = useRulesets();
  const search = wishes.search?.trim();
  const { value: found } = useLoaded(
    async () => (search ? fetchRulesets(search) : null),
    [search, language.value],
  );
  return (
    <div class="page">
      <PageHeader />
      <main class="scenarios">
        <h1>{t("choose-a-game")}</h1>
        {rulesets && found !== undefined ? (
          <Choice rulesets={rulesets} found={found} wishes={wishes} />
        ) : (
          <p class="soft">{t(error ? "load-failed" : "loading")}</p>
        )}
      </main>
    </div>
  );
}

interface Props {
  rulesets: RulesetSummary[];
  /** Those that the search found, best first. */
  found: RulesetSummary[] | null;
  wishes: Wishes;
}

function Choice({ rulesets, found, wishes }: Props) {
  // A search keeps its order, or a small table would get a namesake of the game that was meant.
  const offers = found?.length
    ? found.map((ruleset) => bestOffer(ruleset, wishes))
    : rulesets
        .map((ruleset) => bestOffer(ruleset, wishes))
        .sort((one, other) => misses(one.ruleset, wishes) - misses(other.ruleset, wishes));
  const game = wishes.setup?.split("/")[0] ?? wishes.game;
  const chosen = (offers.find(({ ruleset }) => ruleset.id === game) ?? offers[0]) as Offer;
  const { id } = chosen.setup;
  const { value: scenario, error } = useLoaded(
    () => get<Scenario>(`/setups/${id}`, { query: { players: chosen.seats } }),
    [id, chosen.seats],
  );
  const words = useSpeaker(scenario?.ruleset ?? chosen.ruleset.id, scenario?.wording);
  if (!words) return null;
  return (
    <ScenarioProvider scenario={scenario} words={words}>
      <div class="stack">
        <Questions wishes={wishes} rulesets={rulesets} seats={chosen.seats} />
        {found?.length === 0 && <Notice>{t("no-game-found")}</Notice>}
        <GameList offers={offers} chosen={chosen} wishes={wishes}>
          {chosen.ruleset.setups.length > 1 && (
            <ScenarioSelect
              ruleset={chosen.ruleset.id}
              chosen={id}
              onChoose={(setup) => wish({ setup })}
            />
          )}
        </GameList>
      </div>
      <div class="stack">
        <Problem words={error ? t("scenario-failed") : ""} />
        <Chosen offer={chosen} wishes={wishes} />
        {scenario?.mix && scenario.setup?.id === id && <Balanced id={id} mix={scenario.mix} />}
        {scenario && <Guide scenario={scenario} />}
      </div>
    </ScenarioProvider>
  );
}

const loadEstimate = () => import("../studio/Estimate");

function Balanced({ id, mix }: { id: string; mix: MixData }) {
  const ask = () => get<Balance>(`/setups/${id}/balance`, { query: { players: mix.players } });
  return <Lazy load={loadEstimate} props={{ mix, ask, subject: `${id} ${mix.players}` }} />;
}

/** By the game's best setup, so that choosing another one does not move it in the list. */
function misses(ruleset: RulesetSummary, wishes: Wishes): number {
  return bestOffer(ruleset, { ...wishes, setup: undefined }).misfits.length;
}

function Chosen({ offer, wishes }: { offer: Offer; wishes: Wishes }) {
  const { ruleset, setup, seats } = offer;
  const { scenario } = useReference();
  const words = useWords();
  const [hosting, setHosting] = useState(false);
  const summary = scenario?.setup?.id === setup.id ? scenario.setup : null;
  const title = summary
    ? t("scenario-name", { game: ruleset.name, setup: setupName(summary, words) })
    : ruleset.name;
  const query = `?setup=${setup.id}&players=${seats}`;
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <p>{summary && aboutSetup(summary, words)}</p>
      <Suits />
      {scenario?.mix && <Mix mix={scenario.mix} />}
      <div class="host-bar">
        <Button icon="flame" look="primary large" onClick={() => setHosting(true)}>
          {t("host-this")}
        </Button>
      </div>
      <div class="row tight">
        <a class="button grow" href={`/game-night${query}`}>
          {t("game-night")}
        </a>
        <a class="button grow" href={`/print${query}`}>
          {t("print")}
        </a>
      </div>
      {hosting && (
        <HostSheet
          title={title}
          setup={{ type: "built-in", id: setup.id }}
          seats={seats}
          venue={wishes.venue}
          onClose={() => setHosting(false)}
        />
      )}
    </section>
  );
}
