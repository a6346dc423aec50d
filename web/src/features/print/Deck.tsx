import type { Deck, Hand, Mix, Scenario } from "../../api/protocol";
import { capitalized, useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useReference } from "../reference/context";

interface Face {
  icon: string;
  name: string;
  kind: string;
  about?: string;
}

const sizeOf = ({ secondary = [], assignment }: Hand) =>
  1 + secondary.length + (assignment ? 1 : 0);

/** Gives the cards of a hand. Blanks make all hands alike, or a second card would betray one. */
function useFaces(deck: Deck | null): (hand: Hand) => Face[] {
  const words = useWords();
  const reference = useReference();
  const size = Math.max(1, ...(deck?.packets ?? []).map(({ hand }) => sizeOf(hand)));
  function roleFace(id: string, kind: string): Face {
    const card = reference.role(id);
    const traits = card?.traits.map((trait) => capitalized(words.say(trait))).join(" · ");
    const about = (card && words.first(card.about.key)) ?? traits;
    return { icon: card?.icon ?? "user", name: words.term("role", id), kind, about };
  }
  const assignmentFace = (id: string): Face => ({
    icon: "scroll",
    name: words.term("assignment", id),
    kind: t("assignment"),
    about: words.first(`about-assignment-${id}`),
  });
  const blank = {
    icon: "circle-dashed",
    name: t("card-blank"),
    kind: "",
    about: t("card-blank-about"),
  };
  return (hand) => {
    const { role, secondary = [], assignment } = hand;
    const card = reference.role(role);
    const side = card?.secondary ? t("role-secondary") : words.term("side", card?.side ?? "");
    return [
      // An assignment decides the side.
      roleFace(role, assignment ? "" : side),
      ...secondary.map((id) => roleFace(id, t("role-secondary"))),
      ...(assignment ? [assignmentFace(assignment)] : []),
      ...Array<Face>(size - sizeOf(hand)).fill(blank),
    ];
  };
}

interface HowProps {
  mix: Mix | null;
  deck: Deck | null;
  onDraw: () => void;
}

/** Not every card goes with every role, so several cards are dealt as ready-made packets. */
export function HowToDeal({ mix, deck, onDraw }: HowProps) {
  const facesOf = useFaces(deck);
  if (!mix || !deck) return <p>{t("print-no-deck")}</p>;
  const inPackets = deck.packets.some(({ hand }) => sizeOf(hand) > 1);
  const { undealt = 0 } = deck;
  const byChance = mix.roles.some(({ fewest, most }) => fewest < most);
  return (
    <section class="how-to-deal stack">
      <h2>{t("print-how")}</h2>
      {byChance && <p>{t("print-by-chance")}</p>}
      <p>{t(inPackets ? "print-packets" : "print-shuffle", { players: mix.players + undealt })}</p>
      {undealt > 0 && <p>{t("print-undealt", { count: undealt })}</p>}
      {inPackets && (
        <ul class="packets">
          {deck.packets.map(({ hand, copies }, index) => {
            const cards = facesOf(hand).map(({ name }) => name);
            return <li key={index}>{t("print-packet", { copies, cards: cards.join(" + ") })}</li>;
          })}
        </ul>
      )}
      {deck.drawn_in_play.length > 0 && <p>{t("print-drawn-in-play")}</p>}
      {(byChance || inPackets) && (
        <Button icon="dices" look="unprinted" onClick={onDraw}>
          {t("print-draw-again")}
        </Button>
      )}
    </section>
  );
}

interface CardsProps {
  scenario: Scenario;
  deck: Deck | null;
  title: string;
}

export function Cards({ scenario, deck, title }: CardsProps) {
  const words = useWords();
  const facesOf = useFaces(deck);
  const hands =
    deck?.packets.flatMap(({ hand, copies }) => Array<Hand>(copies).fill(hand)) ??
    scenario.roles.map(({ id }) => ({ role: id }));
  const drawn = (deck?.drawn_in_play ?? []).map(({ name, about }) => ({
    icon: "layers",
    name: capitalized(words.say(name)),
    kind: t("card-drawn-in-play"),
    about: words.say(about),
  }));
  return (
    <section class="paper paper-cards" aria-label={t("print-cards")}>
      {[...hands.flatMap(facesOf), ...drawn].map(({ icon, name, kind, about = "" }, index) => (
        <article key={index} class="paper-card" style={{ "--letters": about.length }}>
          <Icon name={icon} />
          <h3>{name}</h3>
          <b>{kind}</b>
          <p>{about}</p>
          <small>{title}</small>
        </article>
      ))}
    </section>
  );
}
