import './documents.css';
import { Check, CloudOff, Ellipsis } from 'lucide-react';
import type { Saving } from '../../data/documents/open-document.js';
import { useSpeaker } from '../../speaker.js';

export function SaveStatus({ saving: { pending, problems } }: { saving: Saving }) {
  const speaker = useSpeaker();
  const [Icon, text] = problems
    ? ([CloudOff, ['Sin guardar', 'Not saved']] as const)
    : pending
      ? ([Ellipsis, ['Guardando', 'Saving']] as const)
      : ([Check, ['Guardado', 'Saved']] as const);
  return (
    <small className={problems ? 'save-status field-error' : 'save-status'}>
      <Icon size={15} aria-hidden /> {speaker.say(text)}
    </small>
  );
}
