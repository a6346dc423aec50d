import { useState } from "preact/hooks";
import type { Balance, Mix } from "../../api/protocol";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { PlayedHere } from "./PlayedHere";
import { useBalance } from "./polling";
import { Provenance, Rates } from "./Rates";

interface Props {
  mix: Mix;
  ask: () => Promise<Balance>;
  /** The bots start afresh whenever it changes. */
  subject: string;
  /** Otherwise they wait to be asked, since their games cost the server time. */
  atOnce?: boolean;
}

/** How people have fared with a setup on this server, beside the bots' estimate. */
export default function Estimate(props: Props) {
  const [asked, setAsked] = useState("");
  const playing = props.atOnce || asked === props.subject;
  return (
    <section class="card stack">
      <h2 class="eyebrow">{t(playing ? "balance-estimate" : "balance")}</h2>
      <PlayedHere mix={props.mix} />
      {playing ? (
        <ByBots {...props} />
      ) : (
        <Button icon="bot" onClick={() => setAsked(props.subject)}>
          {t("balance-ask")}
        </Button>
      )}
    </section>
  );
}

function ByBots({ mix, ask, subject }: Props) {
  const { balance, problem } = useBalance(ask, subject);
  return (
    <>
      <Rates balance={balance} players={mix.players} />
      <Provenance balance={balance} problem={problem} />
    </>
  );
}
