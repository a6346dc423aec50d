import { useState } from "preact/hooks";
import type { SheetSeat } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { isolate, list, number, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Collapsible } from "../../ui/Collapsible";
import { focusFirstButton } from "../../ui/Confirm";
import { Notice } from "../../ui/Notice";
import { useRoom } from "../room/context";
import { useSheet } from "./sheet";
import "./judging.css";

/** Under a narrator's table. */
export default function FoulsCard() {
  return (
    <Collapsible title={t("fouls")} icon="flag">
      <Fouls />
    </Collapsible>
  );
}

/** One tap picks a player, and a second gives the foul. */
export function Fouls() {
  const { view, ask } = useRoom();
  const [picked, setPicked] = useState<number | null>(null);
  const living = new Set(view?.seats.filter(({ alive }) => alive).map(({ id }) => id));
  const seats = useSheet()?.seats.filter(({ seat }) => living.has(seat)) ?? [];
  const player = seats.find(({ seat }) => seat === picked);
  function give(seat: number) {
    setPicked(null);
    ask({ type: "foul", seat });
  }
  if (player) {
    return (
      <Question player={player} onYes={() => give(player.seat)} onNo={() => setPicked(null)} />
    );
  }
  return (
    <div class="foul-seats">
      {seats.map(({ seat, name, fouls }) => (
        <button key={seat} type="button" class="button" onClick={() => setPicked(seat)}>
          <span class="unseen">{t("foul-seat", { number: seat + 1, name, fouls })}</span>
          <span class="row tight grow" aria-hidden="true">
            <span class="soft">{number(seat + 1)}</span>
            <bdi class="grow">{name}</bdi>
            {fouls > 0 && <span class="chip">{number(fouls)}</span>}
          </span>
        </button>
      ))}
    </div>
  );
}

interface QuestionProps {
  player: SheetSeat;
  onYes: () => void;
  onNo: () => void;
}

function Question({ player: { seat, name, fouls, next_penalty }, onYes, onNo }: QuestionProps) {
  const words = useWords();
  const penalty = list(next_penalty.map((text) => words.say(text)));
  return (
    <Notice danger={!!penalty} icon="flag">
      <div class="stack">
        <p role="alert">
          {t("foul-question", { name: isolate(words.name(seat, name)), count: fouls + 1 })}{" "}
          {penalty && t("foul-penalty", { penalty })}
        </p>
        <div class="row" ref={focusFirstButton}>
          <Button onClick={onNo}>{t("cancel")}</Button>
          <Button look="primary" onClick={onYes}>
            {t("foul-give")}
          </Button>
        </div>
      </div>
    </Notice>
  );
}
