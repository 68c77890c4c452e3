import { expect, test } from 'vitest';
import { rulesetOf } from '../../../games/index.js';
import { HORSE } from '../../../testing/casts.js';
import { rulesSoFar } from '../../sheets/draft.js';
import { tokensOf } from './tokens.js';

test("the editor's map has a rider's mount at its size, facing the nearest enemy", () => {
  const ruleset = rulesetOf('12plus');
  const entries = [
    { team: 'red', at: [0, 0], mount: { ...HORSE, size: 3 } },
    { team: 'blue', at: [50, 0], mount: HORSE, mounted: false },
    { team: 'blue', at: [0, 9], reflexes: 'half typed' },
  ];
  const editing = {
    ruleset,
    rules: rulesSoFar(ruleset),
    entries,
    teams: ['red', 'blue'],
    wholeOf: (each) => each,
  };
  expect(tokensOf(entries, editing).map(({ figure, size, facing }) => [figure, size, facing])).toEqual([
    ['beast', 3, Math.PI / 2],
    [undefined, undefined, undefined],
    [undefined, undefined, undefined],
  ]);
});
