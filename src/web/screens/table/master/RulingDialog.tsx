import './ruling-dialog.css';
import { type ComponentProps, useState } from 'react';
import { rulingsOffered } from '../../../../engine/index.js';
import { rulesetOf } from '../../../../games/index.js';
import type { RulingStart } from '../../../fight/rulings.js';
import { useSpeaker } from '../../../preferences.js';
import { Button } from '../../../ui/Button.js';
import { Dialog } from '../../../ui/Dialog.js';
import { RulingForm } from './RulingForm.js';

interface Props extends Omit<ComponentProps<typeof RulingForm>, 'name' | 'about'> {
  readonly start: RulingStart;
  onRedraw(): void;
}

/** Every ruling of the engine, each with the form that its fields describe; a map has its editor instead. */
export default function RulingDialog({ start, onRedraw, ...props }: Props) {
  const speaker = useSpeaker(props.state);
  const [name, setName] = useState(start.do);
  const choose = (kind: string) => (kind === 'map' ? onRedraw() : setName(kind));
  const ruleset = rulesetOf(props.state.ruleset);
  const kinds = rulingsOffered(ruleset, props.state);
  const groupStarts = ['condition', Object.keys(ruleset.rulings)[0], 'edit', 'house-rules'];
  const label = speaker.say(['Tipo de decisión', 'Kind of ruling']);
  return (
    <Dialog wide title={speaker.say(['Decisión del máster', "Game master's ruling"])} onClose={props.onClose}>
      <div className="ruling-dialog">
        <fieldset aria-label={label}>
          {kinds.map((kind) => (
            <Button
              key={kind}
              look="quiet"
              className={groupStarts.includes(kind) ? 'starts-group' : ''}
              aria-pressed={kind === name}
              onClick={() => choose(kind)}
            >
              {speaker.termOrId('rulings', kind)}
            </Button>
          ))}
        </fieldset>
        <select aria-label={label} value={name} onChange={({ target }) => choose(target.value)}>
          {kinds.map((kind) => (
            <option key={kind} value={kind}>
              {speaker.termOrId('rulings', kind)}
            </option>
          ))}
        </select>
        <RulingForm key={name} {...props} name={name} about={start.about} />
      </div>
    </Dialog>
  );
}
