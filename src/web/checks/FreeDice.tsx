import { Dices } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { type Combatant, statisticOf } from '../../engine/index.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { checkRulesOf, type Rolling, useRolling } from './rolling.js';

interface Props extends Pick<Rolling, 'state' | 'send'> {
  /** Whose they are, and whose statistics they may name. */
  readonly one?: Combatant;
  readonly secret?: boolean;
}

/** A box for a number, which the host reads and may refuse. Blank is none. */
export const typedNumber = (typed: string) => (typed.trim() === '' ? undefined : Number(typed));

export function FreeDice({ one, secret, ...rolling }: Props) {
  const speaker = useSpeaker(rolling.state);
  const { rule, extras } = useRolling(rolling);
  const [dice, setDice] = useState('');
  const [total, setTotal] = useState('');
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const ruling = { dice, target: one?.id, total: typedNumber(total), ...(secret && { secret }) };
    rule({ do: 'roll', ...ruling }, () => setTotal(''));
  };
  const statistic =
    one && checkRulesOf(rolling.state).offered.find((key) => statisticOf(one, key) !== undefined);
  return (
    <>
      <form className="pair" onSubmit={submit}>
        <input
          required
          autoCapitalize="none"
          aria-label={speaker.say(['Dados libres', 'Free dice'])}
          placeholder={`1d20, 2d6+${statistic ? speaker.typedOrId('keys', statistic) : 3}…`}
          value={dice}
          onChange={({ target }) => setDice(target.value)}
        />
        {one?.profile.dice === 'real' && (
          <input
            type="number"
            className="check-number"
            aria-label={speaker.say(['Lo que suman tus dados', 'What your dice show'])}
            placeholder={speaker.say(['Suma', 'Sum'])}
            value={total}
            onChange={({ target }) => setTotal(target.value)}
          />
        )}
        <Button type="submit" icon={Dices}>
          {speaker.say(['Tirar', 'Roll'])}
        </Button>
      </form>
      {extras}
    </>
  );
}
