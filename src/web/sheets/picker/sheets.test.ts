import { expect, it } from 'vitest';
import { rulesetWith } from '../../../formats/campaigns/catalogue.js';
import { rulesetOf } from '../../../games/index.js';
import { readySheets } from './sheets.js';

it.each(['Capataz', 'Constructor'])("lists a campaign's %s first, and as the campaign's", (name) => {
  const ruleset = rulesetWith(rulesetOf('12plus'), { combatants: [{ name, from: 'villager' }] });
  const [first, second] = readySheets('es', ruleset);
  expect([first, second]).toMatchObject([{ name, origin: 'campaign' }, { origin: 'asalto' }]);
});
