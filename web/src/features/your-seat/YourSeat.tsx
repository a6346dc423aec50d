import { useState } from "preact/hooks";
import { forgetSeat } from "../../api/seats";
import { personalLink, roomLink } from "../../api/server";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Form, TextField } from "../../ui/fields";
import { LinkCard } from "../../ui/QrCode";
import { useKept, useRoom } from "../room/context";
import { Notifications } from "./Notifications";

export default function YourSeat() {
  const { member, room, connection, ask } = useRoom();
  const typed = useKept<string | null>("new-name", null);
  const name = typed.value ?? member?.name ?? "";
  const [shown, setShown] = useState<{ kind: string; link: string } | null>(null);

  async function rename() {
    if ((await ask({ type: "rename", name })) && typed.value === name) typed.value = null;
  }

  async function move() {
    const invitation = (await ask({ type: "move-seat" }))?.invitation;
    if (invitation)
      setShown({ kind: "move-seat", link: roomLink(room.code, `claim=${invitation}`) });
  }

  function leave() {
    // The server may close the socket of one who has left before it answers.
    const forget = () => forgetSeat(room.code);
    connection.goodbye.subscribe((goodbye) => goodbye && forget());
    ask({ type: "leave" }).then((done) => done && forget());
  }

  if (shown) {
    return (
      <>
        <LinkCard link={shown.link} label={t(shown.kind)} />
        <p>{t(`${shown.kind}-about`)}</p>
      </>
    );
  }
  const playing = room.stage === "playing" && member?.part === "player";
  return (
    <>
      <Form class="with-button" onSubmit={rename}>
        <TextField
          label={t("your-name")}
          value={name}
          required
          onChange={(text) => (typed.value = text)}
        />
        <Button disabled={name === member?.name}>{t("rename")}</Button>
      </Form>
      <Notifications />
      <Button icon="smartphone" onClick={move}>
        {t("move-seat")}
      </Button>
      <Button
        icon="key-round"
        onClick={() =>
          setShown({ kind: "personal-link", link: personalLink(room.code, connection.token) })
        }
      >
        {t("personal-link")}
      </Button>
      <PartChoices />
      <Confirm
        icon="log-out"
        label={t("leave")}
        warning={t(playing ? "leave-game" : "leave-room")}
        onConfirm={leave}
      />
    </>
  );
}

function PartChoices() {
  const { member, room, hosting, ask } = useRoom();
  const inLobby = room.stage === "lobby";
  const part = member?.part;
  if (room.stage === "over" || (!inLobby && part !== "spectator")) return null;
  return (
    <>
      {part !== "player" && part !== "waiting" && (
        <Button icon="armchair" onClick={() => ask({ type: "take-part", part: "player" })}>
          {t(inLobby ? "take-seat" : "join-late")}
        </Button>
      )}
      {part !== "spectator" && (
        <Button icon="eye" onClick={() => ask({ type: "take-part", part: "spectator" })}>
          {t("part-spectator-choice")}
        </Button>
      )}
      {hosting && part !== "overseer" && (
        <Confirm
          icon="scan-eye"
          label={t("part-overseer-choice")}
          warning={t("part-overseer-about")}
          onConfirm={() => ask({ type: "take-part", part: "overseer" })}
        />
      )}
    </>
  );
}
