import { useLayoutEffect } from "preact/hooks";
import type { PlainText, SeatSheet, View } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { language, t } from "../../i18n/interface";
import { Collapsible } from "../../ui/Collapsible";
import { useLoaded } from "../../ui/Lazy";
import { useSky } from "../../ui/Sky";
import { Copyable, FormatChoice, format } from "../export/Copyable";
import { Messages, usePrivateMessages } from "../export/PrivateMessages";
import { Ending, verdictOf } from "../game/Ending";
import { PHASE_BEGAN, phaseIcon, phaseName } from "../log/entries";
import { Rewinds } from "../moderation/Rewinds";
import { NarratorLobby } from "../narrator/NarratorLobby";
import { scrollToTop } from "../narrator/parts";
import { useRoom } from "../room/context";
import { PauseButton } from "../room/PauseButton";
import { Shell } from "../room/Shell";
import { Status } from "../room/Status";
import { Entries } from "./Entries";
import { Players } from "./Players";
import "../game/game.css";
import "../narrator/narrator.css";
import "./resolver.css";

/** The moderator's page, where the game's thread is on another site. */
export default function Resolver() {
  const { view, lobby } = useRoom();
  return view ? <Resolving view={view} /> : lobby && <NarratorLobby lobby={lobby} />;
}

function Resolving({ view }: { view: View }) {
  const { connection, log, countdown } = useRoom();
  const words = useWords();
  const step = view.step?.number;
  const fetchSheets = async () => ({ step, sheets: await connection.get<SeatSheet[]>("/seats") });
  const { value } = useLoaded(fetchSheets, [step, log.length, connection.epoch.value]);
  useSky(view.result ? "dusk" : view.phase[0]);
  // What there is to copy out comes first.
  useLayoutEffect(scrollToTop, [step]);
  return (
    <Shell
      title={view.result ? t("game-over") : phaseName(view.phase, words)}
      icon={view.result ? "trophy" : phaseIcon(view.phase)}
      tools={countdown && <PauseButton look="primary" />}
      status={
        <Status
          title={view.result ? verdictOf(view, words) : t(`resolver-hint-${view.phase[0]}`)}
          hint={view.result ? t("resolver-hint-over") : ""}
        />
      }
    >
      <Copies />
      {view.result && <Ending view={view} />}
      {view.step && value && value.step === step && (
        <Entries view={view} step={view.step.number} sheets={value.sheets} />
      )}
      <Players view={view} />
      <Collapsible title={t("rewind")} icon="history">
        <Rewinds />
      </Collapsible>
    </Shell>
  );
}

function Copies() {
  const { connection, log } = useRoom();
  const query = { format: format.value, language: language.value };
  const { value: post } = useLoaded(
    () => connection.get<PlainText>("/forum-texts/announcement", query),
    [query.format, query.language, log.length, connection.epoch.value],
  );
  const { value: messages = [] } = usePrivateMessages();
  const phases = log.filter(({ fact }) => fact === PHASE_BEGAN).map(({ phase }) => `${phase}`);
  const roles = messages.filter(({ phase }) => !phase);
  const results = messages.filter(({ phase }) => phases.slice(-2).includes(`${phase}`));
  // A night's results go out in the morning, and are not offered again at dusk.
  const due = results.filter(({ phase }) => `${phase}` === phases.at(-1) || phase?.[0] === "night");
  return (
    <>
      <section class="card stack">
        <div class="row tight">
          <h2 class="eyebrow grow">{t("resolver-copy-out")}</h2>
          <FormatChoice />
        </div>
        {post && <Copyable label={t("resolver-post")} text={post.text} />}
        <Messages messages={due} />
      </section>
      {phases.length === 1 && (
        <Collapsible title={t("role-messages")} icon="mail">
          <Messages messages={roles} />
        </Collapsible>
      )}
    </>
  );
}
