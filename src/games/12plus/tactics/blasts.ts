import { isEmpty } from '../../../engine/ammunition.js';
import { bestBlast } from '../../../engine/blast-aiming.js';
import type { Fighter } from '../game.js';
import { strikerFault } from '../limits.js';
import type { BestOrder } from './best-order.js';
import { techniquesIn } from './repertoire.js';
import { chanceOn, type Situation, worthOfHit } from './situation.js';

/** G9: the best place for each blast that it could throw from where it stands. */
export function offerBlasts(situation: Situation, choice: BestOrder, exposure: number): void {
  const { state, self, repertoire, mode, patience } = situation;
  for (const technique of techniquesIn(repertoire, mode)) {
    const { id, means, arms } = technique;
    if (means.blast === undefined || id !== 'attack' || isEmpty(self, means) || strikerFault(self, arms))
      continue;
    const lossTo = (victim: Fighter) => {
      const weighed = situation.weigh(victim);
      return chanceOn(weighed, technique) * worthOfHit(weighed, technique);
    };
    const blast = bestBlast(state, self, means, lossTo);
    if (blast) choice.offer({ do: id, ...blast.aim, weapon: means.id }, blast.value - patience * exposure);
  }
}
