/** What backing up and restoring need to know of a campaign's document. */

import { type Data, isData } from '../../schema/data.js';
import { refuse } from '../../schema/problem.js';
import { isCampaignRolls } from '../checks/stored-rolls.js';
import { isDiaryEntry } from '../recap/diary.js';
import { checkCampaign } from './campaigns.js';
import { ENTRY_KINDS, type LedgerEntry, type Shift } from './ledger.js';
import type { FormerMember, KeptCampaign } from './types.js';
import { upgraded } from './versions.js';

const isText = (value: unknown) => typeof value === 'string';
const isListOf =
  <T>(isItem: (item: unknown) => item is T) =>
  (list: unknown): list is T[] =>
    Array.isArray(list) && list.every(isItem);

const isShifts = isListOf(
  (shift): shift is Shift =>
    isData(shift) &&
    isText(shift.member) &&
    isListOf(isText)(shift.keys) &&
    [shift.from, shift.to, shift.max].every((figure) => figure === undefined || typeof figure === 'number'),
);

const isLedger = isListOf(
  (entry): entry is LedgerEntry =>
    isData(entry) && ENTRY_KINDS.some((kind) => kind === entry.kind) && isShifts(entry.shifts),
);

const isFights = isListOf(
  (fight): fight is KeptCampaign['fights'][number] =>
    isData(fight) && isText(fight.id) && isShifts(fight.returned ?? []),
);

const isFormerMembers = isListOf((member): member is FormerMember => isData(member) && isText(member.id));

/** A campaign from a backup, in any version. */
export function checkedCampaign(document: unknown): KeptCampaign {
  const data: Data = isData(document) ? document : {};
  const { version, file, encounters, fights, ledger } = data;
  checkCampaign(file);
  if (!isListOf(isText)(encounters)) refuse('expected-list', {}, ['encounters']);
  if (!isFights(fights)) refuse('expected-list', {}, ['fights']);
  if (typeof version !== 'number') return upgraded({ file, encounters, fights });
  if (!isLedger(ledger)) refuse('expected-list', {}, ['ledger']);
  if (!isFormerMembers(data.formerMembers ?? [])) refuse('expected-list', {}, ['formerMembers']);
  if (!isListOf(isDiaryEntry)(data.diary ?? [])) refuse('expected-list', {}, ['diary']);
  if (data.rolls !== undefined && !isCampaignRolls(data.rolls)) refuse('expected-list', {}, ['rolls']);
  // By another device's clock it may lie in the future, where it would hide a change that the party missed.
  const entries = ledger.map((entry) =>
    entry.readAt ? { ...entry, readAt: Math.min(entry.readAt, Date.now()) } : entry,
  );
  return upgraded({ ...data, version, file, encounters, fights, ledger: entries });
}

/** Without what the host works out by itself from the sheets and the fights, and may write again at any time. */
export const essenceOf = ({ file, encounters, fights, ledger, diary = [], rolls }: KeptCampaign) => [
  file,
  encounters,
  fights,
  ledger.filter(({ kind }) => kind !== 'edit').map(({ kind, fight }) => fight ?? kind),
  ...diary.map(({ fight }) => fight).sort(),
  ...(rolls ? [rolls] : []),
];

export const withPartIds = (campaign: KeptCampaign, idOf: (id: string) => string): KeptCampaign => ({
  ...campaign,
  encounters: campaign.encounters.map(idOf),
  fights: campaign.fights.map((fight) => ({
    ...fight,
    id: idOf(fight.id),
    encounter: fight.encounter && idOf(fight.encounter),
  })),
  ledger: campaign.ledger.map((entry) => ({ ...entry, fight: entry.fight && idOf(entry.fight) })),
  ...(campaign.diary && { diary: campaign.diary.map((entry) => ({ ...entry, fight: idOf(entry.fight) })) }),
});

/** Each of the others that it lacks goes after the one that it followed. */
function united<T>(own: readonly T[], others: readonly T[], idOf: (item: T) => string): T[] {
  const all = [...own];
  let place = 0;
  for (const other of others) {
    const found = all.findIndex((item) => idOf(item) === idOf(other));
    if (found < 0) all.splice(place++, 0, other);
    else place = found + 1;
  }
  return all;
}

/** Listing as well the encounters and fights of another version of it: all, or `only` those with these ids. */
export function withPartsOf(
  campaign: KeptCampaign,
  other: KeptCampaign,
  only?: readonly string[],
): KeptCampaign {
  const isKept = (id: string) => only?.includes(id) ?? true;
  const fights = other.fights.filter(({ id }) => isKept(id));
  return {
    ...campaign,
    encounters: united(campaign.encounters, other.encounters.filter(isKept), (id) => id),
    fights: united(campaign.fights, fights, ({ id }) => id),
  };
}

/** The party has yet to follow these fights: `Sendings.catchUp` sees to it. */
export const withUnread = (campaign: KeptCampaign, fights: readonly string[]): KeptCampaign => ({
  ...campaign,
  ledger: campaign.ledger.map((entry) =>
    fights.includes(entry.fight ?? '') ? { ...entry, readAt: 0 } : entry,
  ),
});
