import { useState } from "preact/hooks";
import type { View } from "../../api/protocol";
import { t } from "../../i18n/interface";
import { Collapsible } from "../../ui/Collapsible";
import { useLoaded } from "../../ui/Lazy";
import { useAnswers } from "../prompts/answers";
import { Prompts } from "../prompts/Prompts";
import { useRoom } from "../room/context";
import { Board } from "../table/Board";

/** For a host who sees everything: a seat's own table and prompts, to answer in its place. */
export function ActFor({ seat }: { seat: number }) {
  const { connection, view: whole, ask } = useRoom();
  const [answered, setAnswered] = useState(0);
  const { value: view } = useLoaded(
    () => connection.get<View>(`/views/${seat}`),
    [whole, answered],
  );
  const answers = useAnswers(
    view?.prompts ?? [],
    view?.step?.number ?? -1,
    async (answer) => {
      await ask({ ...answer, seat });
      setAnswered((count) => count + 1);
    },
    `answers.${seat}`,
  );
  return (
    <Collapsible plain title={t("act-for")} icon="hand">
      <p class="soft">{t(view?.prompts.length ? "act-for-about" : "act-for-nothing")}</p>
      {view && answers.active && <Board view={view} answers={answers} />}
      <Prompts answers={answers} uses={view?.uses} />
    </Collapsible>
  );
}
