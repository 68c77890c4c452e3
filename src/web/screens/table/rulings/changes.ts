import { type Data, isData } from '../../../../schema/index.js';
import { isSame } from '../../../data/documents/merge.js';
import { withChanges } from '../../../ui/fields/form.js';

/** Only what differs; a field that was emptied is taken off the sheet. */
export function changesBetween(before: Data, after: Data): Data {
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])];
  const sent = (key: string) => {
    const [was, now] = [before[key], after[key]];
    // A mount's wounds that were only shown are left to the rules, which cap its hit points as a person's.
    const isUntouched = isData(was) && isData(now) && key !== 'counters' && was.wounds === now.wounds;
    return isUntouched ? withChanges(now, { wounds: undefined }) : (now ?? (key === 'wounds' ? 0 : null));
  };
  const changed = keys.filter((key) => !isSame(before[key], after[key]));
  return Object.fromEntries(changed.map((key) => [key, sent(key)]));
}

/** The house rules that differ. One that was emptied is left as it is, but for a part of a group, which is turned off. */
export function rulesChanged(before: Data, after: Data): Data {
  const sent = (key: string) => {
    const [was, now = {}] = [before[key], after[key]];
    const isGroup = isData(was) && isData(now) && key !== 'chart';
    return isGroup
      ? { ...Object.fromEntries(Object.keys(was).map((part) => [part, null])), ...now }
      : after[key];
  };
  const changed = Object.keys({ ...before, ...after }).filter((key) => !isSame(before[key], after[key]));
  return Object.fromEntries(
    changed.map((key) => [key, sent(key)]).filter(([, value]) => value !== undefined),
  );
}
