/** A campaign's diary: the recaps of the fights that were shared. */

import { isData } from '../../schema/data.js';
import { keysOf } from '../../schema/fields.js';
import type { KeptCampaign } from '../campaigns/types.js';
import { noDeeds } from './deeds.js';
import type { Diary, DiaryEntry, HeroTotals } from './types.js';

export const entryOf = ({ diary }: Pick<KeptCampaign, 'diary'>, fight: string): DiaryEntry | undefined =>
  diary?.find((entry) => entry.fight === fight);

/** It holds nothing that the players may not know. */
export function diaryOf(campaign: KeptCampaign): Diary {
  const entries = campaign.fights.flatMap(({ id }) => entryOf(campaign, id) ?? []);
  const heroes = new Map<string, HeroTotals>();
  for (const { member, name, deeds } of entries.flatMap(({ recap }) => recap.cast)) {
    if (member === undefined || !deeds) continue;
    const totals = heroes.get(member) ?? { member, name, fights: 0, ...noDeeds() };
    for (const key of keysOf(noDeeds())) totals[key] += deeds[key];
    heroes.set(member, { ...totals, name, fights: totals.fights + 1 });
  }
  return {
    entries: entries.reverse().map(({ fight, sharedAt, print, recap: { name, outcome, rounds } }) => ({
      fight,
      sharedAt,
      print,
      name,
      outcome,
      rounds,
    })),
    heroes: [...heroes.values()],
  };
}

/** For one that comes from a backup. */
export function isDiaryEntry(entry: unknown): entry is DiaryEntry {
  if (!isData(entry) || typeof entry.fight !== 'string' || !isData(entry.recap)) return false;
  const { name, outcome, cast, fallen, rescues } = entry.recap;
  const isNamed = (one: unknown) => isData(one) && typeof one.name === 'string';
  return (
    typeof name === 'string' &&
    isData(outcome) &&
    Array.isArray(cast) &&
    cast.every(isNamed) &&
    [fallen, rescues].every(Array.isArray)
  );
}
