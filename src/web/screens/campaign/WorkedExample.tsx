import { useDeferredValue, useMemo, useState } from 'react';
import type { AttackOdds } from '../../../engine/index.js';
import { readNumber } from '../../../formats/index.js';
import { COMBATANT, metres, required } from '../../../schema/index.js';
import type { CampaignDraft } from '../../sheets/campaign-draft.js';
import { type DraftCombatant, nameOf, portable } from '../../sheets/draft.js';
import { readySheets } from '../../sheets/picker/sheets.js';
import { SheetSummary } from '../../sheets/SheetSummary.js';
import { DataTable } from '../../ui/DataTable.js';
import { FieldInput } from '../../ui/FieldInput.js';
import { Select } from '../../ui/fields/scalars.js';
import { type Duel, workedOut } from './duel.js';
import type { CampaignEditing } from './useCampaign.js';

interface Props {
  readonly campaign: CampaignEditing;
  /** The campaign without what is being edited, whose figures go beside. */
  without(draft: CampaignDraft): CampaignDraft;
  /** Puts what is being edited into the example. */
  staged?(duel: Duel): Duel;
  /** Whether `staged` chooses who attacks. */
  readonly isAttackerGiven?: boolean;
  /** Whether the attacker's sheet is shown. */
  readonly showsSheet?: boolean;
}

const METRES = 20;
const DISTANCE = { kind: 'number', min: 0, max: 1e6, whole: false } as const;

/** One of the group's own attacks, worked out exactly with whatever is typed. */
export function WorkedExample({
  campaign,
  without,
  staged = (duel) => duel,
  isAttackerGiven,
  showsSheet,
}: Props) {
  const { speaker, ruleset } = campaign;
  const draft = useDeferredValue(campaign.draft);
  const [chosen, setChosen] = useState<{ attacker?: unknown; target?: unknown; distance?: unknown }>({});
  const ready = useMemo(() => readySheets(speaker.language, ruleset, { refers: true }), [speaker, ruleset]);
  const party = (draft.party ?? []).map(({ wounds: _wounds, ...member }) => portable(member));
  const cast: DraftCombatant[] = [...party, ...ready.map(({ combatant }) => combatant)];
  const places = { attacker: chosen.attacker ?? 0, target: chosen.target ?? Math.max(1, party.length) };
  const typed = readNumber(chosen.distance ?? METRES, DISTANCE);
  const duel = staged({
    attacker: cast[Number(places.attacker)] ?? {},
    target: cast[Number(places.target)] ?? {},
    metres: typeof typed === 'number' ? typed : METRES,
  });
  const worked = workedOut(draft, duel);
  const ours = workedOut(without(draft), { ...duel, condition: undefined });
  const form = { speaker, problems: [] };

  const menu = (side: 'attacker' | 'target', label: string) => (
    <Select
      form={form}
      field={required(COMBATANT)}
      path={[]}
      label={label}
      value={places[side]}
      choices={cast.map((entry, index) => [String(index), nameOf(entry)])}
      onChange={(index) => setChosen({ ...chosen, [side]: index })}
    />
  );
  const columns: [string, (odds: AttackOdds) => string][] = [
    [speaker.say(['Acierta', 'Hits']), ({ hit }) => speaker.chance(hit)],
    [speaker.say(['Daño medio', 'Mean damage']), ({ meanDamage }) => speaker.number(meanDamage, 1)],
    [speaker.say(['Lo tumba', 'Fells']), ({ fell }) => speaker.chance(fell)],
  ];
  const isShot = worked?.attacks.some(({ weapon }) => weapon.range !== undefined);
  const hasDistance = Object.values(ruleset.orderFields)[0]?.distance !== undefined;

  return (
    <aside className="stack worked" aria-label={speaker.say(['Ejemplo', 'Example'])}>
      <h3 className="eyebrow">
        {speaker.say(['Un ejemplo, con tus números', 'An example, with your numbers'])}
      </h3>
      <div className="worked-cast">
        {!isAttackerGiven && menu('attacker', speaker.say(['Ataca', 'Attacker']))}
        {menu('target', speaker.say(['Contra', 'Against']))}
        {isShot && hasDistance && (
          <FieldInput
            form={form}
            field={metres(METRES)}
            path={[]}
            label={speaker.say(['Metros', 'Metres'])}
            value={chosen.distance}
            onChange={(distance) => setChosen({ ...chosen, distance })}
          />
        )}
      </div>
      {worked ? (
        <DataTable headings={[speaker.term('keys', 'weapon'), ...columns.map(([heading]) => heading)]}>
          {worked.attacks.map(({ weapon, odds }) => {
            const before = ours?.attacks.find((attack) => attack.weapon.id === weapon.id)?.odds;
            return (
              <tr key={weapon.id}>
                <th>
                  {speaker.item(weapon)} <small>{weapon.damage}</small>
                </th>
                {columns.map(([heading, figure]) => (
                  <td key={heading}>
                    <b>{figure(odds)}</b>
                    {before && figure(before) !== figure(odds) && (
                      <small>
                        {speaker.say(['antes {figure}', 'was {figure}'], { figure: figure(before) })}
                      </small>
                    )}
                  </td>
                ))}
              </tr>
            );
          })}
        </DataTable>
      ) : (
        <p className="muted">
          {speaker.say([
            'Completa lo que falta y aquí verás el resultado.',
            'Fill in what is missing, and the result shows here.',
          ])}
        </p>
      )}
      {worked && (
        <small>
          {speaker.say(
            [
              'Probabilidades exactas de un ataque sin detener, contra {hp} PV. «Antes» es con los números de Asalto.',
              'Exact odds of one unparried attack, against {hp} HP. "Was" is with Asalto\'s numbers.',
            ],
            { hp: ruleset.bodyOf(worked.target)?.hp ?? worked.target.hp },
          )}
        </small>
      )}
      {worked && showsSheet && (
        <SheetSummary complete speaker={speaker} sheet={worked.attacker.sheet} houseRules={worked.rules} />
      )}
    </aside>
  );
}
