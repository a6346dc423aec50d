import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Scenario } from "../../api/protocol";
import { type Speaker, Words } from "../../api/texts";

/** Warm hues for the sides that plot, cool ones for the rest. */
const HUES = { hostile: [355, 285, 28, 320, 52, 255], friendly: [165, 212, 105, 190, 240] };
const NO_SIDE = 260;

const Reference = createContext<Scenario | undefined>(undefined);

interface Props {
  scenario?: Scenario;
  words: Speaker;
  children: ComponentChildren;
}

/** Provides `useWords` and `useReference`. */
export function ScenarioProvider({ scenario, words, children }: Props) {
  return (
    <Words.Provider value={words}>
      <Reference.Provider value={scenario}>{children}</Reference.Provider>
    </Words.Provider>
  );
}

export type Lookup = ReturnType<typeof useReference>;

/** The cards of roles and sides, by id. */
export function useReference() {
  const scenario = useContext(Reference);
  const side = (id?: string | null) => scenario?.sides.find((each) => each.id === id);
  return {
    scenario,
    side,
    /** Where sides are dealt apart from roles, all roles have the same one, and it means nothing. */
    rolesHaveSides: new Set(scenario?.roles.map((card) => card.side)).size > 1,
    role: (id?: string | null) => scenario?.roles.find((each) => each.id === id),
    hue(id?: string | null): number {
      const found = side(id);
      if (!found || !scenario) return NO_SIDE;
      const hues = found.hostile ? HUES.hostile : HUES.friendly;
      const alike = scenario.sides.filter(({ hostile }) => hostile === found.hostile);
      return hues[alike.indexOf(found) % hues.length] ?? NO_SIDE;
    },
  };
}
