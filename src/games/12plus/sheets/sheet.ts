import { SKILL_FIELDS, skillCalled } from '../../../engine/checks/skills.js';
import { STUN_FIELDS } from '../../../engine/combat/stun.js';
import {
  abilitiesField,
  abilityOf,
  checkAbilities,
  type WrittenAbility,
} from '../../../engine/sheets/abilities.js';
import { CONDITION } from '../../../engine/sheets/conditions.js';
import { BODY_SIZE } from '../../../engine/sheets/encounter.js';
import { ICON } from '../../../engine/sheets/icons.js';
import { checkWeapons, type WrittenWeapon, weaponOf, weaponsField } from '../../../engine/sheets/weapons.js';
import {
  type Fields,
  flag,
  formula,
  ID,
  MAX_POINTS,
  metres,
  modifier,
  rare,
  record,
  required,
  text,
  whole,
} from '../../../schema/fields.js';
import { type Problem, problem, under } from '../../../schema/problem.js';
import { MOUNT_ATTACK } from '../combat/arms.js';
import type { Aircraft, Carrier, Mount, PlusSheet, SkilledWeapon } from '../game.js';
import { ABILITIES, AIRCRAFT, AIRCRAFT_WEAPONS, MOUNTS, WEAPONS } from './catalogue.js';

const DEFAULT_SPEED = 6;
const PILOT_ALTITUDE = 50;
const CARRIER = { hp: 20, defense: 10, power: 8 };
const ATTRIBUTES = ['reflexes', 'constitution', 'power'] as const;

/** Beasts and machines go higher than people. */
const ATTRIBUTE = { ...whole(1, 1000), usual: { least: 2, most: 12 } };
const SKILL: Fields = { skill: modifier() };
const FLY_SPEED = metres(undefined, 0.1);

/** G4: what a formula may give, and besides those what it may use. */
export const SETTABLE = ['hp', 'stun', 'defense', 'protection', 'speed', 'jump', 'grabSkill'];
export const STATISTICS = [...ATTRIBUTES, ...SETTABLE, 'flySpeed'];

export const DEFAULTS_FROM = {
  hp: ['constitution'],
  stun: ['hp'],
  defense: ['reflexes'],
  grabSkill: ['power'],
  protection: [],
  speed: [],
  jump: [],
};

const CARRIER_FIELDS: Fields = {
  hp: whole(1, MAX_POINTS, CARRIER.hp),
  wounds: whole(0, MAX_POINTS, 0),
  defense: modifier(CARRIER.defense),
  protection: whole(0, MAX_POINTS, 0),
  icon: ICON,
  size: BODY_SIZE,
};

export const SHEET_FIELDS: Fields = {
  reflexes: ATTRIBUTE,
  constitution: ATTRIBUTE,
  power: ATTRIBUTE,
  hp: whole(1, MAX_POINTS),
  defense: { ...modifier(), derivedFrom: 'reflexes' },
  protection: whole(0, MAX_POINTS, 0),
  speed: metres(DEFAULT_SPEED),
  flySpeed: FLY_SPEED,
  jump: modifier(0),
  grabSkill: modifier(),
  ...STUN_FIELDS,
  ...SKILL_FIELDS,
  weapons: weaponsField(WEAPONS, SKILL, STATISTICS),
  abilities: abilitiesField(ABILITIES, { skill: rare(modifier()) }, STATISTICS),
  mount: record(
    {
      id: ID,
      name: text(),
      groundSpeed: required(metres()),
      flySpeed: FLY_SPEED,
      power: whole(1, 1000, CARRIER.power),
      ...CARRIER_FIELDS,
      attack: record({
        ...SKILL,
        damage: required(formula(['power', 'groundSpeed'])),
        inflicts: rare(CONDITION),
      }),
    },
    MOUNTS,
  ),
  mounted: { ...flag(true), onlyWith: 'mount' },
  aircraft: record(
    {
      id: ID,
      name: text(),
      flySpeed: required(FLY_SPEED),
      ...CARRIER_FIELDS,
      weapons: { ...weaponsField(AIRCRAFT_WEAPONS, SKILL, STATISTICS), inSheet: 'builtIn' },
    },
    AIRCRAFT,
  ),
};

type WrittenArms = readonly (WrittenWeapon & { readonly skill?: number })[];

