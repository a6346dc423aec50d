import type { VoteCount as Count } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { useLoaded } from "../../ui/Lazy";
import { Problem } from "../../ui/Notice";
import { Sheet } from "../../ui/Sheet";
import { CopyButtons } from "../export/CopyButtons";
import { phaseName } from "../log/entries";
import { useRoom } from "../room/context";
import { KeptCount } from "../table/VoteCount";

export function VotesSheet({ post, onClose }: { post: number; onClose: () => void }) {
  const { connection } = useRoom();
  const words = useWords();
  const { value: count, error } = useLoaded(
    () => connection.get<Count>("/votes", { post }),
    [post],
  );
  return (
    <Sheet title={t("votes-at", { post })} onClose={onClose}>
      <Problem words={error ? t("load-failed") : ""} />
      {count?.phase && !count.final && <h3>{phaseName(count.phase, words)}</h3>}
      {count?.polls.length === 0 && <p class="soft">{t("votes-closed")}</p>}
      {count && <KeptCount count={count} />}
      {!!count?.polls.length && <CopyButtons what="votes" post={post} />}
    </Sheet>
  );
}
