import { Scene } from './scene.js';

/** Sheets by id, as changes to the game's plain one. `a` is on the red team and the rest on the blue. */
type Cast = Record<string, object>;

function fileOf(ruleset: string, plain: (place: number) => object, cast: Cast, houseRules: object) {
  const combatants = Object.entries(cast).map(([id, changes], place) => ({
    id,
    team: id === 'a' ? 'red' : 'blue',
    // Real dice, so that a roll that the test did not expect stops the fight.
    dice: 'real',
    ...plain(place),
    ...changes,
  }));
  return { ruleset, houseRules, combatants };
}

const PAIR = { a: {}, b: {} };

const PLAIN_SALVAJE = {
  actions: 2,
  vac: 5,
  vdc: 5,
  hp: 20,
  weapons: [
    { id: 'sword', damage: '1d6' },
    { id: 'pistol', damage: '2d6', range: 40 },
  ],
};

export const salvajeFile = (cast: Cast = PAIR, houseRules = {}) =>
  fileOf('espacio-salvaje', () => PLAIN_SALVAJE, cast, houseRules);

/** Defence 12 and speed 6. They take their turns in the order of the cast. */
const plainPlus = (place: number) => ({
  reflexes: 6,
  constitution: 7,
  power: 5,
  hp: 60,
  weapons: [
    { id: 'sword', skill: 4, damage: '1d8' },
    { id: 'bow', skill: 3, damage: '1d6', range: 60 },
  ],
  script: { rolls: { initiative: [12 - 2 * place] } },
});

export const plusFile = (cast: Cast = PAIR, houseRules = {}) => fileOf('12plus', plainPlus, cast, houseRules);

export const salvaje = (cast?: Cast, houseRules?: object) => new Scene(salvajeFile(cast, houseRules));
export const plus = (cast?: Cast, houseRules?: object) => new Scene(plusFile(cast, houseRules));

export const HORSE = { groundSpeed: 10, power: 9, hp: 30, defense: 10, attack: { skill: 2, damage: '1d4' } };
export const EAGLE = { ...HORSE, groundSpeed: 4, flySpeed: 15 };
export const PLANE = {
  flySpeed: 40,
  hp: 25,
  defense: 14,
  protection: 2,
  weapons: [{ id: 'gun', skill: 6, damage: '1d10', range: 100 }],
};

/** What puts a 12Plus sheet in each mode; those in the air are 1 m up, within reach of the ground. */
export const IN_MODE = {
  foot: {},
  'ground-mount': { mount: HORSE },
  aerial: { flySpeed: 12, altitude: 1 },
  'flying-mount': { mount: EAGLE, altitude: 1 },
  aircraft: { aircraft: PLANE, altitude: 1 },
};

/** An order with a target: `on('b', 'charge')`. */
export const on = (target: string, action = 'attack', more = {}) => ({ do: action, target, ...more });

/** `a` at the origin and `b` this many metres east of it. */
export const apart = (metres: number, a = {}, b = {}) => ({
  a: { at: [0, 0], ...a },
  b: { at: [metres, 0], ...b },
});
