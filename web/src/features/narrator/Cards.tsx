import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { Sheet } from "../../ui/Sheet";
import { useKept, useRoom } from "../room/context";
import { Reconnecting } from "../room/Reconnecting";
import type { Narration } from "./cue";
import { Bar, Signals } from "./parts";
import { SeatCard, useCard } from "./SeatCard";

/**
 * The device goes round, and each player sees their own card alone. There is no way back, since it
 * would lead to a neighbour's card.
 */
export function Cards({ narration }: { narration: Narration }) {
  const { cue, busy } = narration;
  const { connection } = useRoom();
  const seat = cue.awake?.[0];
  const [at = 0, of = 0] = cue.progress ?? [];
  return (
    <main class="page narrow passing" data-cue={cue.number} aria-busy={busy}>
      <header class="eyebrow">{at > 0 && t("card-of", { at, of })}</header>
      <div role="status">
        <Reconnecting connection={connection} />
      </div>
      {busy ? (
        <h1>{t("pass-wait")}</h1>
      ) : seat === undefined ? (
        <HandBack onDone={() => narration.tap({ type: "onward" })} />
      ) : (
        <OwnTurn narration={narration} seat={seat} />
      )}
    </main>
  );
}

function OwnTurn({ narration: { cue, tap }, seat }: { narration: Narration; seat: number }) {
  const words = useWords();
  const [open, setOpen] = useState(false);
  // Fetched while the device changes hands, so that it is there even if the line then drops.
  const card = useCard(seat);
  if (!open) {
    // This button is far from the one before it, so that a double tap shows nobody else's card.
    return (
      <>
        <h1>{t("pass-to", { name: words.name(seat) })}</h1>
        <button type="button" class="own-card down" onClick={() => setOpen(true)}>
          <Icon name="venetian-mask" />
          {t("pass-show")}
        </button>
      </>
    );
  }
  return (
    <>
      <h1>
        <bdi>{words.name(seat)}</bdi>
      </h1>
      <SeatCard card={card} />
      {card.identity && !!cue.secrets?.length && (
        <section class="card">
          <h2 class="eyebrow">{t("card-learned")}</h2>
          <Signals secrets={cue.secrets} />
        </section>
      )}
      {card.identity && (
        <Bar>
          <Button icon="eye-off" look="primary large grow" onClick={() => tap({ type: "onward" })}>
            {t("pass-on")}
          </Button>
        </Bar>
      )}
    </>
  );
}

/** It looks unlike a player's cover, which the last player has just learned to tap. */
function HandBack({ onDone }: { onDone: () => unknown }) {
  return (
    <>
      <h1>{t("pass-back")}</h1>
      <Confirm
        icon="mic-vocal"
        label={t("pass-back-done")}
        warning={t("pass-back-warning")}
        onConfirm={onDone}
      />
    </>
  );
}

/** The device is in a player's hands. That outlasts a reload, which their card does not. */
export const useLent = () => useKept("lent", false);

export const lentCard = signal<number | null>(null);

/** One player's card, and beneath it nothing but the way back to the narrator. */
export function Lent() {
  const words = useWords();
  const lent = useLent();
  const seat = lentCard.value;
  return (
    <main class="page narrow passing held-up">
      <header />
      <HandBack
        onDone={() => {
          lent.value = false;
        }}
      />
      {seat !== null && (
        <Sheet
          title={words.name(seat)}
          onClose={() => {
            lentCard.value = null;
          }}
        >
          <LentCard seat={seat} />
        </Sheet>
      )}
    </main>
  );
}

function LentCard({ seat }: { seat: number }) {
  return <SeatCard card={useCard(seat)} />;
}
