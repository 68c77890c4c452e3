import {
  ArrowDown,
  ArrowUp,
  Copy,
  Download,
  FlaskConical,
  Link,
  type LucideIcon,
  Pencil,
  RotateCcw,
  Trash2,
} from 'lucide-react';
import type { Phrase } from '../../../text/index.js';
import { deleteWithUndo, type Kept } from '../../data/documents/shelves.js';
import { usePlainSpeaker } from '../../preferences.js';
import { Button } from '../Button.js';
import { attempt } from '../toasts.js';

const ACTIONS = {
  edit: [Pencil, ['Editar', 'Edit']],
  editCopy: [Copy, ['Editar una copia', 'Edit a copy']],
  duplicate: [Copy, ['Duplicar', 'Duplicate']],
  download: [Download, ['Descargar', 'Download']],
  downloadSave: [Download, ['Descargar la partida del máster', "Download the game master's save"]],
  study: [FlaskConical, ['Estudiar en el laboratorio', 'Study in the lab']],
  link: [Link, ['Enlace', 'Link']],
  earlier: [ArrowUp, ['Antes', 'Earlier']],
  later: [ArrowDown, ['Después', 'Later']],
  reset: [RotateCcw, ['Restablecer', 'Reset']],
  delete: [Trash2, ['Borrar', 'Delete']],
  deleteFight: [Trash2, ['Borrar el combate', 'Delete the fight']],
} satisfies Record<string, [LucideIcon, Phrase]>;

interface Props {
  readonly does: keyof typeof ACTIONS;
  /** The item's, which tells this button from those of the others in its list. */
  readonly name: string;
  readonly icon?: LucideIcon;
  readonly disabled?: boolean;
  run(): unknown;
}

/** An icon that acts on one item of a list, and says so if that fails. */
export function ItemButton({ does, name, run, ...rest }: Props) {
  const speaker = usePlainSpeaker();
  const [icon, verb] = ACTIONS[does];
  return (
    <Button
      look="quiet"
      icon={icon}
      label={`${speaker.say(verb)}: ${name}`}
      onClick={() => attempt(speaker, async () => run())}
      {...rest}
    />
  );
}

export function DeleteButton({
  does = 'delete',
  name,
  ...kept
}: Kept & { does?: Props['does']; name: string }) {
  const speaker = usePlainSpeaker();
  return <ItemButton does={does} name={name} run={() => deleteWithUndo(speaker, kept, name)} />;
}
