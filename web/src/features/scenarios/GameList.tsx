import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { type Offer, type Wishes, wish } from "./wishes";

interface Props {
  offers: Offer[];
  chosen: Offer;
  wishes: Wishes;
  /** Shown under the chosen game. */
  children: ComponentChildren;
}

export function GameList({ offers, chosen, wishes, children }: Props) {
  return (
    <ul class="game-list" aria-label={t("games")}>
      {offers.map((offer) => {
        const isChosen = offer.ruleset.id === chosen.ruleset.id;
        return (
          <li key={offer.ruleset.id} class={isChosen ? "card chosen" : "card"}>
            <Game offer={offer} isChosen={isChosen} wishes={wishes} />
            {isChosen && children}
          </li>
        );
      })}
    </ul>
  );
}

function Game({ offer, isChosen, wishes }: { offer: Offer; isChosen: boolean; wishes: Wishes }) {
  const { ruleset, setup, minutes, misfits } = offer;
  const { min_players: fewest, max_players: most } = setup;
  const id = useId();
  return (
    <div class="game-offer">
      <button
        type="button"
        aria-pressed={isChosen}
        aria-describedby={`${id}-about ${id}-facts`}
        onClick={() => wish({ game: ruleset.id, setup: isChosen ? wishes.setup : undefined })}
      >
        <b>
          {isChosen && <Icon name="circle-check" />}
          <bdi>{ruleset.name}</bdi>
        </b>
      </button>
      <span id={`${id}-about`} class="soft" dir="auto">
        {ruleset.about}
      </span>
      <span id={`${id}-facts`} class="row">
        <Fact icon="users" amiss={misfits.includes("players")}>
          {t(fewest === most ? "fits-players" : "fits-players-range", { fewest, most })}
        </Fact>
        {wishes.venue !== "forum" && (
          <Fact icon="timer" amiss={misfits.includes("minutes")}>
            {t("takes-minutes", { minutes })}
          </Fact>
        )}
        {misfits.includes("venue") && (
          <Fact icon="map-pin" amiss>
            {t("venue-unsuited")}
          </Fact>
        )}
        {!ruleset.translated && <Fact icon="languages">{t("in-english")}</Fact>}
      </span>
    </div>
  );
}

function Fact(props: { icon: string; amiss?: boolean; children: ComponentChildren }) {
  return (
    <span class={props.amiss ? "chip amiss" : "chip"}>
      <Icon name={props.amiss ? "triangle-alert" : props.icon} />
      {props.children}
    </span>
  );
}
