import { useState } from "preact/hooks";
import type { View } from "../api/protocol";
import { RoleCard } from "../reference/RoleCard";
import { useRoom } from "../room/context";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useLoaded } from "../ui/Lazy";
import { useWords } from "../words/game";
import { t } from "../words/interface";
import type { Narration } from "./cue";
import { Bar, Signals } from "./parts";

/** The device goes round, and each player sees their own card alone. */
export function Cards({ narration: { cue, tap, undo } }: { narration: Narration }) {
  const words = useWords();
  const [open, setOpen] = useState(false);
  const seat = cue.awake?.[0];
  const [at = 0, of = 0] = cue.progress ?? [];
  function goOn() {
    setOpen(false);
    tap({ type: "onward" });
  }
  return (
    <main class="page narrow passing" data-cue={cue.number}>
      <header class="row tight">
        <span class="eyebrow grow">{at > 0 && t("card-of", { at, of })}</span>
        <Button icon="undo-2" look="quiet" disabled={!cue.can_undo} onClick={undo}>
          {t("undo")}
        </Button>
      </header>
      {seat === undefined ? (
        <Cover icon="mic-vocal" title={t("pass-back")} action={t("pass-back-done")} onOpen={goOn} />
      ) : open ? (
        <>
          <Face seat={seat} />
          {!!cue.secrets?.length && (
            <section class="card">
              <h2 class="eyebrow">{t("card-learned")}</h2>
              <Signals secrets={cue.secrets} />
            </section>
          )}
          <Bar>
            <Button icon="eye-off" look="primary large grow" onClick={goOn}>
              {t("pass-on")}
            </Button>
          </Bar>
        </>
      ) : (
        <Cover
          icon="venetian-mask"
          title={t("pass-to", { name: words.name(seat) })}
          action={t("pass-show")}
          onOpen={() => setOpen(true)}
        />
      )}
    </main>
  );
}

interface CoverProps {
  icon: string;
  title: string;
  action: string;
  onOpen: () => void;
}

/** Its button is far from the one before it, so that a double tap shows nobody else's card. */
function Cover({ icon, title, action, onOpen }: CoverProps) {
  return (
    <>
      <h1>{title}</h1>
      <button type="button" class="own-card down" onClick={onOpen}>
        <Icon name={icon} />
        {action}
      </button>
    </>
  );
}

/** From the seat's own view, because a player's card is not always the truth. */
function Face({ seat }: { seat: number }) {
  const { connection } = useRoom();
  const words = useWords();
  const view = useLoaded(() => connection.get<View>(`/views/${seat}`), [connection.epoch.value]);
  const identity = view.value?.seats.find(({ id }) => id === seat)?.identity;
  if (!identity?.role) return null;
  return (
    <>
      <h1>
        <bdi>{words.name(seat)}</bdi>
      </h1>
      <RoleCard id={identity.role} side={identity.side} large />
      {identity.secondary?.map((role) => (
        <RoleCard key={role} id={role} />
      ))}
      {identity.assignment && (
        <p class="card">
          <b>{words.term("assignment", identity.assignment)}</b>{" "}
          {words.first(`about-assignment-${identity.assignment}`)}
        </p>
      )}
    </>
  );
}
