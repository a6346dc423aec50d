import { t } from "../../i18n/interface";
import { LinkButton } from "../../ui/Button";
import { useRoom } from "../room/context";

export default function ReplayLink() {
  return (
    <LinkButton icon="history" look="large" href={`/replay/${useRoom().room.code}`}>
      {t("replay-watch")}
    </LinkButton>
  );
}
