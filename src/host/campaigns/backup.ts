/** Campaigns in a backup, which has no ids: each holds its own encounters, and points at the backup's fights by position. */

import { type Data, isData, recordsIn } from '../../schema/data.js';
import { refuse } from '../../schema/problem.js';
import { mapPaced } from '../pacing.js';
import { checkDocument } from '../storage/shelves.js';
import { type Campaigns, checkCampaign } from './campaigns.js';
import { ENTRY_KINDS, type Entry, type Shift } from './ledger.js';
import type { KeptCampaign, PartyChange } from './types.js';
import { CAMPAIGN_VERSION, type StoredCampaign } from './versions.js';

export interface BackedUpCampaign {
  readonly file: KeptCampaign['file'];
  readonly encounters: readonly unknown[];
  readonly fights: readonly {
    readonly fight: number;
    readonly encounter?: number;
    readonly returned?: readonly PartyChange[];
    readonly isCopy?: boolean;
  }[];
  /** Missing in version 1 of a campaign, where `returned` is all that there is. */
  readonly ledger?: readonly (Omit<Entry, 'fight'> & { readonly fight?: number })[];
}

export async function campaignsBackedUp(campaigns: Campaigns, fightIds: readonly string[]) {
  const all = (await campaigns.list()).reverse();
  const backedUp = await mapPaced(
    all,
    async (campaign): Promise<BackedUpCampaign> => ({
      file: campaign.file,
      encounters: (await campaigns.encountersOf(campaign)).map(({ data }) => data),
      fights: campaign.fights
        .map(({ id, encounter = '', returned, isCopy }) => ({
          fight: fightIds.indexOf(id),
          ...(campaign.encounters.includes(encounter) && {
            encounter: campaign.encounters.indexOf(encounter),
          }),
          returned,
          isCopy,
        }))
        .filter(({ fight }) => fight >= 0),
      ledger: (await campaigns.read(campaign.id)).ledger.map(({ fight = '', ...entry }) => ({
        ...entry,
        ...(fightIds.includes(fight) && { fight: fightIds.indexOf(fight) }),
      })),
    }),
  );
  return {
    backedUp,
    encounterIds: new Set(all.flatMap(({ encounters }) => encounters)),
    fightIds: new Set(all.flatMap(({ fights }) => fights.map(({ id }) => id))),
  };
}

/** Two are the same campaign whichever fights they list. */
export const contentOf = ({ file, encounters }: Pick<BackedUpCampaign, 'file' | 'encounters'>) => ({
  file,
  encounters,
});

const isShift = (shift: unknown): shift is Shift =>
  isData(shift) &&
  Array.isArray(shift.keys) &&
  [shift.member, ...shift.keys].every((text) => typeof text === 'string') &&
  [shift.from, shift.to, shift.max].every((figure) => figure === undefined || typeof figure === 'number');

function readEntry(
  { kind: given, shifts, fight, readAt }: Data,
  idOf: (position: unknown) => string | undefined,
): Entry {
  const kind = ENTRY_KINDS.find((known) => known === given);
  if (!kind || !Array.isArray(shifts) || !shifts.every(isShift)) refuse('expected-list', {}, ['ledger']);
  return { kind, shifts, fight: idOf(fight), readAt: typeof readAt === 'number' ? readAt : undefined };
}

/** `fightAt` gives the id of the backup's fight at a position, unless another campaign has it. */
export function campaignRestorer(
  campaigns: Campaigns,
  item: unknown,
  fightAt: (position: number) => string | undefined,
) {
  const { file, encounters, fights, ledger }: Data = isData(item) ? item : {};
  checkCampaign(file);
  if (!Array.isArray(encounters)) refuse('expected-list', {}, ['encounters']);
  if (!Array.isArray(fights)) refuse('expected-list', {}, ['fights']);
  for (const encounter of encounters) checkDocument('encounters', encounter);
  // Read now as well, so that a faulty ledger is refused before anything is written.
  for (const entry of recordsIn(ledger)) readEntry(entry, () => undefined);
  const write = () => {
    const ids = new Map(recordsIn(fights).map(({ fight }) => [fight, fightAt(Number(fight))]));
    return campaigns.keep(encounters, (encounterIds): StoredCampaign => {
      const own = recordsIn(fights).flatMap(({ fight, encounter, returned, isCopy }) => {
        const id = ids.get(fight);
        const sent = !ledger && Array.isArray(returned) && { returned: returned.filter(isShift) };
        return id === undefined
          ? []
          : { id, encounter: encounterIds[Number(encounter)], ...sent, ...(isCopy === true && { isCopy }) };
      });
      const campaign = { file, encounters: encounterIds, fights: own };
      const entries = recordsIn(ledger).map((entry) => readEntry(entry, (position) => ids.get(position)));
      return ledger ? { version: CAMPAIGN_VERSION, ...campaign, ledger: entries } : campaign;
    });
  };
  return { content: contentOf({ file, encounters }), write };
}
