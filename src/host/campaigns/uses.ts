import { baseIdOf } from '../../engine/sheets/entrants.js';
import { rulesetOf } from '../../games/index.js';
import { originalId } from '../../schema/copies.js';
import { type Data, isData, recordsIn } from '../../schema/data.js';
import type { Path } from '../../schema/problem.js';
import type { Stored } from '../protocol.js';
import type { KeptCampaign, Use } from './types.js';

/** Where `key` holds that id, alone or as an item's. */
function pathsTo(key: string, id: string, value: unknown, path: Path = []): Path[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([step, inner]) => {
    const here = [...path, Array.isArray(value) ? Number(step) : step];
    const isNamed =
      step === key && [inner].flat().some((item) => originalId(String(isData(item) ? item.id : item)) === id);
    return isNamed ? [here] : pathsTo(key, id, inner, here);
  });
}

/** Whatever names a member or an item of the catalogue. Fights have their own copy, so they do not count. */
export function usesOf(
  file: KeptCampaign['file'],
  encounters: readonly Stored<object>[],
  kind: string,
  item: string,
): Use[] {
  const key = { party: 'member', combatants: 'from' }[kind] ?? rulesetOf(file.ruleset).equipment?.[kind]?.key;
  if (typeof key !== 'string') return [];
  const inside = (place: Use['place'], id: string, data: Data): Use[] =>
    pathsTo(key, item, data).map((path) => ({
      place,
      id,
      name: String(data.name ?? (place === 'encounter' ? '' : id)),
      path,
    }));
  const named = (place: Use['place']) => (data: Data) => inside(place, baseIdOf(data), data);
  return [
    ...Object.values(file.catalogue ?? {})
      .flatMap(recordsIn)
      .flatMap(named('catalogue')),
    ...recordsIn(file.party).flatMap(named('party')),
    ...encounters.flatMap(({ id, data }) => inside('encounter', id, { ...data })),
  ];
}
