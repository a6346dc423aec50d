import { useState } from "preact/hooks";
import type { Post } from "../../api/protocol";
import { roomLink } from "../../api/server";
import { useWords } from "../../api/texts";
import { number, t } from "../../i18n/interface";
import { stamp } from "../../i18n/time";
import { Button } from "../../ui/Button";
import { copy } from "../../ui/device";
import { Icon } from "../../ui/Icon";
import { memo } from "../../ui/memo";
import { address } from "../../ui/Router";
import { phaseName } from "../log/entries";
import { hueOf, initial } from "../table/Seat";
import { draftIn } from "./Composer";
import { VotesSheet } from "./VotesSheet";

/** Not `useRoom`, or every update would draw every post again. */
interface Props {
  post: Post;
  /** The member who reads it. */
  reader?: number;
  code: string;
  byModel?: boolean;
}

function marksOf({ post, reader }: Props): string {
  const mine = post.author === reader;
  const mentioned = reader !== undefined && post.mentions.includes(reader);
  const linked = address.value.hash === `#post-${post.number}`;
  return `${mine ? "mine" : ""} ${mentioned || linked ? "pointed" : ""}`;
}

function Author({ post }: { post: Post }) {
  return (
    <span
      class="post-disc tinted"
      style={{ "--hue": hueOf(post.seat ?? post.author) }}
      aria-hidden="true"
    >
      {post.seat === null ? <Icon name="eye" /> : initial(post.name)}
    </span>
  );
}

/** That it was relayed from another chat, or written by a language model. */
function Source({ post: { via }, byModel }: Props) {
  const source = via ? t("post-via", { chat: via }) : byModel && t("model");
  return source ? <small class="post-via">{source}</small> : null;
}

function Names({ post: { name, to } }: { post: Post }) {
  const words = useWords();
  const whisper = typeof to === "number" && t("whisper-from-to", { name, to: words.name(to) });
  return <bdi class="post-name">{whisper || name}</bdi>;
}

export const ChatLine = memo((props: Props) => {
  const { post } = props;
  return (
    <li class={`post said ${marksOf(props)}`}>
      <Author post={post} />
      <div class="post-body" title={stamp(post.at)}>
        <Names post={post} />
        <Source {...props} />
        <p dir="auto">{post.text}</p>
      </div>
    </li>
  );
});

export const ForumPost = memo((props: Props) => {
  const { post, reader, code } = props;
  const words = useWords();
  const [counting, setCounting] = useState(false);
  const anchor = post.number === null ? undefined : `post-${post.number}`;

  function quote() {
    const draft = draftIn({ room: { code }, me: { member: reader } }, post.channel);
    const source = post.number === null ? `@${post.name}` : `@${post.name} #${post.number}`;
    // Quotes within the post are left out, or they would pile up with every reply.
    const lines = post.text.split("\n").filter((line) => !line.startsWith(">"));
    const quoted = [source, "", ...lines.join("\n").trim().split("\n")].map((line) => `> ${line}`);
    draft.value = `${draft.value.trimEnd()}\n\n${quoted.join("\n")}\n\n`.trimStart();
    document.querySelector<HTMLElement>(".composer textarea")?.focus();
  }

  return (
    <li id={anchor} class={`post forum-post ${marksOf(props)}`}>
      <header class="row tight">
        <Author post={post} />
        <span class="grow">
          <Names post={post} />
          <span class="soft">
            {post.phase && `${phaseName(post.phase, words)} · `}
            {stamp(post.at)}
            <Source {...props} />
          </span>
        </span>
        {anchor && <a href={`#${anchor}`}>#{number(post.number ?? 0, { useGrouping: false })}</a>}
      </header>
      {post.html === null ? (
        <p dir="auto">{post.text}</p>
      ) : (
        // The server makes it from Markdown, and escapes whatever HTML the author wrote.
        <div class="markdown" dir="auto" dangerouslySetInnerHTML={{ __html: post.html }} />
      )}
      <footer class="row">
        {reader !== undefined && (
          <Button icon="quote" label={t("quote")} look="small quiet" onClick={quote} />
        )}
        {anchor && (
          <Button
            icon="link"
            label={t("copy-post-link")}
            look="small quiet"
            onClick={() => copy(roomLink(code, anchor))}
          />
        )}
        {anchor && post.phase && (
          <Button
            icon="vote"
            label={t("votes-as-of")}
            look="small quiet"
            onClick={() => setCounting(true)}
          />
        )}
      </footer>
      {counting && <VotesSheet post={post.number ?? 0} onClose={() => setCounting(false)} />}
    </li>
  );
});
