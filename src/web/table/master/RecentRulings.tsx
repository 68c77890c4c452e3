import type { Logged } from '../../../engine/events.js';
import { signed } from '../../../text/language.js';
import { describeCondition } from '../../../text/tags.js';
import { useSpeaker } from '../../preferences.js';
import { Button } from '../../ui/Button.js';
import type { Draft } from '../../ui/FieldInput.js';
import { recentConditions, recentModifiers } from '../recent.js';

interface Props {
  readonly ruleset: string;
  readonly name: string;
  readonly events: readonly Logged[];
  onPick(values: Draft): void;
}

/** The latest modifiers or conditions, each of which fills the form again. */
export function RecentRulings({ ruleset, name, events, onPick }: Props) {
  const speaker = useSpeaker(ruleset);
  const conditions = (name === 'condition' ? recentConditions(events) : []).map((held) => ({
    label: describeCondition(speaker, { ...held, target: '' }),
    values: { ...held, untilTurnOf: undefined },
  }));
  const modifiers = (name === 'modify' ? recentModifiers(events) : []).map(({ roll, modifier, reason }) => ({
    label: `${speaker.term('values', roll)} ${signed(modifier)} ${reason ?? ''}`.trim(),
    values: { roll, modifier, reason },
  }));
  const all = [...conditions, ...modifiers];
  if (all.length === 0) return null;
  return (
    <div className="row">
      <span className="muted">{speaker.say(['Otra vez:', 'Again:'])}</span>
      {all.map(({ label, values }) => (
        <Button key={label} className="again" onClick={() => onPick(values)}>
          <span className="clip">{label}</span>
        </Button>
      ))}
    </div>
  );
}
