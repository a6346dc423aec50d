import type { VoteCount as Count } from "../../api/protocol";
import { phaseName } from "../../game/entries";
import { KeptCount } from "../../game/VoteCount";
import { useRoom } from "../../room/context";
import { useLoaded } from "../../ui/Lazy";
import { Problem } from "../../ui/Notice";
import { Sheet } from "../../ui/Sheet";
import { useWords } from "../../words/game";
import { t } from "../../words/interface";
import { CopyButtons } from "../export/CopyButtons";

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
