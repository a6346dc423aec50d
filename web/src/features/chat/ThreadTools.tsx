import { useState } from "preact/hooks";
import type { Author } from "../../api/protocol";
import { isolate, list, t } from "../../i18n/interface";
import { Button } from "../../ui/Button";
import { Form, westernDigits } from "../../ui/fields";
import { useLoaded } from "../../ui/Lazy";
import { navigate } from "../../ui/Router";
import { useRoom } from "../room/context";
import type { Place } from "./window";

interface Props {
  channel: string;
  place: Place;
  onGo: (place: Place) => void;
}

/** Those in the room, then those who wrote here and are gone, each with their earlier names. */
function useAuthors(channel: string) {
  const { room, connection } = useRoom();
  const { value: written = [] } = useLoaded(
    () => connection.get<Author[]>("/authors", { channel }),
    [channel, JSON.stringify(room.members.map(({ id, name }) => [id, name]))],
  );
  const gone = written.filter(({ id }) => !room.members.some((member) => member.id === id));
  const everybody = [...room.members, ...gone.map(({ id, names }) => ({ id, name: names.at(-1) }))];
  return everybody.map(({ id, name = "" }) => {
    const former = written.find((each) => each.id === id)?.names.filter((each) => each !== name);
    return {
      id,
      name: former?.length ? t("holders", { name, former: list(former.map(isolate)) }) : name,
    };
  });
}

/** Search, one player's posts alone, and `#12` to go to a post. */
export function ThreadTools({ channel, place, onGo }: Props) {
  const authors = useAuthors(channel);
  const [typed, setTyped] = useState(place.search ?? "");
  const { author } = place;
  function seek() {
    const post = /^#(\d+)$/.exec(westernDigits(typed.trim()))?.[1];
    if (post) navigate(`${location.pathname}#post-${post}`);
    else onGo({ author, search: typed.trim() });
  }
  return (
    <Form class="row tight feed-tools thread-tools" onSubmit={seek}>
      <select
        aria-label={t("posts-by")}
        value={author ?? ""}
        onChange={({ currentTarget: { value } }) =>
          onGo({ search: place.search, author: value ? Number(value) : undefined })
        }
      >
        <option value="">{t("posts-by-everybody")}</option>
        {authors.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <input
        type="search"
        dir="auto"
        aria-label={t("posts-search")}
        placeholder={t("posts-search-hint")}
        value={typed}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          if (!value && place.search) onGo({ author });
        }}
      />
      <Button icon="search" label={t("posts-search-go")} />
    </Form>
  );
}
