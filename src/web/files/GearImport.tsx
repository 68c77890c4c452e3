import { useCallback, useState } from 'react';
import { itemIn } from '../../engine/index.js';
import { catalogueFields, itemsIn, MAX_CATALOGUE_ITEMS, readGearList } from '../../formats/index.js';
import { record, refuse } from '../../schema/index.js';
import { labelOf } from '../../text/index.js';
import {
  type CampaignDraft,
  rulesetOfCampaign,
  sectionOf,
  withItemsChanged,
} from '../sheets/campaign-draft.js';
import { asDraftCombatant } from '../sheets/draft.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { summariseField } from '../ui/fields/form.js';
import { SpreadsheetForm } from './SpreadsheetForm.js';

interface Props {
  readonly campaign: CampaignDraft;
  readonly section: string;
  /** One that has been chosen already. */
  readonly file?: File;
  /** With the change to make, and a sentence that says it. */
  onImport(change: (now: CampaignDraft) => CampaignDraft, notice: string): unknown;
}

/** A list of gear from a spreadsheet, shown before it goes into the catalogue. */
export default function GearImport({ campaign: opened, section, file, onImport }: Props) {
  const speaker = useSpeaker(opened.ruleset);
  const [{ campaign, ruleset }] = useState(() => ({ campaign: opened, ruleset: rulesetOfCampaign(opened) }));
  const read = useCallback(
    async (content: string | Uint8Array, sheet?: string) => {
      const list = await readGearList(ruleset, section, content, { sheet });
      const { length } = sectionOf(withItemsChanged(campaign, section, list.items), section);
      return length > MAX_CATALOGUE_ITEMS ? refuse('too-many-items', { max: MAX_CATALOGUE_ITEMS }) : list;
    },
    [campaign, ruleset, section],
  );
  const fields = catalogueFields(ruleset)[section] ?? {};
  const columns = Object.keys(fields).filter((key) => key !== 'id');
  const hint = speaker.say(
    [
      'Una fila por objeto. Columnas, las que quieras: {columns}.',
      'One row to an item. Any of these columns: {columns}.',
    ],
    {
      columns: columns.map((key) => labelOf(speaker, key)).join(', '),
    },
  );
  return (
    <SpreadsheetForm speaker={speaker} file={file} read={read} options={!file && <small>{hint}</small>}>
      {(list) => {
        const items = list?.items ?? [];
        const count = items.length;
        const add = () =>
          onImport(
            (now) => withItemsChanged(now, section, items),
            speaker.say(
              ['Has importado {count} {count|objeto|objetos}.', 'You imported {count} {count|item|items}.'],
              { count },
            ),
          );
        return (
          <>
            <table className="data">
              <tbody>
                {items.map((item) => {
                  const earlier = itemIn(itemsIn(ruleset, section), String(item.id));
                  const whole = { ...earlier, ...item };
                  return (
                    <tr key={String(item.id)}>
                      <th>{speaker.item(asDraftCombatant(whole))}</th>
                      <td>{summariseField(speaker, record(fields), whole)}</td>
                      <td>
                        <span className="tag">
                          {speaker.say(earlier ? ['Cambia', 'Changes'] : ['Nuevo', 'New'])}
                        </span>
                      </td>
                    </tr>
                  );
                })}
              </tbody>
            </table>
            <div className="row">
              <span className="spacer" />
              <Button look="primary" disabled={count === 0} onClick={add}>
                {speaker.say(['Pasar al catálogo', 'Add to the catalogue'])}
              </Button>
            </div>
          </>
        );
      }}
    </SpreadsheetForm>
  );
}
