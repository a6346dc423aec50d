import type { View } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { isStatement } from "../log/entries";
import { useRoom } from "../room/context";
import { PUBLIC } from "../room/facedown";
import { showTab } from "../room/panels";

/** On a phone the chat is another tab, so its newest post or statement stands under the table. */
export function LastSaid({ view }: { view: View }) {
  const { log, posts } = useRoom();
  const words = useWords();
  const isNow = ({ phase }: { phase: unknown }) => `${phase}` === `${view.phase}`;
  const post = posts.findLast((each) => each.channel === PUBLIC && isNow(each));
  const statement = log.findLast((each) => isStatement(each) && isNow(each));
  const line =
    post && post.at >= (statement?.at ?? 0) ? (
      <>
        <bdi>{post.name}</bdi> <span dir="auto">{post.text}</span>
      </>
    ) : (
      statement && words.say(statement.text)
    );
  if (!line) return null;
  return (
    <button type="button" class="card row tight last-said" onClick={() => showTab("chat")}>
      <Icon name="message-circle" />
      <span class="unseen">{t("last-said")}</span>
      <span class="grow" aria-live="polite">
        {line}
      </span>
      <Icon name="chevron-right" />
    </button>
  );
}
