import type { PrivateMessage } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { language, t } from "../../i18n/interface";
import { useLoaded } from "../../ui/Lazy";
import { Problem } from "../../ui/Notice";
import { phaseName } from "../log/entries";
import { useRoom } from "../room/context";
import { FaceDownNotice } from "../room/FaceDownNotice";
import { Copyable, FormatChoice, format } from "./Copyable";

export default function PrivateMessages() {
  const { faceDown } = useRoom();
  const { value: messages = [], error } = usePrivateMessages();
  if (faceDown) return <FaceDownNotice words={t("card-hides")} />;
  return (
    <>
      <p class="soft">{t("private-messages-about")}</p>
      <FormatChoice />
      <Problem words={error ? t("load-failed") : ""} />
      <Messages messages={messages} />
    </>
  );
}

export function usePrivateMessages() {
  const { connection, whole } = useRoom();
  const query = { format: format.value, language: language.value };
  return useLoaded(
    () => connection.get<PrivateMessage[]>("/private-messages", query),
    [query.format, query.language, whole.log.length, connection.epoch.value],
  );
}

export function Messages({ messages }: { messages: PrivateMessage[] }) {
  const words = useWords();
  return (
    <>
      {messages.map(({ seat, phase, text }) => {
        const name = words.name(seat);
        const label = phase
          ? t("results-for", { name, phase: phaseName(phase, words) })
          : t("role-message-for", { name });
        return <Copyable key={label} label={label} text={text} />;
      })}
    </>
  );
}
