import { t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { useRoom } from "../room/context";

export default function SheetLink() {
  return (
    <a class="button" href={`/sheet/${useRoom().room.code}`}>
      <Icon name="clipboard-list" />
      {t("sheet-open")}
    </a>
  );
}
