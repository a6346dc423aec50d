import { useState } from "preact/hooks";
import type { RoleCard as Card, Scenario } from "../../api/protocol";
import { capitalized, useWords } from "../../api/texts";
import { number, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Collapsible } from "../../ui/Collapsible";
import { TextField } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { CastsOfScenario } from "./CastsOfScenario";
import { useReference } from "./context";
import { shareOf } from "./Mix";
import { categoryName, RoleCard } from "./RoleCard";

/** A scenario's night order, then the cards of its roles and of all the others. */
export function Guide({ scenario }: { scenario: Scenario }) {
  const words = useWords();
  const [search, setSearch] = useState("");
  const [wanted, setWanted] = useState<string[]>([]);
  const categories = [...new Set(scenario.roles.flatMap((card) => card.categories))].sort();
  const chosen = wanted.filter((category) => categories.includes(category));
  const toggle = (category: string) =>
    setWanted(
      chosen.includes(category)
        ? chosen.filter((each) => each !== category)
        : [...chosen, category],
    );

  const sought = search.trim().toLocaleLowerCase();
  const cards = scenario.roles.filter(
    (card) =>
      chosen.every((category) => card.categories.includes(category)) &&
      words.term("role", card.id).toLocaleLowerCase().includes(sought),
  );
  const counts = new Map(scenario.mix?.roles.map((share) => [share.id, shareOf(share)]));
  const section = (title: string, shown: Card[]) =>
    shown.length > 0 && (
      <section class="stack" aria-label={title}>
        <h2>{title}</h2>
        <div class="roles">
          {shown.map(({ id }) => (
            <RoleCard key={id} id={id} count={counts.get(id)} />
          ))}
        </div>
      </section>
    );
  return (
    <>
      <CastsOfScenario open />
      <NightOrder order={scenario.night_order} />
      <Collapsible title={t("find-role")} icon="search">
        <TextField label={t("role-name")} type="search" value={search} onChange={setSearch} />
        <fieldset class="row" aria-label={t("categories")}>
          {categories.map((category) => (
            <Button
              key={category}
              look="small"
              pressed={chosen.includes(category)}
              onClick={() => toggle(category)}
            >
              {categoryName(category, words)}
            </Button>
          ))}
        </fieldset>
        <p class="soft" role="status">
          {t("roles-found", { count: cards.length })}
        </p>
      </Collapsible>
      {section(
        t("roles-in-play"),
        cards.filter(({ id }) => counts.has(id)),
      )}
      {section(
        t(counts.size ? "roles-extra" : "roles-all"),
        cards.filter(({ id }) => !counts.has(id)),
      )}
    </>
  );
}

function NightOrder({ order }: { order: Scenario["night_order"] }) {
  const words = useWords();
  const reference = useReference();
  if (order.length === 0) return null;
  // Where a night is not resolved in the order of waking, its ruleset says how it is.
  const rule = words.knows("rules-post-night") && words.term("rules-post", "night");
  return (
    <section class="card stack">
      <h2 class="eyebrow">{t("night-order")}</h2>
      {rule ? (
        <p>{rule}</p>
      ) : (
        <ol class="night-order">
          {order.map(({ name, role }, index) => (
            <li key={name.key}>
              <b>{number(index + 1)}</b>
              <Icon name={reference.role(role)?.icon ?? "users"} />
              {capitalized(words.say(name))}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
