import { useEffect, useState } from "preact/hooks";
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
}

/** A personal link, or one that works once. Neither displaces a seat on this device unasked. */
export function SeatLink({ code, token, invitation }: Props) {
  const { attempt, busy, problem } = useAttempt();
  const [newcomer, setNewcomer] = useState(false);
  const held = heldSeats.value[code]?.token;
  const displaces = held !== undefined && held !== token;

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
    if (token && !displaces) enter();
  }, []);

  return (
    <NarrowPage>
      <Form class="card stack" onSubmit={enter}>
        <h1>{t("arrival")}</h1>
        <p>{t(newcomer ? "arrival-replacement" : "arrival-about")}</p>
        {displaces && <Notice>{t("arrival-displaces")}</Notice>}
        {newcomer && <NameField />}
        <Problem words={problem} />
        <Button icon="armchair" look="primary" disabled={busy}>
          {t("arrival-enter")}
        </Button>
        <Button look="quiet" onClick={leave}>
          {t("cancel")}
        </Button>
      </Form>
    </NarrowPage>
  );
}
