import { useCallback, useState } from 'react';
import { catalogueFields } from '../../../formats/campaigns/catalogue.js';
import { readGearList } from '../../../formats/roster/gear-list.js';
import { record } from '../../../schema/fields.js';
import { labelOf } from '../../../text/fields/describe.js';
import { SpreadsheetForm } from '../../files/SpreadsheetForm.js';
import { itemCalled, sectionOf, withItems } from '../../sheets/campaign-draft.js';
import { entryOf } from '../../sheets/draft.js';
import { Button } from '../../ui/Button.js';
import { describeValue } from '../../ui/fields/form.js';
import type { CampaignEditing } from './useCampaign.js';

interface Props {
  readonly campaign: CampaignEditing;
  readonly section: string;
  onDone(): void;
}

/** A list of gear from a spreadsheet, shown before it goes into the catalogue. */
export default function GearImport({ campaign, section, onDone }: Props) {
  const { speaker, edit } = campaign;
  const [ruleset] = useState(campaign.ruleset);
  const read = useCallback(
    (content: string | Uint8Array, sheet?: string) => readGearList(ruleset, section, content, { sheet }),
    [ruleset, section],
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
    <SpreadsheetForm speaker={speaker} read={read} options={<small>{hint}</small>}>
      {(list) => {
        const items = list?.items ?? [];
        const count = items.length;
        const add = () => {
          edit(
            (now) =>
              withItems(
                now,
                section,
                items.map((item) => ({
                  ...sectionOf(now, section).find(({ id }) => id === item.id),
                  ...item,
                })),
              ),
            speaker.say(
              ['Has importado {count} {count|objeto|objetos}.', 'You imported {count} {count|item|items}.'],
              { count },
            ),
          );
          onDone();
        };
        return (
          <>
            <table className="data">
              <tbody>
                {items.map((item) => {
                  const earlier = itemCalled(ruleset, section, String(item.id));
                  const whole = { ...earlier, ...item };
                  return (
                    <tr key={String(item.id)}>
                      <th>{speaker.item(entryOf(whole))}</th>
                      <td>{describeValue(speaker, record(fields), whole)}</td>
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
