import fc from 'fast-check';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { generatorFor } from '../../dice/random.js';
import { TACTICS } from '../../engine/sheets/encounter.js';
import { rulesetOf } from '../../games/index.js';
import { randomMap } from './maps.js';

const oneOf = fc.constantFrom;
const between = (min: number, max: number) => fc.integer({ min, max });
const some = (fields: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record(fields, { requiredKeys: [], noNullPrototype: true });

const ODD_WEAPONS = [
  [],
  [{ id: 'feather', damage: '1d4-6' }],
  [
    { id: 'dart', damage: '3', range: 5 },
    { id: 'club', damage: '2d6-1d4' },
  ],
];

/** G4 to G9: weapons with formulas, piercing, ammunition, stun and blasts. */
const GROUP_WEAPONS = [
  [{ id: 'gun', damage: '2d6+speed/2', range: 20, ammo: 2, spare: 3, spent: 1, piercing: 2 }],
  [
    { id: 'grenade', damage: '2d6', range: 15, blast: 6, ammo: 1 },
    { id: 'baton', damage: '3d6x3/2', stuns: true },
  ],
  [{ id: 'flash', damage: '4d6', range: 30, blast: 9, stuns: true, ammo: 1, spare: 0 }],
  // A4, A5: and with conditions that act.
  [
    { id: 'fang', damage: '2d6', inflicts: 'viper-venom' },
    { id: 'gas', damage: '2d6', range: 15, blast: 4, inflicts: 'deep-stupor' },
  ],
  [{ id: 'leech', damage: '2d6', range: 20, inflicts: { name: 'Fever', damage: '1d6', heals: '1d4' } }],
];

/** A1: every kind of effect, alone and together, rolled and sure, on one and in a blast. */
const ABILITIES = [
  [
    { id: 'smoke', name: 'Potion', heals: '2d6', uses: 2, used: 1 },
    { id: 'bolt', damage: '2d6', range: 20, inflicts: 'chemical-fire', uses: 1 },
  ],
  [
    { id: 'wave', heals: '1d6+hp/10', cures: 'viper-venom', blast: 5, range: 9 },
    { id: 'sleep', inflicts: 'deep-stupor', blast: 3, range: 12, uses: 1 },
    { id: 'smoke', text: 'A false image', range: 30 },
  ],
  [
    { id: 'sparks', damage: '1d4', heals: '1', stuns: true, sure: true, range: 8, blast: 2, text: 'Sparks' },
    { id: 'sting', inflicts: 'viper-venom' },
    { id: 'rally', inflicts: 'battle-fury', heals: '3', stuns: true, range: 10 },
  ],
];

const COMMON_RULES = {
  shootingInMelee: oneOf(0, 3),
  tieHits: fc.boolean(),
  reach: oneOf(0, 0.5, 2, 5),
  critical: oneOf({ from: 12 }, { from: 10, multiplier: 3 }),
  fumble: oneOf({ upTo: 3 }, { upTo: 6 }),
  unarmedDamage: oneOf('1d6', '1+hp/4'),
  formulas: oneOf({ stun: 'hp/2+1' }, { speed: '4+hp/10' }),
};

const HOUSE_RULES = {
  'espacio-salvaje': some({
    ...COMMON_RULES,
    declaration: oneOf('second', 'round'),
    partingBlows: fc.boolean(),
    parryWith: oneOf('next-only', 'next-unspent'),
    chart: oneOf<unknown>('hero', { 1: [12], 2: [1, 2] }),
    rangeDifficulty: oneOf({ base: 10 }, { upTo: 1, step: 3 }),
  }),
  '12plus': some({
    ...COMMON_RULES,
    windUpMoves: fc.boolean(),
    diveHeight: oneOf(1, 30),
    ridersDouble: oneOf('rider', 'mount'),
    pushDistance: oneOf(0, 7),
    gallopRepeats: fc.boolean(),
    mountsFightOn: fc.boolean(),
    gallopTurns: between(1, 2),
    falls: oneOf({ sides: 4, every: 2 }, { most: 1, safe: 5 }),
    rushes: oneOf({ charge: 3, leap: 2 }, { dive: 1, trample: 2 }),
    gallopLine: oneOf({ angle: 45 }, { angle: 180, shortest: 0.5, gathering: 1 }),
    runLength: oneOf(1.5, 3),

    jumpDifficulty: between(0, 25),
  }),
};

const STATISTICS = {
  'espacio-salvaje': { actions: between(1, 12), parries: oneOf('ask', 'always', 'never') },
  '12plus': { flySpeed: oneOf(3, 14), defense: between(2, 12), holds: oneOf('ask', 'always', 'never') },
};

/** Riders and flyers have the most rules, so they come up more often. */
const FAVOURED = { 'espacio-salvaje': [], '12plus': ['griffin-rider', 'wyvern-rider', 'knight'] };

type GameId = keyof typeof HOUSE_RULES;
export const GAMES = Object.keys(HOUSE_RULES) as GameId[];

function combatant(game: GameId) {
  const { templates, hasAltitude } = rulesetOf(game);
  const favoured = FAVOURED[game];
  return fc
    .record({
      from: oneOf(...Object.keys(templates), ...favoured, ...favoured, ...favoured),
      at: fc.tuple(between(-9, 9), between(-9, 9)),
      altitude: oneOf(0, 0.5, 3, 12),
      extras: some({
        ...STATISTICS[game],
        hp: between(1, 60),
        speed: oneOf(0, 2.5, 12),
        weapons: oneOf<unknown>(...ODD_WEAPONS, ...GROUP_WEAPONS),
        abilities: oneOf<unknown>(...ABILITIES),
        stunLost: oneOf(0, 1),
        skills: oneOf({ Nadar: 4 }, { nadar: -2, Saltar: 9 }),
        tactic: oneOf(...TACTICS),
        dice: oneOf('app', 'real'),
        hidden: fc.boolean(),
        surprised: oneOf(false, false, true),
        arrives: oneOf(1, 1, 1, 2, 3),
        morale: oneOf(0, 0, 0.5),
      }),
    })
    .map(({ from, at, altitude, extras }) => {
      const sheet = { ...templates[from], ...extras };
      const flies = hasAltitude && (sheet.aircraft ?? sheet.mount ?? sheet).flySpeed !== undefined;
      return { from, at, ...extras, ...(flies && { altitude }) };
    });
}

const OBJECTIVES: readonly (readonly object[])[] = [
  [],
  [],
  [{ team: 'team0', defeat: 'b' }],
  [
    { team: 'team1', survive: 2 },
    { team: 'team0', reach: [4, 4], within: 3 },
  ],
];

const inTheOpen = (game: GameId, mapped = fc.boolean()) =>
  fc
    .record({
      houseRules: HOUSE_RULES[game],
      mapped,
      teams: between(2, 3),
      objectives: oneOf(...OBJECTIVES),
      roster: fc.array(combatant(game), { minLength: 2, maxLength: 5 }),
    })
    .map(({ houseRules, mapped, teams, objectives, roster }) => ({
      ruleset: game,
      objectives: objectives.filter((objective) => mapped || !('reach' in objective)),
      houseRules: { maxRounds: 12, ...houseRules },
      combatants: roster.map(({ at, ...rest }, index) => ({
        id: 'abcde'[index],
        team: `team${index % teams}`,
        ...(mapped && { at }),
        ...rest,
      })),
    }));

/** Valid encounter files with a `map`. */
export const battlefields = (game: GameId) =>
  fc.tuple(inTheOpen(game, fc.constant(true)), fc.nat()).map(([file, seed]) => {
    const generator = generatorFor(seed);
    const draw = (min: number, max: number) => uniformInt(generator, min, max);
    const combatants = file.combatants.map(({ at, ...rest }) => ({
      ...rest,
      at: at.map((metres) => metres + 10),
      waits: draw(0, 3) === 0,
    }));
    return {
      ...file,
      // Wherever someone starts there is footing.
      objectives: file.objectives.map((each) =>
        'reach' in each ? { ...each, reach: combatants[1]?.at } : each,
      ),
      map: randomMap(
        draw,
        combatants.map(({ at }) => at),
      ),
      combatants,
    };
  });

/** Valid encounter files: two or three teams, with no positions, in the open, or on a map. */
export const encounters = (game: GameId) =>
  fc.oneof({ arbitrary: inTheOpen(game), weight: 3 }, { arbitrary: battlefields(game), weight: 1 });
