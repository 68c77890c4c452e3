import { shotsLeft, spareLeft, usesLeft } from '../combat/ammunition.js';
import { maxStun, stunLeft } from '../combat/stun.js';
import { abilitiesOf } from '../sheets/abilities.js';
import { weaponsCarried } from '../sheets/weapons.js';
import type { Logged } from './events.js';
import type { Ruleset } from './ruleset.js';
import { type Combatant, type Outcome, present, type State } from './state.js';

/** A game declares here what it adds, as optional keys. */
export interface CombatantReport {
  readonly id: string;
  readonly name: string;
  readonly team: string;
  readonly hp: number;
  readonly maxHp: number;
  readonly out: boolean;
  /** Only for one who has lost stun, or has a figure of its own for it. */
  readonly stun?: number;
  readonly maxStun?: number;
  /** Only for one with weapons that count their shots; by the weapon's id. */
  readonly ammo?: Readonly<Record<string, { readonly shots: number; readonly spare?: number }>>;
  /** Only for one with abilities that count their uses: those left, by the ability's id. */
  readonly uses?: Readonly<Record<string, number>>;
  /** Missing with no map. */
  readonly at?: readonly [number, number];
  readonly altitude: number;
  /** The hit points of whatever else of it can be aimed at, by the name of the aim. */
  readonly [points: `${string}Hp`]: number | undefined;
}

/** How a fight stands, and how it got there. */
export interface Report {
  readonly ruleset: string;
  readonly seed: number;
  readonly result: Outcome['result'] | 'in-progress';
  readonly winner: string | null;
  readonly rounds: number;
  /** The order of initiative, in a game that has one. */
  readonly order?: readonly string[];
  readonly combatants: readonly CombatantReport[];
  readonly events: readonly Logged[];
}

function suppliesOf(combatant: Combatant): Pick<CombatantReport, 'stun' | 'maxStun' | 'ammo' | 'uses'> {
  const { sheet, stunLost } = combatant;
  const ammo = weaponsCarried(sheet).flatMap((weapon) =>
    weapon.ammo === undefined
      ? []
      : [[weapon.id, { shots: shotsLeft(combatant, weapon), spare: spareLeft(combatant, weapon) }]],
  );
  const uses = abilitiesOf(sheet).flatMap((ability) =>
    ability.uses === undefined ? [] : [[ability.id, usesLeft(combatant, ability)]],
  );
  return {
    ...((stunLost || sheet.stun) && { stun: stunLeft(combatant), maxStun: maxStun(sheet) }),
    ...(ammo.length > 0 && { ammo: Object.fromEntries(ammo) }),
    ...(uses.length > 0 && { uses: Object.fromEntries(uses) }),
  };
}

export function reportOf(ruleset: Ruleset, state: State, seed: number, events: readonly Logged[]): Report {
  return {
    ruleset: ruleset.id,
    seed,
    result: state.outcome?.result ?? 'in-progress',
    winner: state.outcome?.winner ?? null,
    rounds: state.round,
    ...ruleset.reportFight?.(state),
    combatants: present(state).map((combatant) => ({
      id: combatant.id,
      name: combatant.profile.name,
      team: combatant.profile.team,
      hp: combatant.hp,
      maxHp: combatant.sheet.hp,
      out: combatant.out !== null,
      ...suppliesOf(combatant),
      at: state.mapped ? ([combatant.x, combatant.y] as const) : undefined,
      altitude: combatant.altitude,
      ...ruleset.reportCombatant?.(combatant),
    })),
    events,
  };
}
