import { isForEnemies } from '../../engine/choosing/use-options.js';
import type { Ability } from '../../engine/sheets/abilities.js';
import { describeCondition, nameOfCondition } from '../combat/conditions.js';
import { describeFields, labelOf } from '../fields/describe.js';
import type { Speaker } from '../speaker.js';

/** The numbers of a weapon or an ability, on a sheet. What is left of its shots or uses is among the tags. */
export function describeGear(speaker: Speaker, gear: Ability & { spent?: number; spare?: number }): string {
  const { id, name, kind, spent, spare, used, inflicts, cures, text, stuns, sure, refills, ...numbers } =
    gear;
  const traits = Object.entries({ stuns, sure, refills }).flatMap(([key, is]) =>
    is ? labelOf(speaker, key) : [],
  );
  const isRolled = isForEnemies(gear) && !sure;
  const effects = {
    ...(!isRolled && { skill: undefined }),
    inflicts: inflicts && describeCondition(speaker, inflicts),
    cures: cures && nameOfCondition(speaker, cures.name),
  };
  return [text, describeFields(speaker, { ...numbers, ...effects }), ...traits]
    .filter((part) => part && part !== '—')
    .join(' · ');
}
