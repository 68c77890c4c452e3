import { diceOf } from '../../dice/notation.js';
import { oddsOf, type Prospect } from '../../engine/combat/odds.js';
import { judgeAttack, landBlow, marginToHit, settleAttack } from '../../engine/combat/strike.js';
import { nearestEnemy, targetFor, targetsOf } from '../../engine/combat/targets.js';
import { CHANGES_NOTHING, type GameAppliers } from '../../engine/core/appliers.js';
import type { Referee } from '../../engine/core/referee.js';
import type { Ruleset, StepResult } from '../../engine/core/ruleset.js';
import { type Combatant, type State, who } from '../../engine/core/state.js';
import { whole } from '../../schema/fields.js';
import { isProblem, problem } from '../../schema/problem.js';
import { DARTS_DISCLOSURE } from './disclosure.js';
import { type Darts, ORDER_FIELDS, RULE_FIELDS } from './game.js';

const DIE = '1d6';
const ONE_POINT = { dice: '1', bonus: 0, multiplier: 1 };

const bodyOf = ({ hp, sheet }: Combatant) => ({ hp, maxHp: sheet.hp, protection: 0 });

function prospect(state: State<Darts>, target: Combatant): Prospect {
  return {
    toHit: { dice: DIE, needs: state.rules.difficulty + marginToHit(state) },
    blow: ONE_POINT,
    body: bodyOf(target),
  };
}

function advance(referee: Referee<Darts>): StepResult<Darts> {
  const { state } = referee;
  const { dart } = state.flow;
  if (!dart) {
    const next = state.combatants.find(({ out, status }) => !out && !status.thrown);
    return next ? { kind: 'order', by: next.id } : 'round-over';
  }
  const [thrower, target] = [who(state, dart.by), who(state, dart.target)];
  const attack = { roll: referee.roll(thrower, 'attack', diceOf(DIE)), value: 0, modifier: 0 };
  const defense = { value: state.rules.difficulty, modifier: 0 };
  const judged = judgeAttack(state, dart.by, dart.target, { do: 'throw' }, false, attack, defense);
  settleAttack(referee, thrower, judged);
  if (judged.hit) {
    if (attack.roll.total === 6) referee.emit({ type: 'bullseye', ...dart, roll: attack.roll });
    landBlow(referee, thrower, target, bodyOf(target), ONE_POINT);
  }
  return 'stepped';
}

function land({ flow }: State<Darts>) {
  flow.dart = null;
}

const APPLIERS: GameAppliers<Darts> = {
  bullseye: CHANGES_NOTHING,
  'round-started'(state) {
    for (const { status } of state.combatants) status.thrown = false;
  },
  declared(state, { by, order }) {
    who(state, by).status.thrown = true;
    state.flow.dart = { by, target: order.target };
  },
  attack: land,
  wasted: land,
};

/** The smallest whole game: in roster order each throws 1d6, and a 4 or more takes one hit point. */
export const darts: Ruleset<Darts> = {
  id: 'darts',
  sheetFields: { hp: whole(1, 10, 1) },
  ruleFields: RULE_FIELDS,
  orderFields: ORDER_FIELDS,
  questions: {},
  rollPurposes: ['attack'],
  adjustableRolls: ['damage'],
  aims: [],
  checks: { dice: '1d6', offered: [] },
  templates: {},
  hasAltitude: false,

  checkSheet: () => [],
  sheetOf: ({ hp = 1 }: { hp?: number }) => ({ hp, weapons: [] }),
  startFlow: () => ({ dart: null }),
  startStatus: () => ({ thrown: false }),
  appliers: APPLIERS,
  advance,
  isBusy: ({ flow }) => flow.dart !== null,

  check(state, { by }, order) {
    const target = targetFor(state, who(state, by), order.target);
    return isProblem(target) ? target : null;
  },
  obey: (referee, { by }, order) => referee.emit({ type: 'declared', by, do: order.do, order }),
  options: (state, { by }) =>
    targetsOf(state, who(state, by)).map((target) => ({
      order: { do: 'throw', target: target.id },
      odds: oddsOf(prospect(state, target)),
    })),
  tactic: (state, { by }) => ({ do: 'throw', target: nearestEnemy(state, who(state, by))?.id ?? by }),
  prospect: (state, _thrower, { target }) => prospect(state, who(state, target)),
  canHurt: () => true,
  bodyOf,

  disclosure: DARTS_DISCLOSURE,
  rulings: {},
  afterRuling(referee) {
    const { dart } = referee.state.flow;
    const fallen = dart && [dart.by, dart.target].find((id) => who(referee.state, id).out);
    if (fallen)
      referee.emit({
        type: 'wasted',
        by: dart.by,
        do: 'throw',
        reason: problem('target-out', { target: fallen }),
      });
  },
};
