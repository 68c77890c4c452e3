import type { Fighter, Mode } from './game.js';

/** What a manoeuvre strikes with. `own` is any own weapon; `hands` and `talons` do no damage. */
export type Arms = 'own' | 'melee' | 'ranged' | 'built-in' | 'mount' | 'hands' | 'talons' | 'none';

export interface Manoeuvre {
  readonly id: string;
  /** P2: an attack or a defence leaves room for one move; a turn or two do not. */
  readonly takes: 'attack' | 'defense' | 'turn' | 'two-turns';
  /** The modes that have it, and what it strikes with in each. */
  readonly modes: Readonly<Partial<Record<Mode, Arms>>>;
  /** The rule that tells how it works. */
  readonly rule: string;
  /** P9: it goes to its target, from up to this many times the mode's speed away. */
  readonly rush?: {
    readonly times: number;
    readonly ends: 'ground' | 'air' | 'off-mount';
    readonly runUp?: true;
  };
  /** P10: it reaches a gallop, or needs one and rides a line. */
  readonly gallop?: 'starts' | 'rides';
  readonly bonus?: (fighter: Pick<Fighter, 'sheet'>) => number;
  readonly bonusDice?: string;
  readonly multiplier?: number;
  /** What a hit does instead of damage. */
  readonly onHit?: 'grabbed' | 'seized';
  /** P6: the change to its own defence, at once or after a miss. */
  readonly guard?: number;
  readonly guardOnMiss?: number;
}

/** P5. Each mode of each record is one of the game's 22. */
export const MANOEUVRES: readonly Manoeuvre[] = [
  {
    id: 'attack',
    takes: 'attack',
    modes: {
      foot: 'own',
      'ground-mount': 'own',
      aerial: 'ranged',
      'flying-mount': 'own',
      aircraft: 'built-in',
    },
    rule: 'P4',
  },
  { id: 'grab', takes: 'attack', modes: { foot: 'hands' }, rule: 'P8', onHit: 'grabbed', guardOnMiss: -4 },
  { id: 'total-defense', takes: 'defense', modes: { foot: 'none' }, rule: 'P6', guard: 2 },
  {
    id: 'charge',
    takes: 'turn',
    modes: { foot: 'melee' },
    rule: 'P9',
    rush: { times: 2, ends: 'ground', runUp: true },
    bonus: ({ sheet }) => sheet.constitution,
  },
  {
    id: 'mount-attack',
    takes: 'attack',
    modes: { 'ground-mount': 'mount', 'flying-mount': 'mount' },
    rule: 'P5',
  },
  { id: 'gallop', takes: 'two-turns', modes: { 'ground-mount': 'none' }, rule: 'P10', gallop: 'starts' },
  {
    id: 'gallop-attack',
    takes: 'attack',
    modes: { 'ground-mount': 'melee' },
    rule: 'P10',
    gallop: 'rides',
    bonus: ({ sheet }) => Math.round(sheet.mount?.groundSpeed ?? 0),
  },
  {
    id: 'trample',
    takes: 'two-turns',
    modes: { 'ground-mount': 'mount' },
    rule: 'P7',
    rush: { times: 2, ends: 'ground' },
    multiplier: 2,
    guardOnMiss: -6,
  },
  {
    id: 'leap',
    takes: 'turn',
    modes: { 'ground-mount': 'melee', 'flying-mount': 'melee' },
    rule: 'P11',
    rush: { times: 1, ends: 'off-mount' },
    bonusDice: '1d12',
  },
  {
    id: 'dive',
    takes: 'two-turns',
    modes: { aerial: 'own', 'flying-mount': 'mount', aircraft: 'built-in' },
    rule: 'P7',
    rush: { times: 2, ends: 'air' },
    multiplier: 2,
    guardOnMiss: -6,
  },
  {
    id: 'evade',
    takes: 'defense',
    modes: { aerial: 'none', 'flying-mount': 'none', aircraft: 'none' },
    rule: 'P6',
    guard: 2,
  },
  {
    id: 'mount-grab',
    takes: 'turn',
    modes: { 'flying-mount': 'talons' },
    rule: 'P12',
    rush: { times: 2, ends: 'air' },
    onHit: 'seized',
  },
];

const BY_ID = new Map(MANOEUVRES.map((manoeuvre) => [manoeuvre.id, manoeuvre]));

export const manoeuvreOf = (id: string): Manoeuvre | undefined => BY_ID.get(id);

export const isStrike = ({ modes }: Manoeuvre): boolean => !Object.values(modes).includes('none');

/** A galloping attack's line is its move. */
export const allowsMove = ({ takes, gallop }: Manoeuvre): boolean =>
  (takes === 'attack' || takes === 'defense') && !gallop;
