import { isSameValue } from '../../collections/records.js';
import type { Ruleset } from '../../engine/core/ruleset.js';
import { entrantOf } from '../../engine/sheets/entrants.js';
import { byReference } from '../../formats/campaigns/references.js';
import { type Member, memberFields } from '../../formats/campaigns/setting.js';
import { type FinishedPart, finishedPart } from '../../formats/campaigns/unfinished.js';
import { overTemplate, valueAt, withinLimits, withValueAt } from '../../formats/campaigns/wear.js';
import { Reader } from '../../formats/reading/reader.js';
import type { Data } from '../../schema/data.js';
import { problem, refuseFaults, unlessRefused } from '../../schema/problem.js';
import { type FigureSet, withFigures, writtenFigureSet } from './figures.js';
import type { Shift } from './ledger.js';
import type { KeptCampaign } from './types.js';

type File = KeptCampaign['file'];

/** The members' sheets in a stored campaign, any of which may be unfinished. */
export class Party {
  readonly members: readonly Member[];
  private readonly finished: FinishedPart;
  private readonly figureSets = new Map<string, FigureSet | undefined>();

  constructor(private readonly file: File) {
    this.finished = finishedPart(file);
    this.members = file.party ?? [];
  }

  /** Undefined while the house rules are half typed, since every sheet depends on those. */
  static ifReadable(file: File): Party | undefined {
    return unlessRefused(() => new Party(file));
  }

  get setting() {
    return this.finished.setting;
  }

  /** With its gear spelled out. Undefined while it is unfinished. */
  sheetOf(id: string): Member | undefined {
    const { ruleset, rules, party = [] } = this.setting;
    const member = party.find((each) => each.id === id);
    const isWhole =
      member && unlessRefused(() => entrantOf(ruleset, withinLimits(ruleset, member, rules), rules));
    return isWhole && member;
  }

  figureSetOf(id: string): FigureSet | undefined {
    if (!this.figureSets.has(id)) {
      const { ruleset, rules } = this.setting;
      const sheet = this.sheetOf(id);
      this.figureSets.set(id, sheet && writtenFigureSet(ruleset, rules, overTemplate(ruleset, sheet)));
    }
    return this.figureSets.get(id);
  }

  /** Refuses by name if any of these is an unfinished member. */
  checkFinished(ids: readonly unknown[]): void {
    refuseFaults(
      this.members
        .filter(({ id }) => ids.includes(id) && !this.figureSetOf(id))
        .map(
          ({ id, name = id }) =>
            this.finished.faultOf({ member: id }) ?? problem('unfinished-member', { name }),
        ),
    );
  }

  /** The campaign's file with each of these figures at its `to`. */
  withChanges(changes: readonly Shift[]): File {
    const party = this.members.map((member) => {
      const own = changes.filter((change) => change.member === member.id);
      const sheet = own.length > 0 && this.sheetOf(member.id);
      return sheet ? changed(this.setting.ruleset, member, sheet, own) : member;
    });
    return changes.length > 0 ? { ...this.file, party } : this.file;
  }
}

/** Only the keys that change are written, so a member goes on following its ready combatant in the rest. */
function changed(ruleset: Ruleset, stored: Member, sheet: Member, changes: readonly Shift[]): Member {
  const template: Data = { ...byReference(ruleset.sheetFields, ruleset.templates[sheet.from ?? ''] ?? {}) };
  const toStore = (whole: Data) => {
    const short = byReference(ruleset.sheetFields, whole);
    const ownValue = (key: string) => {
      // Only an empty list of its own keeps a member from its ready combatant's counters.
      const value = short[key] ?? (key === 'counters' && template.counters ? {} : undefined);
      return isSameValue(value, template[key]) ? undefined : value;
    };
    return changes.reduce(
      (member, { keys: [key = ''] }) => withValueAt(member, [key], ownValue(key)),
      stored,
    );
  };
  const figures = changes.map(({ keys, to }) => ({ keys, value: to }));
  const lean = withFigures(overTemplate(ruleset, sheet), figures);
  // A figure that is left out comes from the catalogue, so a zero is written where that gives another.
  const read = overTemplate(
    ruleset,
    new Reader(ruleset.id).record(memberFields(ruleset), toStore(lean), []) ?? {},
  );
  const zeros = figures.filter(({ keys, value }) => value === 0 && valueAt(read, keys));
  return toStore(zeros.reduce((whole, { keys }) => withValueAt(whole, keys, 0), lean));
}
