/** A spreadsheet keeps the hit points that are left; a sheet keeps the wounds. */
import { entrantOf, type WrittenCombatant } from '../../engine/sheets/entrants.js';
import { type Data, isData } from '../../schema/data.js';
import { type Path, type Problem, problem, under } from '../../schema/problem.js';
import type { CampaignSetting } from '../campaigns/setting.js';
import type { Reader } from '../reading/reader.js';
import { readNumber } from '../reading/scalars.js';

/** Hit points left, and where they were read: `['@left']`, or `['mount', 'hp']` for a mount's "5/15". */
export interface Left {
  readonly value: unknown;
  readonly path: Path;
}

const OUT_OF = /^(\d+) ?(?:\/|de|of) ?(\d+)$/i;

/** "5/15" as those left and the full ones. */
export const splitHitPoints = (value: unknown): string[] | undefined => OUT_OF.exec(String(value))?.slice(1);

function woundsOf(body: Data, full: number, { value }: Left): number | Problem {
  const left = readNumber(value, { kind: 'number', min: 0, max: full, whole: true });
  if (typeof left === 'object') return left;
  return (body.wounds ?? full - left) === full - left ? full - left : problem('roster-given-twice');
}

/** The combatant, already valid, with the wounds that those hit points leave it and whatever it rides. */
export function wounded(
  reader: Reader,
  { ruleset, rules }: CampaignSetting,
  written: WrittenCombatant,
  lefts: readonly Left[],
  at: Path,
): WrittenCombatant {
  if (lefts.length === 0) return written;
  const { sheet, profile } = entrantOf(ruleset, written, rules);
  const changes = lefts.flatMap((left) => {
    const key = left.path.length > 1 ? String(left.path[0]) : undefined;
    const [body, derived] = key
      ? [profile.written, sheet].map((each) => Reflect.get(each, key))
      : [written, sheet];
    const wounds = isData(body) ? woundsOf(body, derived.hp, left) : problem('roster-nothing-ridden');
    if (typeof wounds === 'object') reader.report(under([...at, ...left.path], wounds));
    if (typeof wounds === 'object' || wounds === 0) return [];
    return [key ? [key, { ...body, wounds }] : ['wounds', wounds]];
  });
  return { ...written, ...Object.fromEntries(changes) };
}
