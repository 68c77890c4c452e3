import { BookPlus } from 'lucide-react';
import { useState } from 'react';
import { plainly } from '../../../engine/index.js';
import { client } from '../../data/client.js';
import { perform } from '../../data/documents/history.js';
import { addWithUndo, changeOf, openSheet } from '../../data/documents/shelves.js';
import { nameOf } from '../../sheets/draft.js';
import type { LibraryItem } from '../../sheets/picker/sheets.js';
import { useSpeaker } from '../../speaker.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { attempt } from '../../ui/toasts.js';

/** Keeps a sheet in the library, asking first if one of that name is there already. */
export function KeepButton({ ruleset, combatant }: LibraryItem) {
  const speaker = useSpeaker(ruleset);
  const [namesake, setNamesake] = useState<string>();
  const name = nameOf(combatant);
  const item = { ruleset, combatant };
  const close = () => setNamesake(undefined);
  const add = () =>
    addWithUndo(
      speaker,
      'library',
      item,
      speaker.say(['Has guardado a {name} en tu biblioteca.', '{name} is now in your library.'], { name }),
    );
  const update = async (id: string) => {
    const text = speaker.say(
      ['Has actualizado a {name} en tu biblioteca.', 'You updated {name} in your library.'],
      { name },
    );
    await perform(
      speaker,
      changeOf(text, await openSheet(id), () => item),
    );
  };
  const answer = (work: () => Promise<unknown>) => {
    close();
    return attempt(speaker, work);
  };
  const keep = async () => {
    const found = (await client.listDocuments({ shelf: 'library' })).find(
      ({ data }) => data.ruleset === ruleset && plainly(nameOf(data.combatant)) === plainly(name),
    );
    return found ? setNamesake(found.id) : add();
  };
  return (
    <>
      <Button icon={BookPlus} onClick={() => attempt(speaker, keep)}>
        {speaker.say(['Guardar en la biblioteca', 'Keep in the library'])}
      </Button>
      {namesake && (
        <Dialog
          title={speaker.say(['{name} ya está en tu biblioteca', '{name} is already in your library'], {
            name,
          })}
          onClose={close}
        >
          <div className="row">
            <Button look="primary" data-autofocus onClick={() => answer(() => update(namesake))}>
              {speaker.say(['Actualizar su ficha', 'Update it'])}
            </Button>
            <Button onClick={() => answer(add)}>{speaker.say(['Guardar otra', 'Keep another'])}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
