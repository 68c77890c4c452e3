import { Minus, Plus, X } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import { plainly } from '../../engine/index.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';

interface Props {
  readonly counters: Readonly<Record<string, number>>;
  /** Null takes it away. */
  onSet(name: string, value: string | number | null): Promise<unknown>;
}

function Counter({ name, held, onSet }: Pick<Props, 'onSet'> & { name: string; held: number }) {
  const speaker = useSpeaker();
  // Taps come faster than the host's answers, and each must count.
  const [stepped, setStepped] = useState<number>();
  const value = stepped ?? held;
  const stepTo = async (next: number) => {
    setStepped(next);
    await onSet(name, next);
    setStepped((latest) => (latest === next ? undefined : latest));
  };
  return (
    <div className="row">
      <span className="clip spacer">{name}</span>
      <Button repeats icon={Minus} label={`${name} −1`} onClick={() => stepTo(value - 1)} />
      <input
        key={value}
        inputMode="decimal"
        aria-label={name}
        defaultValue={value}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        onBlur={({ target }) => target.value !== String(value) && onSet(name, target.value)}
      />
      <Button repeats icon={Plus} label={`${name} +1`} onClick={() => stepTo(value + 1)} />
      <Button
        look="quiet"
        icon={X}
        label={speaker.say(['Quitar: {name}', 'Remove: {name}'], { name })}
        onClick={() => onSet(name, null)}
      />
    </div>
  );
}

export function Counters({ counters, onSet }: Props) {
  const speaker = useSpeaker();
  const [added, setAdded] = useState('');
  const newOne = speaker.say(['Nuevo contador: oro, suerte…', 'New counter: gold, luck…']);
  const add = async (event: FormEvent) => {
    event.preventDefault();
    setAdded('');
    const isNew = !Object.keys(counters).some((name) => plainly(name) === plainly(added.trim()));
    if (added.trim() && isNew) await onSet(added, 0);
  };
  return (
    <div className="own-counters">
      {Object.entries(counters).map(([name, value]) => (
        <Counter key={name} name={name} held={value} onSet={onSet} />
      ))}
      <form className="row" onSubmit={add}>
        <input
          className="spacer"
          maxLength={60}
          aria-label={newOne}
          placeholder={newOne}
          value={added}
          onChange={({ target }) => setAdded(target.value)}
        />
        <Button type="submit" icon={Plus} label={speaker.say(['Añadir el contador', 'Add the counter'])} />
      </form>
    </div>
  );
}
