import { useState } from "preact/hooks";
import { serverInfo } from "../../api/server";
import { number, t } from "../../i18n/interface";
import { Collapsible } from "../../ui/Collapsible";
import { Icon } from "../../ui/Icon";
import { Fouls } from "../judging/Fouls";
import { useRoom } from "../room/context";
import { SettingsForm } from "../setup/SettingsForm";
import { Webhook } from "../webhook/Webhook";
import { Clock } from "./Clock";
import MemberSheet from "./MemberSheet";
import { Rewinds } from "./Rewinds";
import "./desk.css";

export default function Desk() {
  const { room, view, member } = useRoom();
  const running = room.stage === "playing";
  return (
    <>
      <p class="soft">{t(member?.part === "overseer" ? "desk-all-seeing" : "desk-blind")}</p>
      {view?.step && <Clock step={view.step.number} />}
      <div class="collapsibles">
        {running && room.judged && (
          <Collapsible plain title={t("fouls")} icon="flag" open>
            <Fouls />
          </Collapsible>
        )}
        <Collapsible plain title={t("people")} icon="users" open={!running}>
          <People />
        </Collapsible>
        {view && (
          <Collapsible plain title={t("rewind")} icon="history">
            <Rewinds />
          </Collapsible>
        )}
        <Collapsible plain title={t("schedule")} icon="calendar-clock">
          <SettingsForm />
        </Collapsible>
        {serverInfo()?.webhooks && (
          <Collapsible plain title={t("webhook")} icon="webhook">
            <Webhook />
          </Collapsible>
        )}
      </div>
    </>
  );
}

function People() {
  const { members } = useRoom().room;
  const [open, setOpen] = useState<number | null>(null);
  return (
    <>
      <ul class="people">
        {members.map(({ id, name, real_name, seat, part, rank, bot, model, muted, vacant }) => {
          const tags = [
            rank !== "guest" && `rank-${rank}`,
            part !== "player" && `part-${part}`,
            bot && (model ? "model" : "seat-bot"),
            muted && "seat-muted",
            vacant && "seat-vacant",
          ];
          return (
            <li key={id}>
              <button type="button" class="row tight" onClick={() => setOpen(id)}>
                <span class="soft">{seat === null ? "" : number(seat + 1)}</span>
                <span class="grow">
                  <bdi>{name}</bdi> {real_name && <bdi class="soft">{real_name}</bdi>}
                </span>
                {tags.map(
                  (tag) =>
                    tag && (
                      <span key={tag} class="chip">
                        {t(tag)}
                      </span>
                    ),
                )}
                <Icon name="chevron-right" />
              </button>
            </li>
          );
        })}
      </ul>
      {open !== null && <MemberSheet id={open} onClose={() => setOpen(null)} />}
    </>
  );
}
