import { useState } from "preact/hooks";
import type { MemberInfo, Replace } from "../../api/protocol";
import { roomLink } from "../../api/server";
import { isolate, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Select } from "../../ui/fields";
import { LinkCard } from "../../ui/QrCode";
import { Sheet } from "../../ui/Sheet";
import { useRoom } from "../room/context";
import { ActFor } from "./ActFor";
import "../setup/setup.css";

/** All that a host can do about one member. */
export default function MemberSheet({ id, onClose }: { id: number; onClose: () => void }) {
  const { room, member: me, ask } = useRoom();
  const [invitation, setInvitation] = useState<string | null>(null);
  const member = room.members.find((each) => each.id === id);
  if (invitation) {
    return (
      <Sheet title={t("replace-link")} onClose={onClose}>
        <LinkCard
          link={roomLink(room.code, `claim=${invitation}&vacant=1`)}
          label={t("replace-link")}
        />
        <p>{t("replace-link-about")}</p>
      </Sheet>
    );
  }
  if (!member) return null;

  const { name, seat } = member;
  const playing = room.stage === "playing" && seat !== null;
  const masked = playing && !!room.options.anonymous;
  // A co-host can do nothing to another host.
  const other = member !== me && (member.rank === "guest" || me?.rank === "host");
  async function replace(request: Replace) {
    const done = await ask(request);
    if (done?.invitation) setInvitation(done.invitation);
    else if (done) onClose();
  }
  const dismiss = async () => (await ask({ type: "dismiss", member: id })) && onClose();
  return (
    <Sheet title={isolate(name)} onClose={onClose}>
      {room.stage === "lobby" && seat !== null && <SeatOrder seat={seat} />}
      {room.latecomers && member.part === "waiting" && (
        <Confirm
          icon="armchair"
          label={t("admit")}
          warning={t("admit-warning", { name })}
          onConfirm={async () => (await ask({ type: "admit", member: id })) && onClose()}
        />
      )}
      {playing && me?.part === "overseer" && <ActFor seat={seat} />}
      {member !== me && !other && <p class="soft">{t("cohost-limit")}</p>}
      {member === me && member.rank === "cohost" && (
        <Confirm
          icon="shield"
          label={t("cohost-end")}
          warning={t("cohost-end-warning")}
          onConfirm={() => ask({ type: "appoint", member: id, rank: "guest" })}
        />
      )}
      {other && !member.bot && !member.vacant && (
        <Button
          icon={member.muted ? "mic" : "mic-off"}
          onClick={() => ask({ type: "mute", member: id, muted: !member.muted })}
        >
          {t(member.muted ? "unmute" : "mute")}
        </Button>
      )}
      {other && !member.bot && !member.vacant && me?.rank === "host" && !masked && (
        <Ranks member={member} />
      )}
      {other && playing && <Replacing name={name} seat={seat} onReplace={replace} />}
      {other && member.bot && !playing && (
        <Button icon="user-x" onClick={dismiss}>
          {t("dismiss")}
        </Button>
      )}
      {other && (!member.bot || playing) && (
        <Confirm
          icon="user-x"
          label={t("dismiss")}
          warning={t(playing ? "dismiss-player" : "dismiss-member", { name })}
          onConfirm={dismiss}
        />
      )}
    </Sheet>
  );
}

function SeatOrder({ seat }: { seat: number }) {
  const { players, ask } = useRoom();
  function place(at: number) {
    const members = players.map(({ id }) => id);
    members.splice(at, 0, ...members.splice(seat, 1));
    ask({ type: "arrange", members });
  }
  const choices = players.map((_, at) => [at, t("seat-number", { number: at + 1 })] as const);
  return <Select inline label={t("sits-in")} value={seat} choices={choices} onChange={place} />;
}

function Ranks({ member: { id, name, rank } }: { member: MemberInfo }) {
  const { ask } = useRoom();
  const cohost = rank === "cohost";
  return (
    <>
      <Button
        icon="shield"
        onClick={() => ask({ type: "appoint", member: id, rank: cohost ? "guest" : "cohost" })}
      >
        {t(cohost ? "cohost-end" : "cohost-make")}
      </Button>
      <Confirm
        icon="crown"
        label={t("hand-over")}
        warning={t("hand-over-warning", { name })}
        onConfirm={() => ask({ type: "appoint", member: id, rank: "host" })}
      />
    </>
  );
}

interface ReplacingProps {
  name: string;
  seat: number;
  onReplace: (request: Replace) => unknown;
}

function Replacing({ name, seat, onReplace }: ReplacingProps) {
  const { members } = useRoom().room;
  const [heir, setHeir] = useState<number | "link" | "bot">("link");
  const ready = members.filter(({ part }) => part === "waiting" || part === "spectator");
  const member = typeof heir === "number" ? heir : null;
  return (
    <div class="stack settings-group">
      <Select<typeof heir>
        label={t("replace-with")}
        value={heir}
        choices={[
          ["link", t("replace-with-link")],
          ["bot", t("replace-with-bot")],
          ...ready.map((each) => [each.id, each.name] as const),
        ]}
        onChange={setHeir}
      />
      <Confirm
        icon="replace"
        label={t("replace")}
        warning={t("replace-warning", { name })}
        onConfirm={() => onReplace({ type: "replace", seat, member, bot: heir === "bot" })}
      />
    </div>
  );
}
