import type { Identity } from "../../api/protocol";
import { capitalized, type Speaker, useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { useReference } from "./context";
import "./reference.css";

interface Props {
  id: string;
  /** Its holder's side, which may not be the role's own. */
  side?: string | null;
  /** How many are dealt, in words. */
  count?: string;
  large?: boolean;
}

export function categoryName(category: string, words: Speaker): string {
  const key = `category-${category.replaceAll(" ", "-")}`;
  return words.first(key, key.toLowerCase()) ?? category;
}

export function RoleCard({ id, side, count, large }: Props) {
  const words = useWords();
  const reference = useReference();
  const card = reference.role(id);
  const allegiance = side ?? (reference.rolesHaveSides ? card?.side : undefined);
  const traits = [...(card?.attributes ?? []), ...(card?.traits ?? [])];
  return (
    <article class={large ? "role large" : "role"} style={{ "--hue": reference.hue(allegiance) }}>
      <header class="tinted">
        <span class="role-icon">
          <Icon name={card?.icon ?? "user"} />
        </span>
        <div class="grow">
          <h3>{words.term("role", id)}</h3>
          <p>
            {card?.secondary ? t("role-secondary") : allegiance && words.term("side", allegiance)}
          </p>
        </div>
        {count && <b class="role-count">{t("role-count", { count })}</b>}
      </header>
      <div class="stack">
        {card && words.knows(card.about.key) && <p>{words.say(card.about)}</p>}
        <ul class="row">
          {[...new Set(traits.map((trait) => words.say(trait)))].map((trait) => (
            <li key={trait} class="chip">
              {capitalized(trait)}
            </li>
          ))}
        </ul>
        {!!card?.categories.length && (
          <p class="soft">{card.categories.map((each) => categoryName(each, words)).join(" · ")}</p>
        )}
        {card?.house_rules && words.knows(card.house_rules.key) && (
          <details class="soft">
            <summary>{t("house-rules")}</summary>
            {words.say(card.house_rules)}
          </details>
        )}
      </div>
    </article>
  );
}

/** All that a seat was dealt. `look` has the classes of its assignment. */
export function IdentityCards({ identity, look }: { identity: Identity; look?: string }) {
  const words = useWords();
  const { role, side, secondary, assignment } = identity;
  return (
    <>
      {role && <RoleCard id={role} side={side} large />}
      {secondary?.map((id) => (
        <RoleCard key={id} id={id} />
      ))}
      {assignment && (
        <p class={look}>
          <b>{words.term("assignment", assignment)}</b>{" "}
          {words.first(`about-assignment-${assignment}`)}
        </p>
      )}
    </>
  );
}
