import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { useRoom } from "./context";
import { narrates, turnCard } from "./facedown";

/** Stands, alike for every player, where a face-down card may be hiding something. */
export function FaceDownNotice({ words }: { words: string }) {
  const room = useRoom();
  if (!room.faceDown) return null;
  return (
    <div class="row tight face-down-notice">
      <p class="soft grow">{narrates(room) ? t("roles-covered") : words}</p>
      <Button icon="eye" look="small" onClick={() => turnCard(room, true)}>
        {t(narrates(room) ? "uncover" : "card-turn")}
      </Button>
    </div>
  );
}
