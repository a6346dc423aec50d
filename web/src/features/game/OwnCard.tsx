import type { View } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { EntryLine, isOwnSecret, isRoutine } from "../log/entries";
import { useReference } from "../reference/context";
import { IdentityCards } from "../reference/RoleCard";
import { useRoom } from "../room/context";
import { turnCard } from "../room/facedown";

/** The reader's card, lying in the middle of the table until it is pressed. */
export function CardButton({ view, onOpen }: { view: View; onOpen: () => void }) {
  const words = useWords();
  const reference = useReference();
  const { role, side } = view.seats.find(({ id }) => id === view.seat)?.identity ?? {};
  const up = !useRoom().faceDown && role;
  return (
    <button
      type="button"
      class={up ? "own-card tinted" : "own-card down"}
      style={up ? { "--hue": reference.hue(side) } : {}}
      onClick={onOpen}
    >
      <Icon name={up ? (reference.role(role)?.icon ?? "user") : "eye-closed"} />
      {up && <span class="unseen">{t("card-yours")}</span>}
      {up ? words.term("role", role) : t("card-yours")}
    </button>
  );
}

/** Turns the card with one press, whichever tab is open. */
export function CardSwitch() {
  const room = useRoom();
  return (
    <Button
      icon={room.faceDown ? "eye-off" : "eye"}
      label={t(room.faceDown ? "card-turn-up" : "card-turn-down")}
      look="quiet"
      onClick={() => turnCard(room, room.faceDown)}
    />
  );
}

export function CardSheet({ onClose }: { onClose: () => void }) {
  const room = useRoom();
  const words = useWords();
  const { view, log } = room.whole;
  const { identity = {}, badges = [] } = view?.seats.find(({ id }) => id === view.seat) ?? {};
  const learned = log.filter((entry) => isOwnSecret(entry) && !isRoutine(entry) && !entry.bulletin);
  const leave = (up: boolean) => () => {
    turnCard(room, up);
    onClose();
  };
  return (
    <Sheet title={t("card-yours")} onClose={onClose}>
      <IdentityCards identity={identity} />
      {badges.length > 0 && (
        <ul class="row">
          {badges
            .map((badge) => words.say(badge))
            .map((badge) => (
              <li key={badge} class="chip">
                {badge}
              </li>
            ))}
        </ul>
      )}
      <div class="row">
        <Button icon="eye-off" look="primary grow" onClick={leave(false)}>
          {t("card-hide")}
        </Button>
        <Button icon="eye" look="grow" onClick={leave(true)}>
          {t("card-leave-up")}
        </Button>
      </div>
      <h3 class="eyebrow">{t("card-learned")}</h3>
      <ul>
        {learned.map((entry) => (
          <EntryLine key={entry.number} entry={entry} />
        ))}
      </ul>
    </Sheet>
  );
}
