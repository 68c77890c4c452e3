import { baseIdOf } from '../../engine/sheets/entrants.js';
import { keysInto } from '../../formats/campaigns/catalogue.js';
import { rulesetOf } from '../../games/index.js';
import { originalId } from '../../schema/copies.js';
import { type Data, isData, recordsIn } from '../../schema/data.js';
import type { Path } from '../../schema/problem.js';
import type { Stored } from '../protocol.js';
import type { KeptCampaign, Use } from './types.js';

/** Where one of `keys` holds that id, alone or as an item's. */
function pathsTo(keys: readonly string[], id: string, value: unknown, path: Path = []): Path[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([step, inner]) => {
    const here = [...path, Array.isArray(value) ? Number(step) : step];
    const isNamed =
      keys.includes(step) &&
      [inner].flat().some((item) => originalId(String(isData(item) ? item.id : item)) === id);
    return isNamed ? [here] : pathsTo(keys, id, inner, here);
  });
}

/** Whatever names a member or an item of the catalogue. Fights have their own copy, so they do not count. */
export function usesOf(
  file: KeptCampaign['file'],
  encounters: readonly Stored<object>[],
  kind: string,
  item: string,
): Use[] {
  const keys =
    kind === 'party'
      ? ['member']
      : kind === 'combatants'
        ? ['from']
        : keysInto(rulesetOf(file.ruleset), kind);
  const inside = (place: Use['place'], id: string, data: Data): Use[] =>
    pathsTo(keys, item, data).map((path) => ({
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
