import { useEffect, useMemo, useState } from "preact/hooks";
import { Connection } from "../api/connection";
import { get, post, Refused } from "../api/http";
import { useAttempt } from "../api/problems";
import type { Claim, Credentials, Snapshot } from "../api/protocol";
import { heldSeats, holdSeat, ownName } from "../api/seats";
import { NameField } from "../features/room/NameField";
import { t } from "../i18n/interface";
import { Button } from "../ui/Button";
import { Form } from "../ui/fields";
import { Notice, Problem } from "../ui/Notice";
import { NarrowPage } from "../ui/page";
import { navigate } from "../ui/Router";

interface Props {
  code: string;
  token: string | null;
  invitation: string | null;
  /** The link says that it is a replacement's. If it does not, the server will. */
  vacant: boolean;
}

/** A personal link, or one that works once. Neither displaces a seat on this device unasked. */
export function SeatLink({ code, token, invitation, vacant }: Props) {
  const { attempt, busy, problem } = useAttempt();
  const [newcomer, setNewcomer] = useState(vacant);
  const held = heldSeats.value[code]?.token;
  const other = held !== token ? held : undefined;
  const displaces = useStillSeated(code, other);

  async function redeem(): Promise<string | undefined> {
    if (token) return get<Snapshot>(`/rooms/${code}`, { token }).then(() => token);
    const claim: Claim = { invitation: invitation ?? "", name: newcomer ? ownName.value : null };
    try {
      return (await post<Credentials>(`/rooms/${code}/claims`, claim)).token;
    } catch (error) {
      if (newcomer || !(error instanceof Refused) || error.message !== "name-needed") throw error;
      setNewcomer(true);
    }
  }

  // Back must not lead to the secret again.
  const leave = () => navigate(`/g/${code}`, { replace: true });
  const enter = () =>
    attempt(async () => {
      const redeemed = await redeem();
      if (!redeemed) return;
      holdSeat(code, redeemed);
      leave();
    });
  useEffect(() => {
    if (token && displaces === false) enter();
  }, [displaces]);

  return (
    <NarrowPage>
      <Form class="card stack" onSubmit={enter}>
        <h1>{t("arrival")}</h1>
        <p>{t(newcomer ? "arrival-replacement" : "arrival-about")}</p>
        {displaces && <Notice>{t("arrival-displaces")}</Notice>}
        {newcomer && <NameField />}
        <Problem words={problem} />
        <Button icon="armchair" look="primary" disabled={busy || displaces === undefined}>
          {t("arrival-enter")}
        </Button>
        <Button look="quiet" onClick={leave}>
          {t("cancel")}
        </Button>
      </Form>
    </NarrowPage>
  );
}

/** Whether a token still stands for a member, once the server has said. */
function useStillSeated(code: string, token?: string): boolean | undefined {
  const connection = useMemo(() => (token ? new Connection(code, token) : null), [code]);
  useEffect(() => connection?.open(), [connection]);
  if (!connection || connection.goodbye.value) return false;
  return connection.snapshot.value ? true : undefined;
}
