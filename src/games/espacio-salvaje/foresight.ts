import { doorToWork, workDoor } from '../../engine/battlefield/doors.js';
import { followWay } from '../../engine/battlefield/travel.js';
import { reload, weaponToReload } from '../../engine/combat/ammunition.js';
import { find, who } from '../../engine/core/state.js';
import type { Foresight } from '../../engine/plans/foresight.js';
import { isProblem } from '../../schema/problem.js';
import type { Salvaje, SalvajeCombatant, SalvajeState } from './game.js';
import { actionsBefore, wayOf } from './moves.js';
import { chartRow } from './round/chart.js';
import { actionsLeft } from './round/schedule.js';

/** Not those of the seconds that went by while it was down. */
const undeclared = ({ flow }: SalvajeState, self: SalvajeCombatant) =>
  actionsLeft(self, flow.second).filter((second) => !self.status.orders[second]);

export const FORESIGHT: Foresight<Salvaje> = {
  actionsBefore: (state, decision) => actionsBefore(state, who(state, decision.by), decision),

  pending(state, self) {
    const { flow } = state;
    const [next = Number.POSITIVE_INFINITY] = undeclared(state, self);
    const begun = flow.tasks.filter(({ by, stage }) => by === self.id && ['attack', 'move'].includes(stage));
    const declared = actionsLeft(self, flow.second).filter((second) => second < next);
    return [...begun.map(({ order }) => order), ...declared.flatMap((at) => self.status.orders[at] ?? [])];
  },

  rehearse(referee, self, order) {
    const { state } = referee;
    if (order.do === 'move' && (order.to || find(state, order.toward ?? ''))) {
      const way = wayOf(state, self, order);
      if (way) followWay(referee, self, way, 'move');
    } else if (order.do === 'reload') {
      const weapon = weaponToReload(self, self.sheet.weapons, order.weapon);
      if (!isProblem(weapon)) reload(referee, self, weapon);
    } else if (order.do === 'door') {
      const door = doorToWork(state, self, order.door);
      if (!isProblem(door)) workDoor(referee, self.id, door, order.open);
    }
  },

  bringOn({ state }, self, skipped) {
    const left = undeclared(state, self);
    const nextRound = chartRow(state.rules.chart, self.sheet.actions);
    const second = left[skipped] ?? nextRound[(skipped - left.length) % nextRound.length] ?? 1;
    // What has been declared for this round says nothing of the next.
    if (skipped >= left.length) for (const { status } of state.combatants) status.orders.fill(null);
    state.flow = { second, tasks: [] };
    return { kind: 'order', by: self.id, second };
  },
};
