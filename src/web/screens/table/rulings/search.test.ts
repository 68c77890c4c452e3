import { expect, test } from 'vitest';
import { rulingKinds } from '../../../../engine/rulings/index.js';
import { rulesetOf } from '../../../../games/index.js';
import { speakerFor } from '../../../../games/texts.js';
import { RULING_HELP, searchRulings } from './search.js';

const namesIn = (game) => Object.keys(rulingKinds(rulesetOf(game)));

test('every ruling of both games says what it does', () => {
  const names = new Set([...namesIn('12plus'), ...namesIn('espacio-salvaje')]);
  expect(Object.keys(RULING_HELP).sort()).toEqual([...names].sort());
});

test.each([
  ['es', 'MUNICION', ['ammo']],
  ['es', 'explosion', ['damage']],
  ['es', 'veneno', ['condition']],
  ['es', 'envenenado', ['condition']],
  ['en', 'fight end', ['end', 'resume']],
  ['en', 'door', ['door', 'map']],
  ['en', 'banana', []],
])('in %s, "%s" finds %j', (language, query, found) => {
  expect(searchRulings(speakerFor(language), namesIn('12plus'), query)).toEqual(found);
});
