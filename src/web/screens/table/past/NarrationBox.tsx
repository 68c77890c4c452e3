import './narration.css';
import { SendHorizontal } from 'lucide-react';
import { type FormEvent, useState } from 'react';
import type { Send } from '../../../fight/useFight.js';
import { useSpeaker } from '../../../speaker.js';
import { Button } from '../../../ui/Button.js';
import { toastFailure } from '../../../ui/toasts.js';

/** Where the game master writes a line into everyone's log. */
export function NarrationBox({ send }: { send: Send }) {
  const speaker = useSpeaker();
  const [narration, setNarration] = useState('');
  const label = speaker.say(['Narra algo: lo leen todos', 'Narrate something: everyone reads it']);
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (narration.trim() === '') return;
    // Emptied at once, so that a second Enter sends nothing. A refused line comes back.
    setNarration('');
    send({ type: 'rule', ruling: { do: 'narrate', narration } }).catch((error) => {
      setNarration((since) => `${narration} ${since}`.trim());
      toastFailure(speaker, error);
    });
  };
  return (
    <form className="narration" onSubmit={submit}>
      <input
        aria-label={label}
        placeholder={label}
        enterKeyHint="send"
        value={narration}
        onChange={({ target }) => setNarration(target.value)}
      />
      <Button type="submit" look="quiet" icon={SendHorizontal} label={speaker.term('rulings', 'narrate')} />
    </form>
  );
}
