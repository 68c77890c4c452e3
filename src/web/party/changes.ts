/** What a fight or a rest does to the party, in words. */

import { abilityWithId, find, maxStun, type State, weaponsCarried } from '../../engine/index.js';
import type { PartyChange } from '../../host/index.js';
import type { Speaker } from '../../text/index.js';

interface ToldChange {
  readonly what: string;
  readonly from: string;
  readonly to: string;
}

/** Wounds are told as the hit points left, and shots and uses spent as those left. `party` has the member as it stands. */
export function tellChange(speaker: Speaker, party: State | undefined, change: PartyChange): ToldChange {
  const { member, keys, from, to } = change;
  const sheet = party && find(party, member)?.sheet;
  const [first = '', last = '', owner = ''] = [keys[0], keys.at(-1), keys.at(-2)];
  const told = (what: string, figure: (value?: number) => string) => ({
    what,
    from: figure(from),
    to: figure(to),
  });
  const plain = (value = 0) => speaker.number(value);
  const leftOf =
    (full: number) =>
    (lost = 0) =>
      `${full - lost}/${full}`;

  if (first === 'counters') return told(last, plain);
  if (sheet && first === 'wounds') return told(speaker.term('keys', 'hp'), leftOf(sheet.hp));
  if (sheet && first === 'stunLost') return told(speaker.term('keys', 'stun'), leftOf(maxStun(sheet)));
  const ability = sheet && first === 'abilities' && abilityWithId(sheet, owner);
  if (ability) return told(speaker.item(ability), ability.uses ? leftOf(ability.uses) : plain);
  if (!keys.includes('weapons'))
    return told(keys.map((key) => speaker.termOrId('keys', key)).join(': '), plain);
  const weapon = sheet && weaponsCarried(sheet).find(({ id }) => id === owner);
  const name = speaker.item(weapon ?? { id: owner });
  return last === 'spent' && weapon?.ammo
    ? told(`${name}: ${speaker.term('keys', 'ammo')}`, leftOf(weapon.ammo))
    : told(`${name}: ${speaker.termOrId('keys', last)}`, plain);
}
