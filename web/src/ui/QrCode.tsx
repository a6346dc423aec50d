import { encode } from "uqr";
import { t } from "../i18n/interface";
import { Button } from "./Button";
import { copy } from "./device";
import "./qr.css";

/** Drawn here, so that a link with a secret in it is never sent anywhere. */
export function QrCode({ link }: { link: string }) {
  const { data, size } = encode(link, { ecc: "M", border: 3 });
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("qr-code")}>
      <path d={dots.join("")} />
    </svg>
  );
}

/** A link in every form in which it can be handed on. */
export function LinkCard({ link, label }: { link: string; label: string }) {
  return (
    <>
      <QrCode link={link} />
      <div class="row tight">
        <input
          readOnly
          dir="ltr"
          aria-label={label}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button icon="copy" label={t("copy-link")} onClick={() => copy(link)} />
        {"share" in navigator && (
          <Button
            icon="share-2"
            label={t("share")}
            onClick={() => navigator.share({ url: link }).catch(() => {})}
          />
        )}
      </div>
    </>
  );
}
