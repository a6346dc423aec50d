import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { useRoom } from "../room/context";
import "./table-options.css";

/** The options for talking and voting that are on, each as a sentence. */
export default function TableOptions() {
  const { table_options: sentences = [] } = useRoom().room;
  const words = useWords();
  if (sentences.length === 0) return null;
  return (
    <section class="card stack table-options">
      <h2 class="eyebrow">{t("table-options")}</h2>
      <ul>
        {sentences.map((text) => (
          <li key={text.key}>{words.say(text)}</li>
        ))}
      </ul>
    </section>
  );
}
