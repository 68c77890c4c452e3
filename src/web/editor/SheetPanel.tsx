import { BookPlus, Copy, Trash2, Ungroup } from 'lucide-react';
import { addWithUndo } from '../documents/shelves.js';
import { attempt } from '../home/actions.js';
import { Button } from '../ui/Button.js';
import { problemsUnder, withChanges } from '../ui/fields/form.js';
import { Problems } from '../ui/Problems.js';
import { CombatantForm } from './CombatantForm.js';
import { countOf, type Entry, nameOf, portable, spelledOut, withFreeName } from './draft.js';
import { separated } from './roster.js';
import type { Editing } from './useEditing.js';

/** The selected combatant. */
export function SheetPanel({ editing }: { editing: Editing }) {
  const { speaker, ruleset, entries, teams, mapped, selected } = editing;
  const entry = entries[selected];
  if (!entry)
    return (
      <p className="muted">
        {speaker.say([
          'Añade a alguien, y aquí verás su ficha.',
          'Add someone, and their sheet will be here.',
        ])}
      </p>
    );
  const name = nameOf(entry);
  const problems = problemsUnder(editing.problems, ['combatants', selected]);
  const change = (next: Entry) => editing.setEntries(entries.with(selected, next));

  const duplicate = () => {
    const copy = withFreeName(entries, withChanges(entry, { at: undefined }));
    editing.setGrown(entries.toSpliced(selected + 1, 0, copy));
    editing.show({ entry: selected + 1 });
  };
  const keep = async () => {
    const read = spelledOut(ruleset, editing.file?.combatants[selected] ?? entry);
    await addWithUndo(
      speaker,
      'library',
      { ruleset: ruleset.id, combatant: withChanges(portable(read), { control: undefined }) },
      speaker.say(['Has guardado a {name} en tu biblioteca.', '{name} is now in your library.'], { name }),
    );
  };

  return (
    <>
      <div className="row sheet-actions">
        <Button icon={Copy} onClick={duplicate}>
          {speaker.say(['Duplicar', 'Duplicate'])}
        </Button>
        {countOf(entry) > 1 && (
          <Button icon={Ungroup} onClick={() => editing.setEntries(separated(entries, selected))}>
            {speaker.say(['Separar las copias', 'Separate the copies'])}
          </Button>
        )}
        <Button icon={BookPlus} onClick={() => attempt(speaker, keep)}>
          {speaker.say(['Guardar en la biblioteca', 'Keep in the library'])}
        </Button>
        <span className="spacer" />
        <Button look="danger" icon={Trash2} onClick={() => editing.remove(selected)}>
          {speaker.say(['Quitar', 'Remove'])}
        </Button>
      </div>
      {entry.script !== undefined && (
        <div className="row">
          <small>
            {speaker.say([
              'Sigue un guion: órdenes o tiradas ya escritas.',
              'It follows a script: orders or rolls already written.',
            ])}
          </small>
          <Button onClick={() => change(withChanges(entry, { script: undefined }))}>
            {speaker.say(['Quitar el guion', 'Drop the script'])}
          </Button>
        </div>
      )}
      <Problems speaker={speaker} problems={problemsUnder(problems, ['script'])} />
      <CombatantForm
        key={selected}
        ruleset={ruleset}
        entry={entry}
        problems={problems}
        encounter={{ teams, mapped, houseRules: editing.file?.houseRules }}
        onChange={change}
      />
    </>
  );
}
