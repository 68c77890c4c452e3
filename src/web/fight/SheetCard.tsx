import './sheet-card.css';
import { abilitiesOf, type Combatant, type State, weaponsCarried } from '../../engine/index.js';
import { screenRulesOf } from '../../games/screen-rules.js';
import { describeCarriers, describeGear, tagsOf } from '../../text/index.js';
import { useSpeaker } from '../speaker.js';

interface Props {
  readonly state: State;
  readonly combatant: Combatant;
  readonly withCounters?: boolean;
}

/** A combatant's numbers, weapons and abilities, to read. */
export function SheetCard({ state, combatant, withCounters }: Props) {
  const speaker = useSpeaker(state);
  const { hp, sheet, profile } = combatant;
  const gear = [...weaponsCarried(sheet), ...abilitiesOf(sheet)];
  const rows = [
    [speaker.term('keys', 'hp'), `${hp}/${sheet.hp}`],
    ...(speaker.game?.statistics(speaker, combatant) ?? []),
    ...Object.entries(withCounters ? profile.counters : {}).map(([name, value]) => [
      name,
      speaker.number(value),
    ]),
    ...gear.map((item) => [speaker.item(item), describeGear(speaker, item)]),
  ];
  return (
    <div className="stack">
      <dl className="sheet">
        {rows.map(([label, value = '']) => (
          <div key={`${label} ${value}`} className={value.length > 9 ? 'long' : undefined}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div className="row">
        {[
          ...tagsOf(speaker, combatant),
          ...describeCarriers(speaker, screenRulesOf(state.ruleset), combatant),
        ].map((tag) => (
          <span key={tag} className="tag">
            {tag}
          </span>
        ))}
      </div>
      {profile.notes && <p className="notes">{profile.notes}</p>}
    </div>
  );
}
