import { url } from "../../api/http";
import { publicOrigin, roomLink } from "../../api/server";
import { t } from "../../i18n/interface";
import { LinkButton } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { LinkCard } from "../../ui/QrCode";
import { useRoom } from "../room/context";
import { isLongGame } from "../room/longGame";

const LOOPBACK = /^(localhost|127\.|\[::1\])/;

export default function Invite() {
  const state = useRoom();
  const { code } = state.room;
  const origin = new URL(publicOrigin());
  const calendar = `webcal://${origin.host}${url(`/rooms/${code}/calendar.ics`)}`;
  return (
    <>
      <LinkCard link={roomLink(code)} label={t("invite-link")} />
      <p>{t("invite-about", { host: origin.host, code })}</p>
      {LOOPBACK.test(origin.host) && <Notice>{t("invite-loopback")}</Notice>}
      {isLongGame(state) && (
        <LinkButton icon="calendar-plus" href={calendar}>
          {t("calendar-feed")}
        </LinkButton>
      )}
    </>
  );
}
