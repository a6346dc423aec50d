import { useEffect, useState } from "preact/hooks";
import { explain } from "../../api/problems";
import type { Lobby } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { remembered } from "../../browser/storage";
import { canStayAwake } from "../../browser/wakeLock";
import { number, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/fields";
import { Notice, Problem } from "../../ui/Notice";
import { Notices } from "../lobby/Notices";
import { Mix } from "../reference/Mix";
import { roomTitle, scenarioName } from "../reference/names";
import { useKept, useRoom } from "../room/context";
import { showTab } from "../room/panels";
import { Shell } from "../room/Shell";
import { Status } from "../room/Status";
import { PaperDeal } from "./PaperDeal";
import { Bar } from "./parts";

const TYPING_PAUSE_MS = 500;

/** What was last typed on this device, for a room that has nobody in it yet. */
const lastTable = remembered("table-names", "");

export function NarratorLobby({ lobby }: { lobby: Lobby }) {
  const { room, players, connection, ask } = useRoom();
  const words = useWords();
  const [problem, setProblem] = useState("");
  const [byHand, setByHand] = useState(false);
  const typed = useKept<string | null>("names", null);
  const [atArrival] = useState(players.map(({ name }) => name).join("\n") || lastTable.peek());
  const text = typed.value ?? atArrival;

  async function seat(): Promise<boolean> {
    try {
      await connection.send({ type: "seat-names", text });
      setProblem("");
      return true;
    } catch (error) {
      setProblem(await explain(error, words));
      return false;
    }
  }
  useEffect(() => {
    const timer = setTimeout(seat, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, room.setup?.max_players]);

  return (
    <Shell
      title={roomTitle(room, words)}
      icon={room.resolver ? "clipboard-list" : "mic-vocal"}
      status={
        <Status title={t("lobby-seated", { count: players.length })} hint={t("names-order")} />
      }
    >
      <section class="card stack">
        <Field label={t("names")} hint={t("names-about")}>
          {(id) => (
            <textarea
              id={id}
              rows={5}
              dir="auto"
              spellcheck={false}
              value={text}
              onInput={(event) => {
                typed.value = lastTable.value = event.currentTarget.value;
              }}
            />
          )}
        </Field>
        <Problem words={problem} />
        <ol class="row seated" aria-label={t("seats")} hidden={!!problem}>
          {players.map(({ name }, place) => (
            <li key={name} class="chip">
              <b>{number(place + 1)}</b> <bdi>{name}</bdi>
            </li>
          ))}
        </ol>
      </section>
      <Notices lobby={lobby} />
      <section class="card stack">
        <div class="row tight">
          <h2 class="eyebrow grow">{scenarioName(room, words)}</h2>
          <Button look="small" onClick={() => showTab("setup")}>
            {t("setup-change")}
          </Button>
        </div>
        {lobby.mix && <Mix mix={lobby.mix} roles />}
      </section>
      {!canStayAwake && !room.resolver && <Notice icon="sun-dim">{t("may-sleep")}</Notice>}
      <Bar>
        {lobby.mix && (
          <Button look="large" onClick={async () => setByHand(await seat())}>
            {t(room.resolver ? "resolver-own-deal" : "paper-deal")}
          </Button>
        )}
        <Button
          look="primary large grow"
          onClick={async () => (await seat()) && ask({ type: "start" })}
        >
          {t("deal")}
        </Button>
      </Bar>
      {byHand && lobby.mix && <PaperDeal mix={lobby.mix} onClose={() => setByHand(false)} />}
    </Shell>
  );
}
