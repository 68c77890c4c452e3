import type { ScreenRules } from '../../engine/core/ruleset.js';
import type { Adjustment, Combatant, Outcome } from '../../engine/core/state.js';
import { isSurprised } from '../../engine/scenes/entrances.js';
import { signed } from '../language.js';
import { describeArrival } from '../scenes/describe.js';
import type { Speaker } from '../speaker.js';
import { describeSupplies } from '../weapons/describe.js';
import { describeCondition } from './conditions.js';

export function describeAdjustment(
  speaker: Speaker,
  { roll, modifier, force, waive, action }: Adjustment,
): string {
  const details = [
    (modifier !== 0 || !(force || waive)) && signed(modifier),
    force &&
      speaker.say(force === 'hit' ? ['acierta seguro', 'a sure hit'] : ['falla seguro', 'a sure miss']),
    waive && speaker.say(['sin límite de alcance', 'at any range']),
  ].filter(Boolean);
  const params = { roll: speaker.termOrId('values', roll).toLowerCase(), details: details.join(', ') };
  if (action !== undefined)
    return speaker.say(
      ['tirada de {roll} del segundo {action}: {details}', '{roll} roll in second {action}: {details}'],
      { ...params, action },
    );
  return speaker.say(['próxima tirada de {roll}: {details}', 'next {roll} roll: {details}'], params);
}

export function describeOutcome(speaker: Speaker, { result, winner, ruled, atLimit }: Outcome): string {
  if (winner !== null) return speaker.say(['Gana el bando {winner}.', 'Victory for {winner}.'], { winner });
  if (result === 'draw')
    return speaker.say(['Empate: no queda nadie en pie.', 'A draw: nobody is left standing.']);
  if (ruled) return speaker.say(['El combate termina sin vencedor.', 'The fight ends with no winner.']);
  if (!atLimit)
    return speaker.say([
      'Sin decidir: nadie puede llegar a un enemigo.',
      'Undecided: nobody can get at an enemy.',
    ]);
  return speaker.say([
    'Sin decidir: se alcanzó el límite de asaltos.',
    'Undecided: the round limit was reached.',
  ]);
}

/** Everything that is happening to someone, in a few words each. */
export function tagsOf(speaker: Speaker, combatant: Combatant): string[] {
  if (combatant.out === 'expected') return [describeArrival(speaker, combatant)];
  if (combatant.out) return [speaker.term('values', combatant.out)];
  const { conditions = [], adjustments = [] } = speaker.state ?? {};
  const isOwn = ({ target }: { target: string }) => target === combatant.id;
  return [
    ...(combatant.hidden ? [speaker.term('keys', 'hidden')] : []),
    ...(speaker.state && isSurprised(speaker.state, combatant) ? [speaker.term('keys', 'surprised')] : []),
    ...(speaker.game?.tags?.(speaker, combatant) ?? []),
    ...describeSupplies(speaker, combatant),
    ...conditions
      .filter(isOwn)
      .map((condition) => describeCondition(speaker, condition, speaker.state?.round)),
    ...adjustments.filter(isOwn).map((adjustment) => describeAdjustment(speaker, adjustment)),
  ];
}

export const nameOfCarrier = (speaker: Speaker, { sheet }: Combatant, aim: string): string =>
  speaker.game?.gear?.(speaker, sheet)[aim] || speaker.termOrId('values', aim);

/** What it rides, with the hit points left to it. */
export function describeCarriers(speaker: Speaker, ruleset: ScreenRules, combatant: Combatant): string[] {
  return ruleset.aims.flatMap((aim) => {
    const body = ruleset.bodyOf(combatant, aim);
    return body ? [`${nameOfCarrier(speaker, combatant, aim)} ${body.hp}/${body.maxHp}`] : [];
  });
}

export const describeCounters = (speaker: Speaker, { profile }: Combatant): string[] =>
  Object.entries(profile.counters).map(([name, value]) => `${name} ${speaker.number(value)}`);
