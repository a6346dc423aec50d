// Writing directions. Browsers order each line by Unicode's rules, which invisible marks steer.

const LEFTWARD_LANGUAGES = ["ar", "fa", "he", "ur"];
const LEFTWARD_START = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u;

const LEFTWARD_MARK = "\u200f";
const [OPEN_RIGHTWARD, OPEN_LEFTWARD, OPEN_NAME, CLOSE] = "\u2066\u2067\u2068\u2069";

/** Whether a language is written from right to left. */
export const runsLeftward = (locale: string) => LEFTWARD_LANGUAGES.includes(locale);

/** Whether the first letter is one of a script that is written from right to left. */
export const beginsLeftward = (words: string) => LEFTWARD_START.test(words);

/** Words that keep their own direction on a page of either, whatever name they begin with. */
export function oriented(words: string, leftward: boolean, pageLeftward: boolean): string {
  if (leftward !== pageLeftward) {
    const open = leftward ? OPEN_LEFTWARD : OPEN_RIGHTWARD;
    return words.replace(/.+/g, (line) => open + line + CLOSE);
  }
  // Inside another sentence or a `dir="auto"`, the first letter or mark decides the direction.
  return leftward && words[0] === OPEN_NAME ? LEFTWARD_MARK + words : words;
}
