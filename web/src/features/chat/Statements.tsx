// Saying something by tapping, so that every language can show it and bots can follow it.

import { useState } from "preact/hooks";
import type { DeclareRequest } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { useRoom } from "../room/context";
import "./statements.css";

const TOPICS = ["accuse", "defend", "ask", "claim", "report"] as const;
const QUESTIONS = ["ask-role", "ask-suspect"] as const;
const NIGHT_REPORTS = [
  ["accuse", "blocked"],
  ["defend", "blocked"],
  ["defend", "protected"],
  ["defend", "stayed-home"],
] as const;

type Topic = (typeof TOPICS)[number];
type Statement = Pick<DeclareRequest, "statement" | "target" | "role" | "reason" | "other">;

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
  if (topic === "accuse" || topic === "defend")
    return <Players onPick={(seat) => onSay({ statement: topic, target: seat })} />;
  if (topic === "ask") {
    return (
      <>
        <Players picked={target} onPick={setTarget} />
        {target !== undefined && (
          <div class="row">
            {QUESTIONS.map((reason) => (
              <Button key={reason} onClick={() => onSay({ statement: "accuse", target, reason })}>
                {t(`statement-${reason}`)}
              </Button>
            ))}
          </div>
        )}
      </>
    );
  }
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
          <NightReports key={target} target={target} onSay={onSay} />
        </>
      )}
    </>
  );
}

interface NightReportsProps {
  target: number;
  onSay: (statement: Statement) => unknown;
}

/** What a blocker, a protector or a tracker has to tell. */
function NightReports({ target, onSay }: NightReportsProps) {
  const { view } = useRoom();
  const visited = (other: number) => {
    const alive = view?.seats.find(({ id }) => id === other)?.alive;
    onSay({ statement: alive ? "defend" : "accuse", target, reason: "visited", other });
  };
  return (
    <details>
      <summary>{t("statement-night")}</summary>
      <div class="row">
        {NIGHT_REPORTS.map(([statement, reason]) => (
          <Button key={statement + reason} onClick={() => onSay({ statement, target, reason })}>
            {t(`statement-${statement}-${reason}`)}
          </Button>
        ))}
      </div>
      <h3>{t("statement-visited")}</h3>
      <Players withDead but={target} onPick={visited} />
    </details>
  );
}

interface PlayersProps {
  picked?: number;
  /** Who is left out. By default, the speaker. */
  but?: number;
  withDead?: boolean;
  onPick: (seat: number) => unknown;
}

function Players({ picked, but, withDead, onPick }: PlayersProps) {
  const { view } = useRoom();
  const words = useWords();
  const others = view?.seats.filter(
    ({ id, alive }) => id !== (but ?? view.seat) && (alive || withDead),
  );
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
