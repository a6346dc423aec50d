import { useState } from "preact/hooks";
import { useAttempt } from "../../api/problems";
import type { ChannelInfo } from "../../api/protocol";
import { serverInfo } from "../../api/server";
import { type Room, useRoom } from "../../room/context";
import { Button } from "../../ui/Button";
import { Form } from "../../ui/fields";
import { remembered } from "../../ui/memory";
import { Notice, Problem } from "../../ui/Notice";
import { type Speaker, useWords } from "../../words/game";
import { t } from "../../words/interface";
import "./composer.css";

const TYPING_A_VERB = /^([!/])(\S*)$/;
const NEARLY_FULL = 0.8;

export function channelName(name: string, words: Speaker): string {
  return words.term(words.knows(`channel-${name}`) ? "channel" : "group", name);
}

/** What the reader has written in a channel and not sent. It outlives a refusal and a reload. */
export function draftIn({ room, me }: Room, channel: string) {
  return remembered(`draft.${room.code}.${me?.member}.${channel}`, "");
}

/** It takes typed commands even where the reader may not speak. */
export function Composer({ channel }: { channel: ChannelInfo }) {
  const room = useRoom();
  const words = useWords();
  const { attempt, busy, problem } = useAttempt(words);
  const [remarks, setRemarks] = useState("");
  const draft = draftIn(room, channel.name);
  const { forum } = room.room.settings;
  const limit = serverInfo()?.limits[forum ? "post" : "chat"] ?? Infinity;
  const length = [...draft.value].length;

  const send = () =>
    attempt(async () => {
      const text = draft.value;
      if (!text.trim()) return;
      const step = room.view?.step?.number;
      const done = await room.connection.send({ type: "say", text, channel: channel.name, step });
      // The next message may have been begun meanwhile.
      if (draft.value.startsWith(text)) draft.value = draft.value.slice(text.length);
      setRemarks((done.remarks ?? []).map((remark) => words.say(remark)).join("\n"));
    });

  const [, sign, begun] = TYPING_A_VERB.exec(draft.value) ?? [];
  const verbs = [...(room.view?.prompts ?? []).map(({ ability }) => ability), "help"];
  const label = t("write-to", { channel: channelName(channel.name, words) });
  return (
    <Form class={forum ? "composer stack long" : "composer stack"} onSubmit={send}>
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
          placeholder={channel.can_write ? label : t("write-barred")}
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
      {forum && length > 0 && <p class="soft">{t("markdown-hint")}</p>}
    </Form>
  );
}
