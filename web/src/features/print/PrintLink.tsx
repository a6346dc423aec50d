import { t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { useRoom } from "../room/context";

export default function PrintLink() {
  return (
    <>
      <p>{t("print-about")}</p>
      <a class="button primary" href={`/print/${useRoom().room.code}`}>
        <Icon name="printer" />
        {t("print-preview")}
      </a>
    </>
  );
}
