import type { Logged, Ruleset } from '../../../../engine/index.js';
import type { Data } from '../../../../schema/index.js';
import { describeCondition, signed } from '../../../../text/index.js';
import { recentConditions, recentModifiers } from '../../../fight/recent.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';

interface Props {
  readonly ruleset: Ruleset;
  readonly name: string;
  readonly events: readonly Logged[];
  onPick(values: Data): void;
}

/** A campaign's conditions and the latest modifiers or conditions, each of which fills the form again. */
export function RecentRulings({ ruleset, name, events, onPick }: Props) {
  const speaker = useSpeaker(ruleset.id);
  const ready = (ruleset.conditions ?? []).map(({ id: _id, ...held }) => ({
    attack: 0,
    defense: 0,
    rounds: undefined,
    ...held,
  }));
  const recent = recentConditions(events).filter((held) => !ready.some((each) => each.name === held.name));
  const conditions = (name === 'condition' ? [...ready, ...recent] : []).map((held) => ({
    label: describeCondition(speaker, { ...held, target: '' }),
    values: { ...held, untilTurnOf: undefined },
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
        {speaker.say(
          ready.length > 0 && name === 'condition' ? ['A mano:', 'At hand:'] : ['Otra vez:', 'Again:'],
        )}
      </span>
      {all.map(({ label, values }) => (
        <Button key={label} className="again" onClick={() => onPick(values)}>
          <span className="clip">{label}</span>
        </Button>
      ))}
    </div>
  );
}
