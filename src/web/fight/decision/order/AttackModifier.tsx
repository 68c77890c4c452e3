import { Minus, Plus, X } from 'lucide-react';
import { useMemo } from 'react';
import type { Logged } from '../../../../engine/index.js';
import { signed } from '../../../../text/index.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { recentModifiers } from '../../recent.js';
import type { Drafting } from '../draft.js';

const MOST_RECENT = 3;

/** The game master's modifier for the attack being declared. It goes with the order, and the odds follow it. */
export function AttackModifier({ events, drafting }: { events: readonly Logged[]; drafting: Drafting }) {
  const speaker = useSpeaker();
  const { draft, update } = drafting;
  const { modifier = 0, reason = '' } = draft;
  const recent = useMemo(() => recentModifiers(events).filter(({ roll }) => roll === 'attack'), [events]);
  const step = (by: number) => (
    <Button
      repeats
      icon={by < 0 ? Minus : Plus}
      label={speaker.say(['{amount} a este ataque', '{amount} to this attack'], { amount: signed(by) })}
      onClick={() => update({ modifier: modifier + by })}
    />
  );
  const why = speaker.say(['Por qué', 'Why']);
  return (
    <fieldset className="attack-modifier" aria-label={speaker.term('keys', 'modifier')} data-confirms>
      <span className="muted">{speaker.term('keys', 'modifier')}</span>
      {step(-1)}
      <output className={modifier === 0 ? 'muted' : 'drafted'}>
        {modifier === 0 ? 0 : signed(modifier)}
      </output>
      {step(1)}
      {modifier !== 0 && (
        <input
          aria-label={why}
          placeholder={why}
          maxLength={200}
          value={reason}
          onChange={({ target }) => update({ reason: target.value })}
        />
      )}
      {modifier === 0 ? (
        recent.slice(0, MOST_RECENT).map((again) => (
          <Button
            key={JSON.stringify(again)}
            className="again"
            onClick={() => update({ modifier: again.modifier, reason: again.reason })}
          >
            <span className="clip">{`${signed(again.modifier)} ${again.reason ?? ''}`.trim()}</span>
          </Button>
        ))
      ) : (
        <Button
          look="quiet"
          icon={X}
          label={speaker.say(['Quitar el modificador', 'Clear the modifier'])}
          onClick={() => update({ modifier: 0, reason: '' })}
        />
      )}
    </fieldset>
  );
}
