import { useState } from "preact/hooks";
import { useWords } from "../../api/texts";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { useRoom } from "../room/context";
import { SeatCard, useCard } from "./SeatCard";

/** For a player who has forgotten their card: the narrator holds it up to them. */
export default function ShowCard() {
  const { players } = useRoom();
  const words = useWords();
  const [shown, setShown] = useState<number | null>(null);
  return (
    <>
      <div class="row">
        {players.map(({ name }, seat) => (
          <Button key={name} onClick={() => setShown(seat)}>
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
      {shown !== null && (
        <div class="held-up">
          <Sheet title={words.name(shown)} onClose={() => setShown(null)}>
            <HeldCard seat={shown} />
          </Sheet>
        </div>
      )}
    </>
  );
}

function HeldCard({ seat }: { seat: number }) {
  return <SeatCard card={useCard(seat)} />;
}
