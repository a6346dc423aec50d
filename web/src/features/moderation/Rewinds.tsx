import type { RewindPoint } from "../../api/protocol";
import { type Speaker, useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Confirm } from "../../ui/Confirm";
import { useLoaded } from "../../ui/Lazy";
import { Problem } from "../../ui/Notice";
import { phaseName } from "../log/entries";
import { useRoom } from "../room/context";
import { showSheet } from "../room/panels";

export function Rewinds() {
  const { connection, log, ask } = useRoom();
  const words = useWords();
  const { value: points = [], error } = useLoaded(
    () => connection.get<RewindPoint[]>("/rewind-points"),
    [log.length, connection.epoch.value],
  );
  const rewind = async ({ phase, learned }: RewindPoint) =>
    (await ask({ type: "rewind", phase, learned })) && showSheet(null);
  return (
    <>
      <Problem words={error ? t("load-failed") : ""} />
      {[...points].reverse().map((point) => (
        <Confirm
          key={String(point.phase)}
          icon="history"
          label={t("rewind-to", { phase: phaseName(point.phase, words) })}
          warning={warningFor(point, words)}
          onConfirm={() => rewind(point)}
        />
      ))}
    </>
  );
}

function warningFor({ learned, exact, revealed }: RewindPoint, words: Speaker): string {
  const told = exact ? "rewind-learned" : "rewind-may-have-learned";
  return [
    t("rewind-warning"),
    t(learned.length ? told : "rewind-nobody-learned", { names: words.seats(learned) }),
    ...(revealed.length ? [t("rewind-revealed", { names: words.seats(revealed) })] : []),
  ].join("\n");
}
