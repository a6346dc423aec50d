import { useEffect, useState } from "preact/hooks";
import { type Keeper, keptIn } from "../../api/kept";
import { useAttempt } from "../../api/problems";
import type { ChannelInfo, Say, Whisper } from "../../api/protocol";
import { serverInfo } from "../../api/server";
import { type Speaker, useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { randomId } from "../../ui/device";
import { Form, Select } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Notice, Problem } from "../../ui/Notice";
import { useKept, useRoom } from "../room/context";
import { PUBLIC } from "../room/facedown";
import { Allowance } from "./Allowance";
import "./composer.css";

const TYPING_A_VERB = /^([!/])(\S*)$/;
const COMMAND = /^\s*[!/]\p{L}/u;
/** How other forums vote: `VOTE: Bo` or `Unvote` on a line, perhaps in bold, or in vote tags. */
const FORUM_VOTE = /^(?:[ *_#]|\[b\])*(?:(?:un)?vote\s*:|unvote\b)|\[(?:v|vote|unvote)\]/im;
const WHISPERS = "whispers";
const NEARLY_FULL = 0.8;

export function channelName(name: string, words: Speaker): string {
  const [, group, owner] = /^(.+):(\d+)$/.exec(name) ?? [];
  if (group && words.knows(`group-${group}`)) {
    return `${channelName(group, words)} · ${words.name(Number(owner))}`;
  }
  return words.term(words.knows(`channel-${name}`) ? "channel" : "group", name);
}

/** What the reader has written in a channel and not sent. It outlives a refusal and a reload. */
export function draftIn(room: Keeper, channel: string) {
  return keptIn(room, `draft.${channel}`, "");
}

/** It takes typed commands even where the reader may not speak. */
export function Composer({ channel }: { channel: ChannelInfo }) {
  const room = useRoom();
  const words = useWords();
  const { attempt, busy, problem } = useAttempt(words);
  const [remarks, setRemarks] = useState("");
  const draft = draftIn(room, channel.name);
  const { forum } = room.room.settings;
  const whispering = channel.name === WHISPERS && room.room.options.whispers !== "off";
  const limit = serverInfo()?.limits[whispering ? "whisper" : forum ? "post" : "chat"] ?? Infinity;
  const hearers = (room.view?.seats ?? []).filter(
    ({ id, alive }) => alive && id !== room.view?.seat,
  );
  const hearer = useKept<number | null>("whisper-to", null, { perTab: true });
  const to = hearers.find(({ id }) => id === hearer.value)?.id ?? null;
  const length = [...draft.value].length;

  // A post that is on its way keeps its id, so that after a reload it still arrives only once.
  const posting = useKept<{ id: string; request: Say | Whisper } | null>(
    `posting.${channel.name}`,
    null,
  );
  const send = () =>
    attempt(async () => {
      const step = room.view?.step?.number;
      const text = draft.value;
      // A command typed here must not reach another player as a whisper.
      const request: Say | Whisper =
        whispering && to !== null && !COMMAND.test(text)
          ? { type: "whisper", seat: to, text }
          : { type: "say", text, channel: channel.name, step };
      if (!posting.value && !request.text.trim()) return;
      posting.value ??= { id: randomId(), request };
      const { id, request: sent } = posting.value;
      try {
        const done = await room.connection.send(sent, id);
        // The next message may have been begun meanwhile.
        if (posting.value?.id === id && draft.value.startsWith(sent.text)) {
          draft.value = draft.value.slice(sent.text.length);
        }
        setRemarks((done.remarks ?? []).map((remark) => words.say(remark)).join("\n"));
      } finally {
        if (posting.value?.id === id) posting.value = null;
      }
    });
  useEffect(() => {
    if (posting.value) send();
  }, []);

  const [, sign, begun] = TYPING_A_VERB.exec(draft.value) ?? [];
  const verbs = [...(room.view?.prompts ?? []).map(({ ability }) => ability), "help"];
  const secret = channel.name !== PUBLIC;
  const mistaken = !secret && verbs.includes("vote") && FORUM_VOTE.test(draft.value);
  const label = t("write-to", { channel: channelName(channel.name, words) });
  return (
    <Form
      class={`composer stack ${forum ? "long" : ""} ${secret ? "private" : ""}`}
      onSubmit={send}
    >
      {secret && (
        <p class="row tight composer-private">
          <Icon name="lock-keyhole" />
          {t("write-private", { channel: channelName(channel.name, words) })}
        </p>
      )}
      {whispering && channel.can_write && (
        <Select<number | null>
          inline
          label={t("whisper-to")}
          value={to}
          choices={[
            [null, t("prompt-open")],
            ...hearers.map(({ id }) => [id, words.bareName(id)] as const),
          ]}
          onChange={(seat) => {
            hearer.value = seat;
          }}
        />
      )}
      <Problem words={problem} />
      <div role="status" class="composer-remarks">
        {remarks && !problem && <Notice icon="terminal">{remarks}</Notice>}
      </div>
      {begun !== undefined && (
        <fieldset class="row" aria-label={t("commands")}>
          {verbs
            .filter((verb) => verb.startsWith(begun.toLowerCase()))
            .map((verb) => (
              <Button
                key={verb}
                look="small"
                onClick={() => {
                  draft.value = `${sign}${verb} `;
                  document.querySelector<HTMLElement>(".composer textarea")?.focus();
                }}
              >
                <bdi>{`${sign}${verb}`}</bdi>
              </Button>
            ))}
        </fieldset>
      )}
      <div class="row tight">
        <textarea
          rows={1}
          dir="auto"
          aria-label={label}
          placeholder={
            channel.can_write ? label : t(room.member?.muted ? "write-muted" : "write-barred")
          }
          enterkeyhint={forum ? "enter" : "send"}
          value={draft.value}
          onInput={(event) => {
            draft.value = event.currentTarget.value;
          }}
          onKeyDown={(event) => {
            const sends = forum ? event.ctrlKey || event.metaKey : !event.shiftKey;
            if (event.key !== "Enter" || event.isComposing || !sends) return;
            event.preventDefault();
            send();
          }}
        />
        <Button icon="send-horizontal" label={t("send")} look="primary" disabled={busy} />
      </div>
      {length > limit * NEARLY_FULL && <p class="soft">{t("length-of", { length, limit })}</p>}
      {!secret && channel.can_write && <Allowance />}
      {mistaken && <Notice icon="vote">{t("post-is-no-vote")}</Notice>}
      {forum && !whispering && length > 0 && !mistaken && !problem && (
        <p class="soft">{t("markdown-hint")}</p>
      )}
    </Form>
  );
}
