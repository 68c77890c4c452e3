/** Never run: `src/api/types.slow.test.ts` compiles it. Each `@ts-expect-error` fails if its line does compile. */
import { CHANGES_NOTHING } from '../engine/core/appliers.js';
import type { Ruleset } from '../engine/core/ruleset.js';
import type { Decision, FightEvent, Order, Ruling } from '../index.js';
import type { Darts } from './darts/game.js';

export const orders: Order[] = [
  { do: 'charge', target: 'orc', moveBefore: { mounted: true } },
  { do: 'parry' },
  { do: 'throw', target: 'orc' },
  { do: 'roll', total: 7 },
  // @ts-expect-error: no such order
  { do: 'atack', target: 'orc' },
  // @ts-expect-error: the key of another order
  { do: 'pass', target: 'orc' },
  // @ts-expect-error: the key of no order
  { do: 'attack', taget: 'orc' },
  // @ts-expect-error: a roll needs its total
  { do: 'roll' },
];

export const rulings: Ruling[] = [
  { do: 'damage', targets: ['orc'], amount: 5 },
  { do: 'add', combatant: { from: 'orc', team: 'horde', weapons: ['axe'] } },
  { do: 'edit', targets: ['orc'], changes: { hp: 20, mount: null }, reason: 'A potion' },
  { do: 'house-rules', houseRules: { partingBlows: true } },
  { do: 'map', map: { size: [20, 10] } },
  { do: 'end-hold', target: 'orc' },
  // @ts-expect-error: it takes `targets`
  { do: 'heal', target: 'orc', amount: '1d6' },
];

export const targetOf = (order: Order): string | undefined => order.target;
export const totalOf = (order: Order): number => (order.do === 'roll' ? order.total : 0);
export const diceOf = (decision: Decision): string => (decision.kind === 'roll' ? decision.dice : '');
export const marginOf = (event: FightEvent): number => (event.type === 'parry' ? event.margin : 0);

export const appliers: Ruleset<Darts>['appliers'][] = [
  { bullseye: CHANGES_NOTHING },
  // @ts-expect-error: one is missing
  {},
  // @ts-expect-error: no such event
  { bullseye: CHANGES_NOTHING, atack: CHANGES_NOTHING },
  // @ts-expect-error: it is another event's
  { bullseye: (_state, _event: { type: 'moved' }) => {} },
];
