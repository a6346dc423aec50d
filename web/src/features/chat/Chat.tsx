import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChannelInfo, Entry, Post } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Feed } from "../../ui/Feed";
import { Notice, Problem } from "../../ui/Notice";
import { address, navigate } from "../../ui/Router";
import { EntryLine, isNews } from "../log/entries";
import { useKept, useRoom } from "../room/context";
import { FaceDownNotice } from "../room/FaceDownNotice";
import { PUBLIC, writingIn } from "../room/facedown";
import { News } from "../room/Shell";
import { Composer, channelName } from "./Composer";
import { ChatLine, ForumPost } from "./posts";
import { Statements } from "./Statements";
import { ThreadTools } from "./ThreadTools";
import { type Place, useWindow, type Window } from "./window";
import "./chat.css";
import "./markdown.css";

const READ_AFTER_MS = 1000;
const MOST_NEWS = 200;

export default function Chat() {
  const room = useRoom();
  const { channels, unread, faceDown } = room;
  const words = useWords();
  const reading = useKept("channel", PUBLIC, { perTab: true });
  const writing = writingIn(room);
  const linked = /^#post-(\d+)$/.exec(address.value.hash)?.[1];
  useEffect(() => {
    if (linked) reading.value = PUBLIC;
  }, [linked]);
  const choose = (name: string) => {
    reading.value = name;
    writing.value = { channel: name };
  };
  const name = linked || faceDown ? PUBLIC : reading.value;
  const channel = channels.find((each) => each.name === name);
  // A link or the card may bring up the public channel, but only the reader opens it for writing.
  const chosen = name === (writing.value.channel ?? (faceDown ? null : reading.value));
  return (
    <div class="feed-panel chat">
      <FaceDownNotice words={t("card-hides-channels")} />
      {(channels.length > 1 || !channel) && (
        <fieldset class="row feed-tools" aria-label={t("channels")}>
          {channels.map((each) => (
            <Button
              key={each.name}
              look="small"
              icon={each.name === PUBLIC ? "users" : "lock-keyhole"}
              pressed={each === channel}
              onClick={() => {
                dropLink();
                choose(each.name);
              }}
            >
              {channelName(each.name, words)}
              {each !== channel && <News count={unread[each.name]?.count} />}
            </Button>
          ))}
        </fieldset>
      )}
      {channel ? (
        <Conversation key={channel.name} channel={channel} linked={linked} />
      ) : (
        <Notice>{t("channel-closed", { channel: channelName(name, words) })}</Notice>
      )}
      {channel && room.member && chosen && (
        <Composer key={`${name} ${faceDown}`} channel={channel} />
      )}
      {channel && room.member && !chosen && (
        <Button icon="users" onClick={() => choose(PUBLIC)}>
          {t("write-to-all")}
        </Button>
      )}
    </div>
  );
}

function dropLink() {
  if (location.hash) navigate(location.pathname, { replace: true });
}

function Conversation({ channel, linked }: { channel: ChannelInfo; linked?: string }) {
  const { room, unread, connection } = useRoom();
  const words = useWords();
  const [chosen, setPlace] = useState<Place>({});
  const [firstUnread] = useState(unread[channel.name]?.first);
  const place = linked ? { around: linked } : chosen;
  const shown = useWindow(channel.name, place);
  const { author, search } = place;
  const go = (next: Place) => {
    dropLink();
    setPlace(next);
  };

  const last = shown.posts.at(-1)?.id;
  const caughtUp = !shown.later && author === undefined && !search;
  const markRead = useRef(() => {});
  markRead.current = () => last && caughtUp && connection.markRead(channel.name, last);
  useEffect(() => {
    const timer = setTimeout(() => markRead.current(), READ_AFTER_MS);
    return () => clearTimeout(timer);
  }, [last, caughtUp, unread[channel.name]?.count]);
  // What was on the screen has been read, however soon the reader leaves.
  useLayoutEffect(() => () => void markRead.current(), []);

  const unreadElsewhere =
    firstUnread && shown.live && !shown.posts.some(({ id }) => id === firstUnread);
  // A live chat opens at its end, to follow the talk.
  const resume = room.settings.forum || !shown.live ? ".unread-mark" : undefined;
  const start = linked ? `#post-${linked}` : place.after ? "li" : resume;
  return (
    <>
      {channel.members && (
        <p class="soft feed-tools">
          {t("channel-members", { names: words.seats(channel.members) })}
        </p>
      )}
      {room.settings.forum && <ThreadTools channel={channel.name} place={place} onGo={go} />}
      <Feed key={shown.key} label={channelName(channel.name, words)} start={start}>
        <Problem words={shown.problem ? t(shown.problem) : ""} />
        {shown.earlier && (
          <Button
            icon="chevron-up"
            look="small"
            onClick={() => go({ author, search, before: shown.posts[0]?.id })}
          >
            {t("earlier")}
          </Button>
        )}
        <Lines
          shown={shown}
          channel={channel}
          firstUnread={firstUnread}
          filtered={author !== undefined || !!search}
        />
        {shown.later && (
          <Button
            icon="chevron-down"
            look="small"
            onClick={() => go({ author, search, after: last })}
          >
            {t("later")}
          </Button>
        )}
        {unreadElsewhere && (
          <Button icon="bookmark" look="small" onClick={() => go({ around: firstUnread })}>
            {t("first-unread")}
          </Button>
        )}
        {!caughtUp && (
          <Button icon="chevrons-down" look="small quiet" onClick={() => go({})}>
            {t("latest")}
          </Button>
        )}
      </Feed>
      {channel.name === PUBLIC && channel.can_write && <Statements />}
    </>
  );
}

interface LinesProps {
  shown: Window;
  channel: ChannelInfo;
  firstUnread?: string;
  filtered: boolean;
}

/** The posts, and in the public channel the game's news between them. */
function Lines({ shown, channel, firstUnread, filtered }: LinesProps) {
  const { log, room, member } = useRoom();
  const from = shown.earlier ? (shown.posts[0]?.at ?? 0) : 0;
  const to = shown.later ? (shown.posts.at(-1)?.at ?? 0) : Infinity;
  const news = (channel.name === PUBLIC && !filtered ? log : [])
    .filter((entry) => isNews(entry) && from <= entry.at && entry.at <= to)
    .slice(-MOST_NEWS);
  const lines: (Post | Entry)[] = [...news, ...shown.posts].sort((one, other) => one.at - other.at);
  if (lines.length === 0)
    return <p class="soft">{t(filtered ? "posts-none-found" : "posts-none")}</p>;
  const Line = room.settings.forum ? ForumPost : ChatLine;
  const models = new Set(room.members.filter(({ model }) => model).map(({ id }) => id));
  return (
    <ol>
      {lines.flatMap((line) =>
        "fact" in line
          ? [<EntryLine key={line.number} entry={line} />]
          : [
              line.id === firstUnread && (
                <li key="unread" class="entry-phase unread-mark">
                  {t("unread-mark")}
                </li>
              ),
              <Line
                key={`post-${line.id}`}
                post={line}
                reader={member?.id}
                code={room.code}
                byModel={models.has(line.author)}
              />,
            ],
      )}
    </ol>
  );
}
