import type { Mix as MixData, Share } from "../../api/protocol";
import { useWords } from "../../api/texts";
import { number, t } from "../../i18n/interface";
import { Icon } from "../../ui/Icon";
import { useReference } from "./context";
import "./reference.css";

export function shareOf({ fewest, most }: Share): string {
  return fewest === most ? number(most) : t("range", { fewest, most });
}

/** How the table divides into sides, and with `roles`, into roles. */
export function Mix({ mix, roles }: { mix: MixData; roles?: boolean }) {
  const words = useWords();
  const reference = useReference();
  const sides = mix.sides.filter(({ most }) => most > 0);
  return (
    <div class="mix stack">
      <ul class="mix-sides" aria-label={t("starting-mix")}>
        {sides.map((side) => (
          <li
            key={side.id}
            class="tinted"
            style={{ "--hue": reference.hue(side.id), flexGrow: side.fewest + side.most }}
          >
            <Icon name={reference.side(side.id)?.icon ?? "users"} />
            {words.term("side", side.id)} <b>{shareOf(side)}</b>
          </li>
        ))}
      </ul>
      {roles && (
        <ul class="row mix-roles">
          {mix.roles.map((role) => (
            <li key={role.id} class="chip">
              <Icon name={reference.role(role.id)?.icon ?? "user"} />
              {words.term("role", role.id)}
              {(role.most > 1 || role.fewest < 1) && (
                <b>{t("role-count", { count: shareOf(role) })}</b>
              )}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
