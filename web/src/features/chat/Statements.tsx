// Saying something by tapping, so that every language can show it and bots can follow it.

import { useState } from "preact/hooks";
import type { DeclareRequest } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { useRoom } from "../room/context";

const TOPICS = ["accuse", "defend", "claim", "report"] as const;

type Topic = (typeof TOPICS)[number];
type Statement = Pick<DeclareRequest, "statement" | "target" | "role">;

export function Statements() {
  const { view, ask } = useRoom();
  const [topic, setTopic] = useState<Topic>();
  if (!view?.step || view.seat === null) return null;

  const close = () => setTopic(undefined);
  const say = async (statement: Statement) => {
    close();
    await ask({ type: "declare", ...statement });
  };
  return (
    <fieldset class="row feed-tools statements" aria-label={t("statements")}>
      {TOPICS.map((each) => (
        <Button key={each} look="small grow" onClick={() => setTopic(each)}>
          {t(`statement-${each}`)}
        </Button>
      ))}
      {topic && (
        <Sheet title={t(`statement-${topic}-title`)} onClose={close}>
          <Wording topic={topic} onSay={say} />
          <p class="soft">{t("statements-hint")}</p>
        </Sheet>
      )}
    </fieldset>
  );
}

function Wording({ topic, onSay }: { topic: Topic; onSay: (statement: Statement) => unknown }) {
  const words = useWords();
  const [target, setTarget] = useState<number>();
  if (topic === "claim") return <Roles onPick={(role) => onSay({ statement: "claim", role })} />;
  if (topic !== "report")
    return <Players onPick={(seat) => onSay({ statement: topic, target: seat })} />;
  return (
    <>
      <Players picked={target} withDead onPick={setTarget} />
      {target !== undefined && (
        <>
          <h3>{t("statement-result", { name: words.name(target) })}</h3>
          <div class="row">
            <Button icon="thumbs-down" onClick={() => onSay({ statement: "guilty", target })}>
              {t("statement-guilty")}
            </Button>
            <Button icon="thumbs-up" onClick={() => onSay({ statement: "innocent", target })}>
              {t("statement-innocent")}
            </Button>
          </div>
          <Roles onPick={(role) => onSay({ statement: "identify", target, role })} />
        </>
      )}
    </>
  );
}

interface PlayersProps {
  picked?: number;
  withDead?: boolean;
  onPick: (seat: number) => unknown;
}

function Players({ picked, withDead, onPick }: PlayersProps) {
  const { view } = useRoom();
  const words = useWords();
  const others = view?.seats.filter(({ id, alive }) => id !== view.seat && (alive || withDead));
  return (
    <div class="row">
      {others?.map(({ id, alive }) => (
        <Button
          key={id}
          icon={alive ? undefined : "skull"}
          pressed={picked === undefined ? undefined : id === picked}
          onClick={() => onPick(id)}
        >
          <bdi>{words.name(id)}</bdi>
        </Button>
      ))}
    </div>
  );
}

/** The player's own role is not marked, since a neighbour may be looking at the screen. */
function Roles({ onPick }: { onPick: (role: string) => unknown }) {
  const { view } = useRoom();
  const words = useWords();
  return (
    <div class="row">
      {[...new Set(view?.cast)].map((role) => (
        <Button key={role} onClick={() => onPick(role)}>
          {words.term("role", role)}
        </Button>
      ))}
    </div>
  );
}
