import './documents.css';
import { Redo2, Undo2 } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { currentHistory } from '../../data/documents/history.js';
import { useObservable } from '../../data/observable.js';
import { usePlainSpeaker } from '../../preferences.js';
import { Button } from '../Button.js';

/** Undo and redo for this screen, which also answer Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y. */
export function UndoButtons() {
  const speaker = usePlainSpeaker();
  const history = currentHistory();
  const { done, undone } = useObservable(history.steps);
  const box = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const { target, ctrlKey, metaKey, altKey, shiftKey } = event;
      const key = event.key.toLowerCase();
      if (!(ctrlKey || metaKey) || altKey || !['z', 'y'].includes(key) || !(target instanceof Element))
        return;
      // A search box, or a dialog about something else, keeps the browser's own undo.
      const isOwnText = target.matches('input, textarea') && !target.closest('.field, .group');
      if (isOwnText || box.current?.closest('dialog') !== document.querySelector('dialog[open]')) return;
      event.preventDefault();
      void (key === 'y' || shiftKey ? history.redo(speaker) : history.undo(speaker));
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [history, speaker]);

  return (
    <span ref={box} className="undo-buttons">
      <Button
        repeats
        look="quiet"
        icon={Undo2}
        label={speaker.say(['Deshacer el último cambio', 'Undo the last change'])}
        title={speaker.say(['Deshacer (Ctrl+Z) {text}', 'Undo (Ctrl+Z) {text}'], {
          text: done.at(-1)?.text ?? '',
        })}
        disabled={done.length === 0}
        onClick={() => void history.undo(speaker)}
      />
      <Button
        repeats
        look="quiet"
        icon={Redo2}
        label={speaker.say(['Rehacer', 'Redo'])}
        disabled={undone.length === 0}
        onClick={() => void history.redo(speaker)}
      />
    </span>
  );
}
