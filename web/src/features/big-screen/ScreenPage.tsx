import { useEffect, useState } from "preact/hooks";
import { findRoom } from "../../api/codes";
import { useAttempt } from "../../api/problems";
import { useSpeaker } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Form, TextField } from "../../ui/fields";
import NotFound from "../../ui/NotFound";
import { Problem } from "../../ui/Notice";
import { NarrowPage } from "../../ui/page";
import { navigate } from "../../ui/Router";
import { RoomProvider, useConnection } from "../room/context";
import { BigScreen } from "./BigScreen";

export default function ScreenPage({ code }: { code?: string }) {
  return code ? <Watching code={code} /> : <AskForCode />;
}

/** It sends no token, even if this device holds a seat, so the server sends it no secret. */
function Watching({ code }: { code: string }) {
  const connection = useConnection(code);
  const words = useSpeaker(undefined);
  const [snapshot, goodbye] = [connection.snapshot.value, connection.goodbye.value];
  const sequel = snapshot?.room.sequel;
  useEffect(() => {
    if (sequel) navigate(`/tv/${sequel}`, { replace: true });
  }, [sequel]);
  if (goodbye) return <NotFound reason={words?.say(goodbye.text) ?? ""} />;
  return (
    <RoomProvider connection={connection}>
      <BigScreen />
    </RoomProvider>
  );
}

function AskForCode() {
  const [typed, setTyped] = useState("");
  const { attempt, busy, problem } = useAttempt();
  const show = () =>
    attempt(async () => {
      const { code } = await findRoom(typed);
      navigate(`/tv/${code}`);
    });
  return (
    <NarrowPage>
      <Form class="card stack" onSubmit={show}>
        <h1>{t("screen")}</h1>
        <p class="soft">{t("screen-about")}</p>
        <TextField label={t("join-code")} value={typed} required onChange={setTyped} />
        <Problem words={problem} />
        <Button icon="tv" look="primary" disabled={busy}>
          {t("screen-show")}
        </Button>
      </Form>
    </NarrowPage>
  );
}
