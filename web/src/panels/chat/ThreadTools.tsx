import { useState } from "preact/hooks";
import { useRoom } from "../../room/context";
import { navigate } from "../../router";
import { Button } from "../../ui/Button";
import { Form, westernDigits } from "../../ui/fields";
import { t } from "../../words/interface";
import type { Place } from "./window";

/** Search, one player's posts alone, and `#12` to go to a post. */
export function ThreadTools({ place, onGo }: { place: Place; onGo: (place: Place) => void }) {
  const { members } = useRoom().room;
  const [typed, setTyped] = useState("");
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
        {members.map(({ id, name }) => (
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
