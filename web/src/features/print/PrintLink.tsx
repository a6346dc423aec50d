import { t } from "../../i18n/interface";
import { LinkButton } from "../../ui/Button";
import { useRoom } from "../room/context";

export default function PrintLink() {
  return (
    <>
      <p>{t("print-about")}</p>
      <LinkButton icon="printer" look="primary" href={`/print/${useRoom().room.code}`}>
        {t("print-preview")}
      </LinkButton>
    </>
  );
}
