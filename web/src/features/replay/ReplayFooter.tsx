// What can be taken away from a replay: the proof of the deal, the file and a script.

import { useState } from "preact/hooks";
import { get, getFile, Refused } from "../../api/http";
import { explain, useAttempt } from "../../api/problems";
import type { DealCheck, Phase, PlainText, ReplayInfo } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button, LinkButton } from "../../ui/Button";
import { copy, download } from "../../ui/device";
import { Icon } from "../../ui/Icon";
import { useLoaded } from "../../ui/Lazy";
import { Problem } from "../../ui/Notice";
import { Sheet } from "../../ui/Sheet";
import { Seed } from "../game/Seed";
import { phaseName } from "../log/entries";

const MARKS = { yes: "circle-check", no: "circle-x", unknown: "circle-help" };

export function ReplayFooter({ id, info, phase }: { id: string; info: ReplayInfo; phase: Phase }) {
  const [scripting, setScripting] = useState(false);
  return (
    <div class="replay-columns">
      <Fairness check={info.check} />
      <section class="card stack">
        <h2 class="eyebrow">{t("replay-keep")}</h2>
        <Button icon="file-code" onClick={() => setScripting(true)}>
          {t("replay-script")}
        </Button>
        <Export id={id} />
        <LinkButton icon="upload" look="quiet" href="/replay">
          {t("replay-open")}
        </LinkButton>
      </section>
      {scripting && <ScriptSheet id={id} phase={phase} onClose={() => setScripting(false)} />}
    </div>
  );
}

function Export({ id }: { id: string }) {
  const { attempt, busy, problem } = useAttempt(useWords());
  const [tooLarge, setTooLarge] = useState(false);
  const save = (chat?: "false") =>
    attempt(async () => {
      const file = await getFile(`/replays/${id}/file`, { query: { chat } }).catch((error) => {
        if (error instanceof Refused && error.message === "too-large-to-export") setTooLarge(true);
        throw error;
      });
      download(file.name, file);
    });
  return (
    <>
      <Button icon="download" disabled={busy} onClick={() => save()}>
        {t("replay-export")}
      </Button>
      <Problem words={problem} />
      {tooLarge && (
        <Button icon="download" disabled={busy} onClick={() => save("false")}>
          {t("replay-export-without-chat")}
        </Button>
      )}
    </>
  );
}

function Fairness({ check }: { check: DealCheck }) {
  const verdicts = { hash: check.hash_matches ? "yes" : "no", deal: check.deal_matches } as const;
  return (
    <section class="card stack">
      <h2 class="eyebrow">{t("replay-check")}</h2>
      <ul class="replay-verdicts">
        {Object.entries(verdicts).map(([what, verdict]) => (
          <li key={what} class={verdict}>
            <Icon name={MARKS[verdict]} />
            <span class="grow">{t(`replay-check-${what}`, { verdict })}</span>
          </li>
        ))}
      </ul>
      <Seed seed={check.seed} hash={check.published} />
    </section>
  );
}

function ScriptSheet({ id, phase, onClose }: { id: string; phase: Phase; onClose: () => void }) {
  const words = useWords();
  const query = { phase: phase.join(" ") };
  const { value } = useLoaded(
    () =>
      get<PlainText>(`/replays/${id}/script`, { query }).catch((error) => explain(error, words)),
    [id, query.phase],
  );
  const file = `${phase.join("-")}.yaml`;
  return (
    <Sheet title={t("replay-script-of", { phase: phaseName(phase, words) })} onClose={onClose}>
      <p class="soft">{t("replay-script-about")}</p>
      <code dir="ltr">duskmoot script --explain {file}</code>
      {typeof value === "string" && <Problem words={value} />}
      {typeof value === "object" && (
        <>
          <div class="row">
            <Button icon="download" look="primary grow" onClick={() => download(file, value.text)}>
              {t("replay-script-save")}
            </Button>
            <Button icon="copy" look="grow" onClick={() => copy(value.text)}>
              {t("replay-script-copy")}
            </Button>
          </div>
          <pre class="replay-script" dir="ltr">
            {value.text}
          </pre>
        </>
      )}
    </Sheet>
  );
}
