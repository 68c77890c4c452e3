import { choice, ID, MAX_POINTS, whole } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import { setShots, shotsLeft } from '../combat/ammunition.js';
import { type Combatant, present, type State } from '../core/state.js';
import { abilitiesOf, asWeapon } from '../sheets/abilities.js';
import { plainly } from '../sheets/entrants.js';
import { type Weapon, weaponsCarried } from '../sheets/weapons.js';
import { ruling } from './kind.js';
import { ONE, subject } from './subjects.js';

const COUNT = whole(0, MAX_POINTS);

const isCounted = (weapon: Weapon): weapon is Weapon & { readonly ammo: number } => weapon.ammo !== undefined;

/** What it has that can run out, by the field that names one. */
const COUNTED = {
  weapon: ({ sheet }: Combatant) => weaponsCarried(sheet).filter(isCounted),
  ability: ({ sheet }: Combatant) => abilitiesOf(sheet).map<Weapon>(asWeapon).filter(isCounted),
};

type Key = keyof typeof COUNTED;

/** By its id or its name; with neither, the first. */
function countedCalled(owner: Combatant, key: Key, typed: string | undefined) {
  const counted = COUNTED[key](owner);
  const [first] = counted;
  if (!first) refuse(key === 'weapon' ? 'nothing-to-reload' : 'no-uses-counted', {}, [key]);
  if (typed === undefined) return first;
  return (
    counted.find(({ id, name = id }) => [id, name].map(plainly).includes(plainly(typed))) ??
    refuse(`unknown-${key}`, { id: typed, values: counted.map(({ id }) => id) }, [key])
  );
}

const offerOf = (key: Key) => ({
  appliesTo: (combatant: Combatant) => COUNTED[key](combatant).length > 0,
  choices(state: State, owner?: Combatant) {
    const counted = (owner ? [owner] : present(state)).flatMap(COUNTED[key]);
    return { [key]: choice([...new Set(counted.map(({ id }) => id))]) };
  },
});

/** With no figure, each fills it at no cost. */
export const AMMUNITION_RULINGS = {
  ammo: ruling(
    { ...ONE, weapon: ID, shots: COUNT, spare: COUNT },
    (referee, given) => {
      const owner = subject(referee.state, given.target);
      const weapon = countedCalled(owner, 'weapon', given.weapon);
      const { spare, shots = spare === undefined ? weapon.ammo : shotsLeft(owner, weapon) } = given;
      if (shots > weapon.ammo) refuse('shots-above-ammo', { max: weapon.ammo }, ['shots']);
      setShots(referee, 'ruling', owner, weapon, shots, spare);
    },
    offerOf('weapon'),
  ),
  uses: ruling(
    { ...ONE, ability: ID, left: COUNT },
    (referee, given) => {
      const owner = subject(referee.state, given.target);
      const ability = countedCalled(owner, 'ability', given.ability);
      const { id, name = id, ammo: max } = ability;
      const { left = max } = given;
      if (left > max) refuse('used-above-uses', { ability: name, max }, ['left']);
      setShots(referee, 'ruling', owner, ability, left);
    },
    offerOf('ability'),
  ),
};
