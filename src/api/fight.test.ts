import { expect, test } from 'vitest';
import { loadEncounter, openFight, simulatedEncounter, startFight, variedEncounter } from '../index.js';
import { hashOf, png } from '../testing/pictures.js';

test('a save has the pictures that its encounter carried, also after the lab and after reopening', () => {
  const picture = png(4, 4);
  const [hash, text] = [hashOf(picture), picture.toString('base64')];
  const encounter = loadEncounter(`
ruleset: 12plus
combatants:
  - { id: ana, from: guard, team: town, portrait: "${hash}" }
  - { id: orc, from: orc, team: horde }
pictures:
  "${hash}": ${text}
`);
  for (const each of [
    encounter,
    simulatedEncounter(encounter, { seed: 1, fight: 1 }),
    variedEncounter(encounter, { vary: 'orc.hp', value: 3 }),
  ])
    expect(JSON.parse(openFight(startFight(each).save()).save()).pictures).toEqual({ [hash]: text });
});
