import { publicOrigin } from "../../api/server";
import { useRoom } from "../../room/context";
import { Icon } from "../../ui/Icon";
import { LinkCard } from "../../ui/QrCode";
import { t } from "../../words/interface";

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
