import { useState } from "preact/hooks";
import type { Bulletin } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Lazy } from "../../ui/Lazy";
import { Sheet } from "../../ui/Sheet";
import { useKept, useRoom } from "../room/context";
import { type Issue, issuesIn } from "./issues";
import { Newspaper } from "./Newspaper";
import "./bulletin.css";

const loadEditor = () => import("./BulletinEditor");

/** The latest issue lies folded above the table, and opens as a sheet. */
export default function LatestBulletin() {
  const { log, view } = useRoom();
  const words = useWords();
  const { issues, draft } = issuesIn(log);
  const [open, setOpen] = useState(false);
  const lastRead = useKept("bulletin-read", "");
  const step = view?.step?.number;
  const review = draft && step !== undefined ? { draft, step } : undefined;
  const front = review?.draft ?? issues.at(-1)?.published;
  if (!front) return null;

  const stamp = String(front.number);
  const close = () => {
    if (!review) lastRead.value = stamp;
    setOpen(false);
  };
  const fresh = review || lastRead.value !== stamp;
  return (
    <>
      <button type="button" class="newsprint folded" onClick={() => setOpen(true)}>
        <Icon name={review ? "pencil" : "newspaper"} />
        <span class="grow">
          <span class="folded-title">{words.say(front.title)}</span>
          <strong>{words.say(front.headline)}</strong>
        </span>
        <span class={fresh ? "folded-call fresh" : "folded-call"}>
          {t(review ? "bulletin-review" : fresh ? "bulletin-new" : "bulletin-read")}
        </span>
      </button>
      {open && (
        <Sheet title={t(review ? "bulletin-draft" : "bulletin")} onClose={close}>
          {review ? <Lazy load={loadEditor} props={review} /> : <Archive issues={issues} />}
        </Sheet>
      )}
    </>
  );
}

function Archive({ issues }: { issues: Issue[] }) {
  const last = issues.length - 1;
  const [turnedTo, turnTo] = useState<number | null>(null);
  const [revealing, setRevealing] = useState(false);
  const at = Math.min(turnedTo ?? last, last);
  const issue = issues[at];
  if (!issue) return null;
  const shown: Bulletin = (revealing && issue.sourced) || issue.published;
  const turn = (to: number) => turnTo(to === last ? null : to);
  return (
    <>
      <Newspaper bulletin={shown} />
      <div class="row paper-turning">
        <Button
          icon="chevron-left"
          label={t("bulletin-earlier")}
          repeats
          disabled={at === 0}
          onClick={() => turn(at - 1)}
        />
        {issue.sourced && (
          <Button icon="eye" pressed={revealing} onClick={() => setRevealing(!revealing)}>
            {t("bulletin-origins")}
          </Button>
        )}
        <Button
          icon="chevron-right"
          label={t("bulletin-later")}
          repeats
          disabled={at === last}
          onClick={() => turn(at + 1)}
        />
      </div>
    </>
  );
}
