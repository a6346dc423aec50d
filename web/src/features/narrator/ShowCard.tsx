import { Button } from "../../ui/Button";
import { useRoom } from "../room/context";
import { lentCard, useLent } from "./Cards";

/** For a player who has forgotten their card. */
export default function ShowCard() {
  const { players } = useRoom();
  const lent = useLent();
  function lend(seat: number) {
    lentCard.value = seat;
    lent.value = true;
  }
  return (
    <div class="row">
      {players.map(({ name }, seat) => (
        <Button key={name} onClick={() => lend(seat)}>
          <bdi>{name}</bdi>
        </Button>
      ))}
    </div>
  );
}
