import { choice, ID, MAX_POINTS, whole } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import { shotsLeft, spareLeft } from '../combat/ammunition.js';
import { type Combatant, present } from '../core/state.js';
import { abilityWithId, meansOf } from '../sheets/abilities.js';
import { plainly } from '../sheets/entrants.js';
import { ruling } from './kind.js';
import { ONE, subject } from './subjects.js';

const SHOTS = whole(0, MAX_POINTS);

const countedWeapons = ({ sheet }: Combatant) => meansOf(sheet).filter(({ ammo }) => ammo !== undefined);

export const AMMUNITION_RULINGS = {
  /** An ability's uses count as shots. With no weapon, the first that counts its shots; with no figure, it is filled at no cost. */
  ammo: ruling(
    { ...ONE, weapon: ID, shots: SHOTS, spare: SHOTS },
    (referee, given) => {
      const owner = subject(referee.state, given.target);
      const counted = countedWeapons(owner);
      const [first] = counted;
      if (!first) refuse('nothing-to-reload', {}, ['weapon']);
      const typed = plainly(given.weapon ?? first.id);
      const weapon = counted.find(({ id, name = id }) => [id, name].map(plainly).includes(typed));
      if (weapon?.ammo === undefined)
        refuse('unknown-weapon', { id: given.weapon ?? '', values: counted.map(({ id }) => id) }, ['weapon']);
      const { shots = given.spare === undefined ? weapon.ammo : shotsLeft(owner, weapon) } = given;
      const ofAbility = abilityWithId(owner.sheet, weapon.id) && true;
      if (ofAbility) {
        const name = weapon.name ?? weapon.id;
        if (given.spare) refuse('no-spare-uses', { name }, ['spare']);
        if (shots > weapon.ammo) refuse('used-above-uses', { name, max: weapon.ammo }, ['shots']);
      }
      if (shots > weapon.ammo) refuse('shots-above-ammo', { max: weapon.ammo }, ['shots']);
      const spare = given.spare ?? spareLeft(owner, weapon);
      referee.emit({
        type: 'ammo',
        cause: 'ruling',
        by: owner.id,
        weapon: weapon.id,
        shots,
        spare,
        ofAbility,
      });
    },
    {
      appliesTo: (combatant) => countedWeapons(combatant).length > 0,
      choices(state, owner) {
        const weapons = (owner ? [owner] : present(state)).flatMap(countedWeapons);
        return { weapon: choice([...new Set(weapons.map(({ id }) => id))]) };
      },
    },
  ),
};
