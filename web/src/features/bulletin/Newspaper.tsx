import type { ComponentChildren } from "preact";
import type { Bulletin, Item, Section } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { t } from "../../i18n/interface";
import { Illustration } from "./Illustration";

/** A few notices get a mourning frame. More than that is a list, which flows across columns. */
const FRAMED = 6;

interface Props {
  bulletin: Bulletin;
  /** Controls for an item, or without `item` for the end of a section. */
  tools?: (section: number, item?: number) => ComponentChildren;
}

/** A bulletin set as a newspaper, with whatever it holds of origins and edits. */
export function Newspaper({ bulletin, tools }: Props) {
  const words = useWords();
  const overruled = bulletin.rulings?.filter((ruling) => ruling.overruled) ?? [];
  return (
    <article class="newsprint paper">
      <header>
        <p class="paper-title">{words.say(bulletin.title)}</p>
        <p class="paper-dateline">{words.say(bulletin.dateline)}</p>
        <h3 class="paper-headline">{words.say(bulletin.headline)}</h3>
        {!tools && <Illustration />}
      </header>
      <div class={tools ? "paper-columns editing" : "paper-columns"}>
        {bulletin.sections.map((section, number) => (
          <Part key={number} section={section} tools={tools && ((item) => tools(number, item))} />
        ))}
        {overruled.length > 0 && (
          <section class="paper-part">
            <h4>{t("bulletin-overrides")}</h4>
            {overruled.map(({ id, text, holds }) => (
              <p key={id} class="paper-note">
                {t("bulletin-ruled", { ruling: words.say(text), holds: holds ? "yes" : "no" })}
              </p>
            ))}
          </section>
        )}
      </div>
    </article>
  );
}

function Part({
  section: { heading, style, items, empty },
  tools,
}: {
  section: Section;
  tools?: (item?: number) => ComponentChildren;
}) {
  const words = useWords();
  const framed = style === "notices" && items.length > 0 && items.length <= FRAMED;
  return (
    <section class={`paper-part paper-${style} ${framed ? "framed" : ""}`}>
      <h4>{words.say(heading)}</h4>
      {items.length === 0 && empty && <p class="paper-empty">{words.say(empty)}</p>}
      <ul>
        {items.map((item, number) => (
          <li key={number}>
            <Line item={item} fits={style === "tags"} />
            {tools?.(number)}
          </li>
        ))}
      </ul>
      {tools?.()}
    </section>
  );
}

function Line({ item, fits }: { item: Item; fits: boolean }) {
  const words = useWords();
  const said = words.say(item.text);
  return (
    <>
      <p class="paper-words">{item.struck ? <del>{said}</del> : said}</p>
      {fits && !!item.seats?.length && (
        <p class="paper-fits">{t("bulletin-fits", { seats: words.seats(item.seats) })}</p>
      )}
      {item.struck && <p class="paper-note">{t("bulletin-struck-out")}</p>}
      {item.was && <p class="paper-note">{t("bulletin-was", { words: words.say(item.was) })}</p>}
      {item.origin && (
        <p class="paper-note">{t("bulletin-origin", { origin: words.say(item.origin) })}</p>
      )}
    </>
  );
}
