import { useRoom } from "../../room/context";
import { Icon } from "../../ui/Icon";
import { t } from "../../words/interface";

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
