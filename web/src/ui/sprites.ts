const SPRITES = 256;

/** Any role may name any of 2,500 icons, so they lie in small files that are fetched when needed. */
export function spriteOf(icon: string): string {
  const hash = [...icon].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 0);
  return `icons/${hash % SPRITES}.svg`;
}
