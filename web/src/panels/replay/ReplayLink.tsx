import { useRoom } from "../../room/context";
import { Icon } from "../../ui/Icon";
import { t } from "../../words/interface";

export default function ReplayLink() {
  return (
    <a class="button large" href={`/replay/${useRoom().room.code}`}>
      <Icon name="history" />
      {t("replay-watch")}
    </a>
  );
}
