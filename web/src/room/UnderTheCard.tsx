import { Button } from "../ui/Button";
import { t } from "../words/interface";
import { useRoom } from "./context";
import { turnCard } from "./facedown";

/** Stands, alike for every player, where a face-down card may be hiding something. */
export function UnderTheCard({ words }: { words: string }) {
  const room = useRoom();
  if (!room.faceDown) return null;
  return (
    <div class="row tight under-the-card">
      <p class="soft grow">{words}</p>
      <Button icon="eye" look="small" onClick={() => turnCard(room, true)}>
        {t("card-turn")}
      </Button>
    </div>
  );
}
