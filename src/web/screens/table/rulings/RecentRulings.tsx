import { CONDITION_FIELDS, type Logged, READY_CONDITIONS, type Ruleset } from '../../../../engine/index.js';
import type { Data } from '../../../../schema/index.js';
import { describeCondition, nameOfCondition, signed } from '../../../../text/index.js';
import { recentConditions, recentModifiers } from '../../../fight/recent.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';

interface Props {
  readonly ruleset: Ruleset;
  readonly name: string;
  readonly events: readonly Logged[];
  onPick(values: Data): void;
}

/** One condition takes nothing from the one that was picked before it. */
const BLANK = Object.fromEntries(
  [...Object.keys(CONDITION_FIELDS), 'untilTurnOf'].map((key) => [key, undefined]),
);

/** A campaign's conditions, ours, and the latest modifiers or conditions, each of which fills the form again. */
export function RecentRulings({ ruleset, name, events, onPick }: Props) {
  const speaker = useSpeaker(ruleset.id);
  const ready = ruleset.conditions ?? [];
  const known = [...ready, ...recentConditions(events), ...Object.values(READY_CONDITIONS)];
  const conditions = (name === 'condition' ? known : [])
    .filter((held) => known.find((each) => each.name === held.name) === held)
    .map((held) => ({
      label: describeCondition(speaker, held),
      values: { ...BLANK, ...held, id: undefined, name: nameOfCondition(speaker, held.name) },
    }));
  const modifiers = (name === 'modify' ? recentModifiers(events) : []).map(({ roll, modifier, reason }) => ({
    label: `${speaker.termOrId('values', roll)} ${signed(modifier)} ${reason ?? ''}`.trim(),
    values: { roll, modifier, reason },
  }));
  const all = [...conditions, ...modifiers];
  if (all.length === 0) return null;
  return (
    <div className="row">
      <span className="muted">
        {speaker.say(name === 'condition' ? ['A mano:', 'At hand:'] : ['Otra vez:', 'Again:'])}
      </span>
      {all.map(({ label, values }) => (
        <Button key={label} className="again" onClick={() => onPick(values)}>
          <span className="clip">{label}</span>
        </Button>
      ))}
    </div>
  );
}
