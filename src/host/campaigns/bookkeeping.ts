/** Keeps a campaign's ledger and its members' sheets saying the same. */
import { valueAt } from '../../formats/campaigns/wear.js';
import { isData } from '../../schema/data.js';
import { counterpart } from './figures.js';
import { isCounter, isSameFigure, isStock, type LedgerEntry, RunningTotals, type Shift } from './ledger.js';
import { Party } from './party.js';
import type { KeptCampaign } from './types.js';

type Books = Pick<KeptCampaign, 'file' | 'ledger'>;

/** Whatever the sheets say that the ledger does not was changed by hand, and becomes an entry too. */
function withEdits(party: Party, ledger: readonly LedgerEntry[]): readonly LedgerEntry[] {
  const balance = new RunningTotals(ledger);
  const places = balance.places();
  const shifts = party.members.flatMap(({ id: member }) => {
    const figures = party.figureSetOf(member)?.figures;
    if (!figures) return [];
    const now = figures.map(
      ({ keys, value, max }): Shift => ({ member, keys, to: value, max: max && Math.max(max, value) }),
    );
    const gone = places
      .filter((place) => place.member === member && !figures.some(isSameFigure(place.keys)))
      .map((place) => ({ ...place, to: isStock(place.keys) ? undefined : 0 }));
    return [...now, ...gone]
      .map((shift) => ({ ...shift, from: balance.get(shift) }))
      .filter(({ from, to }) => from !== to);
  });
  return shifts.length > 0 ? [...ledger, { kind: 'edit', shifts }] : ledger;
}

/** Changes the ledger, and gives the sheets what it now adds up to. `changes` are the figures that this moves. */
export function rewritten(
  books: Books,
  change: (ledger: readonly LedgerEntry[], party: Party) => readonly LedgerEntry[],
): Books & { readonly changes: readonly Shift[] } {
  const party = new Party(books.file);
  const current = withEdits(party, books.ledger);
  const ledger = change(current, party);
  const [before, after] = [new RunningTotals(current), new RunningTotals(ledger)];
  const moved = new RunningTotals([...current, ...ledger])
    .places()
    .map((place) => ({ ...place, from: before.get(place), to: after.get(place) }))
    .filter(({ from, to }) => from !== to);
  party.checkFinished(moved.map(({ member }) => member));
  const changes = party.members.flatMap(({ id }) => {
    const own = moved.filter(({ member }) => member === id);
    const gear = (party.figureSetOf(id)?.figures ?? []).flatMap(({ keys }) =>
      isCounter(keys) ? [] : own.filter(isSameFigure(keys)),
    );
    return [...gear, ...own.filter(({ keys }) => isCounter(keys))];
  });
  return { file: party.withChanges(changes), ledger, changes };
}

const isWorn = (data: unknown): boolean =>
  Array.isArray(data)
    ? data.some(isWorn)
    : isData(data) &&
      (Boolean(data.wounds || data.stunLost || data.spent || data.used) || Object.values(data).some(isWorn));

/** With a rest at its end, unless that is where it ends already. */
export function withRest(ledger: readonly LedgerEntry[], party: Party): readonly LedgerEntry[] {
  party.checkFinished(party.members.filter(isWorn).map(({ id }) => id));
  const shifts = party.members.flatMap(({ id: member }) =>
    (party.figureSetOf(member)?.figures ?? []).flatMap(({ keys, max, isForGood }) =>
      isStock(keys) || isForGood ? [] : { member, keys, max },
    ),
  );
  const rest: LedgerEntry = { kind: 'rest', shifts };
  // One that finds everyone well still counts after a fight, which may yet be corrected.
  const isAfterFight = ledger.findLast(({ kind }) => kind !== 'edit')?.kind === 'fight';
  return isAfterFight || new RunningTotals(ledger).enter(rest).length > 0 ? [...ledger, rest] : ledger;
}

/** The ledger for a changed file: a weapon that goes by its name keeps its past when it is renamed. */
export function withRenamings({ file, ledger }: Books, changed: Books['file']): readonly LedgerEntry[] {
  const losesItsWeapon = ({ member, keys }: Shift) => {
    const [was, is] = [file, changed].map(({ party }) => valueAt(party, [member, ...keys.slice(0, -1)]));
    return keys.at(-3) === 'weapons' && was !== undefined && is === undefined;
  };
  if (!ledger.some(({ shifts }) => shifts.some(losesItsWeapon))) return ledger;
  const [before, after] = [file, changed].map(Party.ifReadable);
  const renamed = (shift: Shift): Shift => {
    const [from, to] = [before, after].map(
      (party) => losesItsWeapon(shift) && party?.figureSetOf(shift.member),
    );
    return { ...shift, keys: (from && to && counterpart(shift.keys, from, to)?.keys) || shift.keys };
  };
  return ledger.map((entry) => ({ ...entry, shifts: entry.shifts.map(renamed) }));
}
