import { FileSpreadsheet } from 'lucide-react';
import { lazy, useState } from 'react';
import { catalogueFields, itemsIn } from '../../../formats/index.js';
import { rulesetOf } from '../../../games/index.js';
import { record } from '../../../schema/index.js';
import { fold, labelOf } from '../../../text/index.js';
import {
  isOnlyMarked,
  newItemId,
  sectionOf,
  withItems,
  withKnown,
  withoutItem,
} from '../../sheets/campaign-draft.js';
import { asDraftCombatant } from '../../sheets/draft.js';
import { Button } from '../../ui/Button.js';
import { Checkbox } from '../../ui/Checkbox.js';
import { Dialog } from '../../ui/Dialog.js';
import { ItemButton } from '../../ui/documents/ItemButton.js';
import { problemsUnder, summariseField } from '../../ui/fields/form.js';
import { Segments } from '../../ui/Segments.js';
import { ItemDialog } from './ItemDialog.js';
import { NameBox } from './NameBox.js';
import type { CampaignEditing } from './useCampaign.js';
import { useRemoval } from './useRemoval.js';

const GearImport = lazy(() => import('../../files/GearImport.js'));

/** The section that is showing, and the id of the item that is open. */
export interface Shelved {
  readonly section: string;
  readonly item?: string;
}

interface Props {
  readonly campaign: CampaignEditing;
  readonly shelved: Shelved;
  onShow(shelved: Shelved): void;
}

export function CataloguePanel({ campaign, shelved: { section, item }, onShow }: Props) {
  const { speaker, ruleset, draft, problems, edit } = campaign;
  const [importing, setImporting] = useState(false);
  const { remove, question } = useRemoval(campaign);
  const sections = catalogueFields(ruleset);
  const all = itemsIn(ruleset, section);
  const ours = itemsIn(rulesetOf(draft.ruleset), section);
  const ownIn = (each: string) => sectionOf(draft, each).filter((item) => !isOnlyMarked(draft, each, item));
  const own = ownIn(section).map((each) => String(each.id));
  const known = new Set(sectionOf(draft, section).flatMap((each) => (each.known ? each.id : [])));
  const nameOf = (id: string) => speaker.item({ ...asDraftCombatant({ ...all[id] }), id });
  const open = (id?: string) => onShow({ section, item: id });
  const importTitle = speaker.say(['De una hoja de cálculo', 'From a spreadsheet']);

  const create = (name: string) => {
    const namesake = Object.keys(all).find((id) => fold(name) && fold(nameOf(id)) === fold(name));
    const id = namesake ?? newItemId(draft, section, name);
    if (!namesake) edit((now) => withItems(now, section, [{ id, name }]));
    open(id);
  };
  const card = (id: string) => {
    const index = sectionOf(draft, section).findIndex((each) => each.id === id);
    const name = nameOf(id);
    const isOurs = Object.hasOwn(ours, id);
    const isFaulty = problemsUnder(problems, ['catalogue', section, index]).length > 0;
    const without = withoutItem(section, id);
    const reset = () =>
      edit(
        (now) => withKnown(section, [id], known.has(id))(without(now)),
        speaker.say(['«{name}» vuelve a los números de Asalto.', '"{name}" has Asalto\'s numbers again.'], {
          name,
        }),
      );
    const discard = () => remove({ kind: section, item: id, name, without });
    return (
      <li key={id}>
        <button type="button" onClick={() => open(id)}>
          <strong>{name}</strong>
          {isFaulty ? (
            <small className="field-error">{speaker.say(['Le falta algo', 'Needs mending'])}</small>
          ) : (
            <small>{summariseField(speaker, record(sections[section] ?? {}), all[id])}</small>
          )}
        </button>
        <input
          type="checkbox"
          title={speaker.term('keys', 'known')}
          aria-label={`${speaker.term('keys', 'known')}: ${name}`}
          checked={known.has(id)}
          onChange={({ target }) => edit(withKnown(section, [id], target.checked))}
        />
        {own.includes(id) && (
          <ItemButton does={isOurs ? 'reset' : 'delete'} name={name} run={isOurs ? reset : discard} />
        )}
      </li>
    );
  };
  const untouched = Object.keys(ours).filter((id) => !own.includes(id));

  return (
    <section className="stack catalogue" aria-label={speaker.term('keys', 'catalogue')}>
      <div className="row">
        <Segments
          label={speaker.term('keys', 'catalogue')}
          value={section}
          choices={Object.keys({ ...ruleset.equipment, ...sections }).map((each) => {
            const count = ownIn(each).length;
            return [each, `${labelOf(speaker, each, 'section')}${count > 0 ? ` · ${count}` : ''}`];
          })}
          onChange={(each) => onShow({ section: each })}
        />
      </div>
      <div className="row">
        <NameBox label={speaker.say(['Nombre de algo nuevo', 'Name of something new'])} onAdd={create} />
        {section !== 'combatants' && (
          <Button icon={FileSpreadsheet} onClick={() => setImporting(true)}>
            {importTitle}
          </Button>
        )}
      </div>
      <Checkbox
        checked={Object.keys(all).every((id) => known.has(id))}
        onChange={(isKnown) => edit(withKnown(section, Object.keys(all), isKnown))}
      >
        {speaker.say(['Todo es conocido.', 'All are known.'])}{' '}
        <small>
          {speaker.say([
            'Para sus fichas, los jugadores solo ven lo que marques, con el equipo que lleve.',
            'For their sheets, players see only what you tick, with the gear that it carries.',
          ])}
        </small>
      </Checkbox>
      <h2>{speaker.say(['De tu mesa', "Your table's"])}</h2>
      {own.length > 0 ? (
        <ul className="items own">{own.map(card)}</ul>
      ) : (
        <p className="muted">
          {speaker.say([
            'Nada todavía. Lo que pongas aquí llega a todos los encuentros de la campaña, pero no a un combate ya empezado.',
            'Nothing yet. What you put here reaches every encounter of the campaign, but no fight already begun.',
          ])}
        </p>
      )}
      {untouched.length > 0 && (
        <>
          <h2>{speaker.say(['De Asalto', "Asalto's"])}</h2>
          <p className="muted">
            {speaker.say([
              'Estos números son de Asalto, no del juego. Abre uno para ponerle los tuyos.',
              "These numbers are Asalto's, not the game's. Open one to give it yours.",
            ])}
          </p>
          <ul className="items">{untouched.map(card)}</ul>
        </>
      )}
      {item !== undefined && Object.hasOwn(all, item) && (
        <ItemDialog campaign={campaign} section={section} id={item} onClose={() => open()} />
      )}
      {importing && (
        <Dialog wide title={importTitle} onClose={() => setImporting(false)}>
          <GearImport
            campaign={draft}
            section={section}
            onImport={(change, notice) => {
              edit(change, notice);
              setImporting(false);
            }}
          />
        </Dialog>
      )}
      {question}
    </section>
  );
}
