import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';

/** Something new begins with its name, from which it takes the id that it keeps for good. */
export function NameBox({ label, onAdd }: { label: string; onAdd(name: string): void }) {
  const speaker = useSpeaker();
  const [typed, setTyped] = useState('');
  return (
    <form
      className="name-box"
      onSubmit={(event) => {
        event.preventDefault();
        onAdd(typed.trim());
        setTyped('');
      }}
    >
      <input
        required
        pattern=".*\S.*"
        maxLength={60}
        aria-label={label}
        placeholder={label}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" icon={Plus}>
        {speaker.say(['Crear', 'Create'])}
      </Button>
    </form>
  );
}
