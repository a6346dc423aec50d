import { useState } from "preact/hooks";
import { get } from "../../api/http";
import type { Scenario, Share } from "../../api/protocol";
import { Reference, useReference } from "../../reference/context";
import { setupName } from "../../reference/names";
import { address } from "../../router";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { useLoaded } from "../../ui/Lazy";
import { Masthead } from "../../ui/Masthead";
import { capitalized, useSpeaker, useWords, Words } from "../../words/game";
import { number, t } from "../../words/interface";
import NotFound from "../NotFound";
import "./print.css";

const NIGHTS = [1, 2, 3, 4, 5, 6];

/** A room's scenario by its code, or a built-in one by `?setup=ID&players=N`. */
export default function PrintPage({ code }: { code?: string }) {
  const query = address.value.searchParams;
  const players = Math.round(Number(query.get("players"))) || 0;
  const setup = (query.get("setup") ?? "").split("/").map(encodeURIComponent).join("/");
  const path = code ? `/rooms/${code}/scenario` : `/setups/${setup}`;
  const loaded = useLoaded(() => get<Scenario>(path, { query: { players } }), [path, players]);
  const scenario = loaded.value;
  const words = useSpeaker(scenario?.ruleset, scenario?.wording);
  if (loaded.error) return <NotFound reason={t("scenario-failed")} />;
  if (!scenario || !words) return null;
  return (
    <Words.Provider value={words}>
      <Reference.Provider value={scenario}>
        <Printout scenario={scenario} />
      </Reference.Provider>
    </Words.Provider>
  );
}

function Printout({ scenario }: { scenario: Scenario }) {
  const words = useWords();
  const [sheet, setSheet] = useState(true);
  const [cards, setCards] = useState(true);
  const title = t("scenario-name", {
    game: words.term("ruleset", scenario.ruleset),
    setup: scenario.setup ? setupName(scenario.setup, words) : t("surprise"),
  });
  return (
    <div class="page printout">
      <div class="stack unprinted">
        <Masthead>
          <Button icon="printer" look="primary" onClick={print}>
            {t("print-now")}
          </Button>
        </Masthead>
        <div class="card">
          <h1>{t("print")}</h1>
          <Switch label={t("print-sheet")} value={sheet} onChange={setSheet} />
          <Switch label={t("print-cards")} value={cards} onChange={setCards} />
        </div>
      </div>
      <main class="stack">
        {sheet && <NightSheet scenario={scenario} title={title} />}
        {cards && <Cards scenario={scenario} title={title} />}
      </main>
    </div>
  );
}

function NightSheet({ scenario, title }: { scenario: Scenario; title: string }) {
  const words = useWords();
  const reference = useReference();
  const players = scenario.mix?.players ?? 0;
  return (
    <section class="paper night-sheet stack">
      <h2>{t("night-order")}</h2>
      <p>{players ? t("print-for", { title, players }) : title}</p>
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

/** Enough for any deal, except that a role which could fill the whole table gets one card. */
function copies({ id, fewest, most }: Share, players: number): string[] {
  return Array(most < players ? most : Math.max(fewest, 1)).fill(id);
}

function Cards({ scenario: { mix, roles }, title }: { scenario: Scenario; title: string }) {
  const words = useWords();
  const reference = useReference();
  const dealt = mix?.roles.flatMap((share) => copies(share, mix.players));
  const assigned = mix?.assignments.flatMap((share) => copies(share, mix.players)) ?? [];
  // Everybody must draw a second card, or holding one would give a player away.
  const blanks = assigned.length && (mix?.players ?? 0) - assigned.length;
  return (
    <section class="paper paper-cards" aria-label={t("print-cards")}>
      {(dealt ?? roles.map(({ id }) => id)).map((id, index) => {
        const card = reference.role(id);
        const side = card?.secondary ? t("role-secondary") : words.term("side", card?.side ?? "");
        const traits = card?.traits.map((trait) => capitalized(words.say(trait))).join(" · ");
        return (
          <PaperCard
            key={index}
            icon={card?.icon ?? "user"}
            name={words.term("role", id)}
            kind={assigned.length ? "" : side}
            about={(card && words.first(card.about.key)) ?? traits}
            footer={title}
          />
        );
      })}
      {[...assigned, ...Array<string>(blanks).fill("")].map((id, index) => (
        <PaperCard
          key={index}
          icon="scroll"
          name={id ? words.term("assignment", id) : t("no-assignment")}
          kind={t("assignment")}
          about={id ? words.first(`about-assignment-${id}`) : t("no-assignment-about")}
          footer={title}
        />
      ))}
    </section>
  );
}

interface CardProps {
  icon: string;
  name: string;
  kind: string;
  about?: string;
  footer: string;
}

function PaperCard({ icon, name, kind, about = "", footer }: CardProps) {
  return (
    <article class="paper-card" style={{ "--letters": about.length }}>
      <Icon name={icon} />
      <h3>{name}</h3>
      <b>{kind}</b>
      <p>{about}</p>
      <small>{footer}</small>
    </article>
  );
}
