declare module "virtual:messages" {
  /** All of `messages/en/`, as one Fluent resource. See `tools/messages.ts`. */
  export const english: string;
  /** The same for every other folder, by language. */
  export const translations: Record<string, () => Promise<{ default: string }>>;
}
