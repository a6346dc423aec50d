import { useState } from "preact/hooks";
import type { Identity, View } from "../../api/protocol";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { useLoaded } from "../../ui/Lazy";
import { Notice } from "../../ui/Notice";
import { IdentityCards } from "../reference/RoleCard";
import { useRoom } from "../room/context";

interface Card {
  /** Once it has come. */
  identity?: Identity;
  retry: () => void;
}

/** From the seat's own view, because a player's card is not always the truth. */
export function useCard(seat: number): Card {
  const { connection } = useRoom();
  const [tries, setTries] = useState(0);
  const load = () => connection.get<View>(`/views/${seat}`);
  const view = useLoaded(load, [seat, connection.epoch.value, tries]).value;
  return {
    identity: view?.seat === seat ? view.seats.find(({ id }) => id === seat)?.identity : undefined,
    retry: () => setTries(tries + 1),
  };
}

export function SeatCard({ card: { identity, retry } }: { card: Card }) {
  if (!identity) {
    return (
      <Notice icon="hourglass">
        <div class="stack">
          <p role="status">{t("card-missing")}</p>
          <Button onClick={retry}>{t("try-again")}</Button>
        </div>
      </Notice>
    );
  }
  return <IdentityCards identity={identity} look="card" />;
}
