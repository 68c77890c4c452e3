import { type Disclosure, NEVER_SENT, pick, publicOrder, type Sight } from '../../engine/core/disclosure.js';
import { THREE_DICE } from './combat/attack.js';
import type { Salvaje, SalvajeState } from './game.js';
import { SECONDS } from './round/chart.js';

const isSeenIn = ({ combatants }: SalvajeState, second: number, sight: Sight) =>
  combatants.some(({ id, out, status }) => {
    const cell = status.cells[second];
    return (cell === 'spent' || (cell === 'pending' && !out)) && sight.idOf(id) !== undefined;
  });

/** While only the hidden act, the clock shows the next second with someone in sight, or else the last. */
function secondSeen(state: SalvajeState, sight: Sight): number {
  const now = state.flow.second;
  if (now === 0) return 0;
  for (let second = now; second <= SECONDS; second++) if (isSeenIn(state, second, sight)) return second;
  for (let second = now - 1; second > 0; second--) if (isSeenIn(state, second, sight)) return second;
  return 0;
}

export const SALVAJE_DISCLOSURE: Disclosure<Salvaje> = {
  events: {
    scheduled: NEVER_SENT,
    'parry-declined': NEVER_SENT,

    'second-started': {
      isHeading: true,
      more: ({ second }, sight, state) => (secondSeen(state, sight) === second ? {} : null),
    },
    acted: { open: ['do'] },
    delayed: { open: ['from', 'through', 'chosen', 'seconds'] },
    'parting-blow': {},
    'action-lost': {},
    'action-taken': { open: ['action'] },
    'action-given': { open: ['action'] },
    'parry-declared': { open: ['action'] },
    parry: {
      open: ['success'],
      figures: ['defense', 'attack', 'margin'],
      more: ({ by, defense }, sight) => (sight.isOpen(by) ? { rolled: defense.roll?.total } : {}),
    },
  },
  dice: THREE_DICE.text,
  status: ({ id, status }, sight) => ({
    ...pick(status, ['round', 'pace', 'borrowed', 'lost']),
    cells: [...status.cells],
    orders: status.orders.map((order) => order && publicOrder(order, id, sight)),
  }),
  flow: (state, sight) => ({
    second: secondSeen(state, sight),
    tasks: state.flow.tasks.flatMap(({ by, order, stage, attackValue, defenseValue }) => {
      const id = sight.idOf(by);
      const values = {
        attackValue: sight.isOpen(by) ? attackValue : 0,
        defenseValue: stage === 'hit' && sight.isOpen(order.target ?? '') ? defenseValue : 0,
      };
      return id ? [{ by: id, order: publicOrder(order, by, sight), stage, ...values }] : [];
    }),
  }),
  second: (state, sight) => Math.max(1, secondSeen(state, sight)),
};
