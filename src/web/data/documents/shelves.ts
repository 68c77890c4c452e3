/** Adding, changing and deleting what is stored, each as a step that can be undone. */
import type { Shelf, ShelfBodies } from '../../../host/index.js';
import type { Speaker } from '../../../text/index.js';
import type { EncounterDraft } from '../../sheets/draft.js';
import type { LibraryItem } from '../../sheets/picker/sheets.js';
import { client } from '../client.js';
import { perform, type Step } from './history.js';
import { documentsOf, type Keeper, type OpenDocument } from './open-document.js';

const onShelf = <S extends Shelf, T extends ShelfBodies[S]>(shelf: S, read: Keeper<T>['read']) =>
  documentsOf({
    read,
    write: ({ id, updatedAt }, body) => client.replaceDocument({ shelf, id, body, since: String(updatedAt) }),
  });

export const openEncounter = onShelf<'encounters', EncounterDraft>('encounters', (id) =>
  client.readDocument({ shelf: 'encounters', id }),
);
export const openSheet = onShelf<'library', LibraryItem>('library', (id) =>
  client.readDocument({ shelf: 'library', id }),
);

export interface Kept {
  readonly shelf: Shelf | 'fights' | 'campaigns';
  readonly id: string;
}

export function deletion(text: string, { shelf, id }: Kept): Step {
  if (shelf === 'fights')
    return { text, redo: () => client.deleteFight({ id }), undo: () => client.restoreFight({ id }) };
  if (shelf === 'campaigns')
    return { text, redo: () => client.deleteCampaign({ id }), undo: () => client.restoreCampaign({ id }) };
  return {
    text,
    redo: () => client.deleteDocument({ shelf, id }),
    undo: () => client.restoreDocument({ shelf, id }),
  };
}

export function addition(text: string, kept: Kept): Step {
  const { undo, redo } = deletion(text, kept);
  return { text, undo: redo, redo: undo };
}

export const deleteWithUndo = (speaker: Speaker, kept: Kept, name: string): Promise<void> =>
  perform(speaker, deletion(speaker.say(['Has borrado «{name}».', 'You deleted "{name}".'], { name }), kept));

/** Without `text`, it is added with no notice. */
export async function addWithUndo<S extends Shelf>(
  speaker: Speaker,
  shelf: S,
  body: ShelfBodies[S],
  text?: string,
): Promise<string> {
  const { id } = await client.addDocument({ shelf, body });
  const step = addition(text ?? speaker.say(['Has creado uno nuevo.', 'You made a new one.']), { shelf, id });
  await perform(speaker, step, text === undefined);
  return id;
}

/** A change to a document that is not on screen, made to what is stored now. */
export function changeOf<T extends object>(
  text: string,
  document: OpenDocument<T>,
  change: (now: T) => T,
): Step {
  const before = document.draft.get();
  const { undo, redo } = document.step(text, before, change(before));
  const settled = (move: () => Promise<unknown>) => async () => {
    await document.settle();
    await move();
    await document.settle();
  };
  return { text, undo: settled(undo), redo: settled(redo) };
}
