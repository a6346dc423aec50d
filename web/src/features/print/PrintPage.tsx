import { useState } from "preact/hooks";
import { get } from "../../api/http";
import type { Deck, Scenario } from "../../api/protocol";
import { capitalized, useSpeaker, useWords } from "../../api/texts";
import { number, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { useLoaded } from "../../ui/Lazy";
import NotFound from "../../ui/NotFound";
import { PageHeader } from "../../ui/page";
import { address, navigate } from "../../ui/Router";
import { ScenarioProvider, useReference } from "../reference/context";
import { setupInQuery, setupName } from "../reference/names";
import { Cards, HowToDeal } from "./Deck";
import "./print.css";

const NIGHTS = [1, 2, 3, 4, 5, 6];

/** A room's scenario by its code, or a built-in one by `?setup=ID&players=N`. Either takes `draw`. */
export default function PrintPage({ code }: { code?: string }) {
  const query = address.value.searchParams;
  const players = Math.round(Number(query.get("players"))) || 0;
  const setup = (setupInQuery(query) ?? "").split("/").map(encodeURIComponent).join("/");
  const draw = Math.round(Number(query.get("draw"))) || 0;
  const path = code ? `/rooms/${code}` : `/setups/${setup}`;
  async function load() {
    const scenario = await get<Scenario>(code ? `${path}/scenario` : path, { query: { players } });
    // A room whose setup is a secret, or yet to be drawn, has no deck.
    const deck = scenario.mix && (await get<Deck>(`${path}/deck`, { query: { players, draw } }));
    return { scenario, deck };
  }
  function drawAgain() {
    const next = new URL(address.value);
    next.searchParams.set("draw", `${draw + 1}`);
    navigate(next.href, { replace: true });
  }
  const loaded = useLoaded(load, [path, players, draw]);
  const { scenario, deck = null } = loaded.value ?? {};
  const words = useSpeaker(scenario?.ruleset, scenario?.wording);
  if (loaded.error) return <NotFound reason={t("scenario-failed")} />;
  if (!scenario || !words) return null;
  return (
    <ScenarioProvider scenario={scenario} words={words}>
      <Printout scenario={scenario} deck={deck} onDraw={drawAgain} />
    </ScenarioProvider>
  );
}

interface Props {
  scenario: Scenario;
  deck: Deck | null;
  onDraw: () => void;
}

function Printout({ scenario, deck, onDraw }: Props) {
  const words = useWords();
  const [sheet, setSheet] = useState(true);
  const [cards, setCards] = useState(true);
  const players = scenario.mix?.players;
  const title = t("scenario-name", {
    game: words.term("ruleset", scenario.ruleset),
    setup: scenario.setup ? setupName(scenario.setup, words) : t("surprise"),
  });
  return (
    <div class="page printout">
      <div class="stack unprinted">
        <PageHeader>
          <Button icon="printer" look="primary" onClick={print}>
            {t("print-now")}
          </Button>
        </PageHeader>
        <div class="card">
          <h1>{t("print")}</h1>
          <Switch label={t("print-sheet")} value={sheet} onChange={setSheet} />
          <Switch label={t("print-cards")} value={cards} onChange={setCards} />
        </div>
      </div>
      <main class="stack">
        {(sheet || cards) && (
          <div class="paper stack">
            <p>{players ? t("print-for", { title, players }) : title}</p>
            {cards && <HowToDeal mix={scenario.mix} deck={deck} onDraw={onDraw} />}
            {sheet && <NightSheet scenario={scenario} />}
          </div>
        )}
        {cards && <Cards scenario={scenario} deck={deck} title={title} />}
      </main>
    </div>
  );
}

function NightSheet({ scenario }: { scenario: Scenario }) {
  const words = useWords();
  const reference = useReference();
  const players = scenario.mix?.players ?? 0;
  return (
    <section class="night-sheet stack">
      <h2>{t("night-order")}</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("print-call")}</th>
            {NIGHTS.map((night) => (
              <th key={night} scope="col">
                {number(night)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {scenario.night_order.map(({ name, role }, index) => (
            <tr key={name.key}>
              <th scope="row">
                {number(index + 1)} <Icon name={reference.role(role)?.icon ?? "users"} />{" "}
                {capitalized(words.say(name))}
                <small>
                  {reference
                    .role(role)
                    ?.traits.map((trait) => capitalized(words.say(trait)))
                    .join(" · ")}
                </small>
              </th>
              {NIGHTS.map((night) => (
                <td key={night} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p>{t("print-reminder")}</p>
      <ol class="seating">
        {Array.from({ length: players }, (_, seat) => (
          <li key={seat}>{number(seat + 1)}</li>
        ))}
      </ol>
    </section>
  );
}
