import { useState } from "preact/hooks";
import { get } from "../../api/http";
import type { Scenario, SetupSummary } from "../../api/protocol";
import { builtInSetups } from "../../api/server";
import { useSpeaker } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Stepper } from "../../ui/fields";
import { useLoaded } from "../../ui/Lazy";
import { Problem } from "../../ui/Notice";
import { PageHeader } from "../../ui/page";
import { address, navigate } from "../../ui/Router";
import { HostSheet } from "../new-game/HostSheet";
import { ScenarioProvider } from "../reference/context";
import { Guide } from "../reference/Guide";
import { Mix } from "../reference/Mix";
import { aboutSetup } from "../reference/names";
import { SetupPicker } from "../reference/SetupPicker";
import { USUAL_TABLE } from "../setup/paces";
import "./scenarios.css";

/** The choice is kept in the address, so that it can be shared: `?setup=ID&players=N`. */
export default function Scenarios() {
  const setups = builtInSetups();
  const query = address.value.searchParams;
  const setup = setups?.find(({ id }) => id === query.get("setup")) ?? setups?.[0];
  const wanted = Math.round(Number(query.get("players"))) || USUAL_TABLE;
  return (
    <div class="page">
      <PageHeader />
      <main class="stack scenarios">
        <h1>{t("scenarios")}</h1>
        {setup ? <Chosen setup={setup} wanted={wanted} /> : <p class="soft">{t("loading")}</p>}
      </main>
    </div>
  );
}

function Chosen({ setup, wanted }: { setup: SetupSummary; wanted: number }) {
  const id = setup.id ?? "";
  const players = Math.min(Math.max(wanted, setup.min_players), setup.max_players);
  const [hosting, setHosting] = useState(false);
  const { value: scenario, error } = useLoaded(
    () => get<Scenario>(`/setups/${id}`, { query: { players } }),
    [id, players],
  );
  const words = useSpeaker(scenario?.setup?.ruleset ?? setup.ruleset, scenario?.wording);
  const show = (setupId: string, count: number) =>
    navigate(`/scenarios?setup=${setupId}&players=${count}`, { replace: true });
  if (!words) return null;
  return (
    <ScenarioProvider scenario={scenario} words={words}>
      <div class="card scenario-choice">
        <div class="stack">
          <SetupPicker
            ruleset={setup.ruleset}
            chosen={id}
            onChoose={(next) => show(next, wanted)}
          />
          <p class="soft">{aboutSetup(setup, words)}</p>
        </div>
        <div class="stack">
          <div class="row tight">
            <b class="grow">{t("players")}</b>
            <Stepper
              label={t("players")}
              value={players}
              min={setup.min_players}
              max={setup.max_players}
              onChange={(count) => show(id, count)}
            />
          </div>
          <Problem words={error ? t("scenario-failed") : ""} />
          {scenario?.mix && <Mix mix={scenario.mix} />}
          <Button icon="flame" look="primary large" onClick={() => setHosting(true)}>
            {t("host-this")}
          </Button>
          <div class="row tight">
            <a class="button grow" href={`/game-night?setup=${id}&players=${players}`}>
              {t("game-night")}
            </a>
            <a class="button grow" href={`/print?setup=${id}&players=${players}`}>
              {t("print")}
            </a>
          </div>
        </div>
      </div>
      {scenario && <Guide scenario={scenario} />}
      {hosting && (
        <HostSheet
          setup={{ type: "built-in", id }}
          seats={players}
          onClose={() => setHosting(false)}
        />
      )}
    </ScenarioProvider>
  );
}
