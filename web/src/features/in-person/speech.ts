// The browser's own speech. Captions say the same, so nothing is lost where there is none.

import { signal } from "@preact/signals";
import { language } from "../../i18n/interface";

const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

/** Why nothing can be heard: the browser wants a tap first, or it has no voice for the language. */
export const silence = signal<"needs-tap" | "no-voice" | null>(synthesis ? null : "no-voice");

let unlocked = false;

/** WebKit says nothing, and gives no error, until speech has once been started inside a tap. */
export function unlock() {
  if (unlocked || !synthesis) return;
  unlocked = true;
  synthesis.speak(new SpeechSynthesisUtterance(""));
  if (silence.value === "needs-tap") silence.value = null;
}

/** A tag's language and script, which keep a Cantonese voice from reading Simplified Chinese. */
function writtenAs(tag: string): string | undefined {
  // Android writes `zh_CN_#Hans`, and Linux has tags such as `en-gb-x-rp+anika`.
  const plain = tag.replaceAll("_", "-").match(/^[a-z]{2,3}\b(-[a-z]{4}\b)?(-[a-z]{2}\b)?/i)?.[0];
  const locale = plain ? new Intl.Locale(plain).maximize() : undefined;
  return locale && `${locale.language}-${locale.script}`;
}

export function speak(lines: string[]) {
  if (!synthesis) return;
  const voices = synthesis.getVoices();
  const fitting = voices.filter(({ lang }) => writtenAs(lang) === writtenAs(language.value));
  // The list is empty until it has loaded, and then the browser chooses.
  silence.value = voices.length > 0 && fitting.length === 0 ? "no-voice" : null;
  if (silence.value) return;
  // The other voices need the internet.
  const voice = fitting.find(({ localService }) => localService) ?? fitting[0];
  for (const line of lines) {
    const utterance = new SpeechSynthesisUtterance(line.replace(/[\u2068\u2069]/g, ""));
    utterance.lang = voice?.lang ?? language.value;
    utterance.voice = voice ?? null;
    utterance.onerror = ({ error }) => {
      if (error === "not-allowed") silence.value = "needs-tap";
      else if (error !== "canceled" && error !== "interrupted") silence.value = "no-voice";
    };
    synthesis.speak(utterance);
  }
  const dropped = lines.length > 0 && !synthesis.speaking && !synthesis.pending;
  if (dropped && !unlocked) silence.value = "needs-tap";
}

export function hush() {
  synthesis?.cancel();
}
