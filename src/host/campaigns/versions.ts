/** A campaign's document as each release stored it. Both stores and backups are read through `upgraded`. */
import { refuse } from '../../schema/problem.js';
import { isSameFigure, isStock, type LedgerEntry, RunningTotals, type Shift } from './ledger.js';
import type { KeptCampaign } from './types.js';

export const CAMPAIGN_VERSION = 2;

type FirstFight = KeptCampaign['fights'][number] & { readonly returned?: readonly Shift[] };

/** Version 1 kept what each sending and the last rest had changed, but not their order. */
export interface FirstVersion extends Pick<KeptCampaign, 'file' | 'encounters'> {
  readonly version?: undefined;
  readonly fights: readonly FirstFight[];
  readonly rested?: readonly Shift[];
}

export type StoredCampaign = KeptCampaign | FirstVersion;

const shiftOf = ({ member, keys, from, to }: Shift): Shift =>
  isStock(keys) ? { member, keys, from, to } : { member, keys, from: from ?? 0, to: to ?? 0 };

/** Whether one sending left a figure where another found it. */
const leadsTo = (later: FirstFight) => (earlier: FirstFight) =>
  earlier !== later &&
  earlier.returned?.some(({ member, keys, to }) =>
    later.returned?.some(
      (next) => to !== undefined && next.from === to && next.member === member && isSameFigure(keys)(next),
    ),
  );

function ledgerOf({ fights, rested }: FirstVersion): LedgerEntry[] {
  const ledger: LedgerEntry[] = [];
  const balance = new RunningTotals();
  const enter = (entry: LedgerEntry) => {
    // Each found the figures at its `from`, whatever had been done to them before.
    const gaps = entry.shifts
      .map((shift) => ({ ...shift, from: balance.get(shift), to: shift.from }))
      .filter(({ from, to }) => from !== to);
    const shifts = entry.shifts.filter(({ keys }) => entry.kind !== 'rest' || !isStock(keys));
    for (const each of [{ kind: 'edit', shifts: gaps } as const, { ...entry, shifts }]) {
      ledger.push(each);
      balance.enter(each);
    }
  };
  const waiting = fights.filter(({ returned }) => returned);
  while (waiting.length > 0) {
    const next = waiting.findIndex((fight) => !waiting.some(leadsTo(fight)));
    for (const { id, returned = [] } of waiting.splice(Math.max(0, next), 1))
      enter({ kind: 'fight', fight: id, shifts: returned.map(shiftOf) });
  }
  if (rested) enter({ kind: 'rest', shifts: rested.map(shiftOf) });
  return ledger;
}

export function upgraded(stored: StoredCampaign): KeptCampaign {
  if (stored.version !== undefined)
    return stored.version > CAMPAIGN_VERSION
      ? refuse('format-too-new', { found: stored.version, known: CAMPAIGN_VERSION })
      : stored;
  const { file, encounters } = stored;
  const fights = stored.fights.map(({ returned: _returned, ...fight }) => fight);
  return { version: CAMPAIGN_VERSION, file, encounters, fights, ledger: ledgerOf(stored) };
}
