import { useState } from "preact/hooks";
import { useAttempt } from "../../api/problems";
import type { MemberInfo, SeatSheet, View } from "../../api/protocol";
import { roomLink } from "../../api/server";
import { useWords } from "../../api/texts";
import { isolate, list, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Collapsible } from "../../ui/Collapsible";
import { Confirm } from "../../ui/Confirm";
import { TextField } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { useLoaded } from "../../ui/Lazy";
import { Problem } from "../../ui/Notice";
import { LinkCard } from "../../ui/QrCode";
import { Sheet } from "../../ui/Sheet";
import { useKept, useRoom } from "../room/context";
import { WillForm } from "../table-options/Will";
import "../moderation/desk.css";

export function SeatName({ view, seat }: { view: View; seat: number }) {
  const words = useWords();
  const { role, secondary = [] } = view.seats.find(({ id }) => id === seat)?.identity ?? {};
  const roles = [role ?? "", ...secondary].map((each) => words.term("role", each));
  return (
    <span class="grow">
      <b>
        <bdi>{words.bareName(seat)}</bdi>
      </b>{" "}
      <span class="soft">{list(roles)}</span>
    </span>
  );
}

export function Players({ view }: { view: View }) {
  const { players } = useRoom();
  const [open, setOpen] = useState<number | null>(null);
  const player = open === null ? undefined : players[open];
  if (view.result) return null;
  return (
    <Collapsible title={t("resolver-players")} icon="users">
      <ul class="people">
        {view.seats.map(({ id, alive }) => (
          <li key={id}>
            <button type="button" class="row tight" onClick={() => setOpen(id)}>
              <SeatName view={view} seat={id} />
              {!alive && <span class="chip">{t("resolver-is-out")}</span>}
              {players[id]?.vacant === false && <span class="chip">{t("resolver-linked")}</span>}
              <Icon name="chevron-right" />
            </button>
          </li>
        ))}
      </ul>
      {player && open !== null && (
        <PlayerSheet seat={open} player={player} onClose={() => setOpen(null)} />
      )}
    </Collapsible>
  );
}

interface Props {
  seat: number;
  player: MemberInfo;
  onClose: () => void;
}

function PlayerSheet({ seat, player: { id, name }, onClose }: Props) {
  const { room, connection, ask } = useRoom();
  const { attempt, problem } = useAttempt(useWords());
  const [invitation, setInvitation] = useState<string | null | undefined>();
  const heir = useKept(`heir.${seat}`, "");
  const invite = async () =>
    setInvitation((await ask({ type: "invite-player", seat }))?.invitation);
  const replace = () =>
    attempt(async () => {
      await connection.send({ type: "replace", seat, name: heir.value });
      heir.value = "";
      onClose();
    });
  return (
    <Sheet title={isolate(name)} onClose={onClose}>
      <p class="soft">{t("resolver-link-about")}</p>
      {invitation ? (
        <LinkCard link={roomLink(room.code, `claim=${invitation}`)} label={t("resolver-link")} />
      ) : (
        <Button icon="link" onClick={invite}>
          {t("resolver-link")}
        </Button>
      )}
      {!!room.options.wills && <SentWill seat={seat} />}
      <TextField
        label={t("replace-with")}
        value={heir.value}
        onChange={(text) => {
          heir.value = text;
        }}
      />
      <Problem words={problem} />
      <Confirm
        icon="replace"
        label={t("replace")}
        warning={t("replace-warning", { name })}
        onConfirm={replace}
      />
      <Confirm
        icon="user-x"
        label={t("dismiss")}
        warning={t("dismiss-player", { name })}
        onConfirm={async () => (await ask({ type: "dismiss", member: id })) && onClose()}
      />
    </Sheet>
  );
}

function SentWill({ seat }: { seat: number }) {
  const { connection } = useRoom();
  const [saved, setSaved] = useState<SeatSheet[]>();
  const fetchSheets = () => connection.get<SeatSheet[]>("/seats");
  const { value } = useLoaded(fetchSheets, []);
  const will = (saved ?? value)?.[seat]?.will;
  if (typeof will !== "string") return null;
  return <WillForm seat={seat} saved={will} onSaved={() => fetchSheets().then(setSaved)} />;
}
