import { t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { useRoom } from "../room/context";

export default function ReplayLink() {
  return (
    <a class="button large" href={`/replay/${useRoom().room.code}`}>
      <Icon name="history" />
      {t("replay-watch")}
    </a>
  );
}
