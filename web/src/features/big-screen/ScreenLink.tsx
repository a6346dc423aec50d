import { publicOrigin } from "../../api/server";
import { t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { LinkCard } from "../../ui/QrCode";
import { useRoom } from "../room/context";

export default function ScreenLink() {
  const { code } = useRoom().room;
  return (
    <>
      <p class="soft">{t("screen-about")}</p>
      <p>{t("screen-how", { address: `${new URL(publicOrigin()).host}/tv`, code })}</p>
      <LinkCard link={`${publicOrigin()}/tv/${code}`} label={t("screen-link")} />
      <a class="button" href={`/tv/${code}`} target="_blank" rel="noreferrer">
        <Icon name="external-link" />
        {t("screen-here")}
      </a>
    </>
  );
}
