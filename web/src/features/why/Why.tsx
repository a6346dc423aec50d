import type { Explained } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { useLoaded } from "../../ui/Lazy";
import { Problem } from "../../ui/Notice";
import { phaseName } from "../log/entries";
import { useRoom } from "../room/context";
import { FaceDownNotice } from "../room/FaceDownNotice";
import { ReasonList } from "./Reasons";

/** The explanations so far, the latest phase first. */
export default function Why() {
  const { connection, log, view, faceDown } = useRoom();
  const words = useWords();
  const { value, error } = useLoaded(
    () => connection.get<Explained>("/explanations"),
    [log.length, view?.step?.number, connection.epoch.value],
  );
  if (faceDown) return <FaceDownNotice words={t("card-hides")} />;
  return (
    <div class="stack">
      {!!error && <Problem words={t("load-failed")} />}
      {value?.phases.length === 0 && <p class="soft">{t("why-nothing")}</p>}
      {value?.phases.toReversed().map(({ phase, explanations }) => (
        <section key={phase.join()}>
          <h2 class="eyebrow">{phaseName(phase, words)}</h2>
          <ReasonList explanations={explanations} />
        </section>
      ))}
    </div>
  );
}