export interface WrittenPlusSheet
  extends Partial<
    Omit<PlusSheet, 'weapons' | 'abilities' | 'builtIn' | 'mount' | 'aircraft' | 'startsMounted'>
  > {
  readonly weapons?: WrittenArms;
  readonly abilities?: readonly (WrittenAbility & { readonly skill?: number })[];
  readonly mounted?: boolean;
  readonly mount?: Partial<Omit<Mount, 'attack'>> & {
    readonly attack?: Pick<SkilledWeapon, 'damage' | 'inflicts'> & { skill?: number };
  };
  readonly aircraft?: Partial<Aircraft> & { readonly weapons?: WrittenArms };
}

export function checkSheet(written: WrittenPlusSheet): Problem[] {
  const { mount, aircraft } = written;
  const builtIn = aircraft?.weapons ?? [];
  return [
    ...ATTRIBUTES.filter((key) => written[key] === undefined).map((key) =>
      problem('missing', { key }, [key]),
    ),
    ...checkWeapons(written.weapons),
    ...checkAbilities(written.abilities, [...(written.weapons ?? []), ...builtIn]),
    ...checkWeapons(builtIn).map((fault) => under(['aircraft'], fault)),
    ...builtIn.flatMap((weapon, index) =>
      weaponOf(weapon, index).kind === 'melee'
        ? [problem('built-in-melee', {}, ['aircraft', 'weapons', index])]
        : [],
    ),
    ...(mount && aircraft ? [problem('mount-and-aircraft', {}, ['aircraft'])] : []),
    ...(written.mounted && !mount ? [problem('mounted-on-nothing', {}, ['mounted'])] : []),
    ...Object.entries({ mount, aircraft }).flatMap(([key, { hp: max = CARRIER.hp, wounds = 0 } = {}]) =>
      wounds > max ? [problem('wounds-above-hp', { max }, [key, 'wounds'])] : [],
    ),
  ];
}

function carrierOf({
  id,
  name,
  icon,
  size,
  hp = CARRIER.hp,
  wounds = 0,
  defense = CARRIER.defense,
  protection = 0,
}: Partial<Carrier>) {
  return { id, name, icon, size, hp, wounds: Math.min(wounds, hp), defense, protection };
}

function mountOf(written: NonNullable<WrittenPlusSheet['mount']>): Mount {
  const { groundSpeed = 0, flySpeed, power = CARRIER.power, attack } = written;
  return {
    ...carrierOf(written),
    groundSpeed,
    flySpeed,
    power,
    attack: attack && {
      id: MOUNT_ATTACK,
      kind: 'melee',
      damage: attack.damage,
      inflicts: attack.inflicts,
      skill: attack.skill ?? power,
    },
  };
}

export function sheetOf(written: WrittenPlusSheet): PlusSheet {
  const { reflexes = 0, constitution = 0, power = 0, aircraft } = written;
  const withSkill = <T extends Pick<SkilledWeapon, 'kind'>>(item: T, skill?: number) => ({
    ...item,
    skill: skill ?? (item.kind === 'melee' ? power : reflexes),
  });
  const skilled = (arms: WrittenArms = []) =>
    arms.map((given, index) => withSkill(weaponOf(given, index), given.skill));
  const mount = written.mount && mountOf(written.mount);
  return {
    reflexes,
    constitution,
    power,
    // A6: Saltar is one figure, in whichever place it is written.
    jump: skillCalled(written.skills, 'Saltar', 'Jump')?.[1] ?? written.jump ?? 0,
    skills: written.skills,
    grabSkill: written.grabSkill ?? power,
    speed: written.speed ?? DEFAULT_SPEED,
    flySpeed: written.flySpeed,
    defense: written.defense ?? 6 + reflexes,
    hp: written.hp ?? 3 * constitution,
    protection: written.protection ?? 0,
    stun: written.stun,
    stunLost: written.stunLost,
    weapons: skilled(written.weapons),
    abilities: written.abilities?.map((given, index) => withSkill(abilityOf(given, index), given.skill)),
    builtIn: skilled(aircraft?.weapons),
    mount,
    aircraft: aircraft && { ...carrierOf(aircraft), flySpeed: aircraft.flySpeed ?? 0 },
    startsMounted: mount !== undefined && mount.wounds < mount.hp && written.mounted !== false,
  };
}

/** P3: only what flies may have an altitude. */
export function startingAltitude(sheet: PlusSheet, written: number | undefined): number | Problem {
  if (sheet.aircraft) return written ?? PILOT_ALTITUDE;
  const flies = (sheet.startsMounted ? sheet.mount : sheet)?.flySpeed !== undefined;
  if (!written || flies) return written ?? 0;
  return problem(sheet.startsMounted ? 'mount-cannot-fly' : 'cannot-fly', {}, ['altitude']);
}
