import type { Combatant, State } from '../../engine/state.js';
import { type Weapon, weaponsCarried } from '../../engine/weapons.js';
import { tagsOf } from '../../text/tags.js';
import { useSpeaker } from '../preferences.js';

export function OwnSheet({ state, combatant }: { state: State; combatant: Combatant }) {
  const speaker = useSpeaker(state);
  const { profile, hp, sheet } = combatant;
  const figures = [
    [speaker.say(['PV', 'HP']), `${hp}/${sheet.hp}`],
    ...(speaker.game?.statistics(speaker, combatant) ?? []),
    ...Object.entries(profile.counters).map(([name, value]) => [name, speaker.number(value)]),
  ];
  const detailsOf = ({ damage, range, skill }: Weapon & { skill?: number }) =>
    [
      skill !== undefined && `${speaker.term('keys', 'skill')} ${speaker.number(skill)}`,
      damage,
      range !== undefined && `${speaker.number(range)} m`,
    ].filter(Boolean);
  return (
    <section className="card stack own-sheet">
      <h2>{profile.name}</h2>
      <p className="muted">{[profile.team, ...tagsOf(speaker, combatant)].join(' · ')}</p>
      <dl>
        {figures.map(([label, value]) => (
          <div key={`${label} ${value}`}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {weaponsCarried(sheet).map((weapon) => (
        <p key={weapon.id} className="row">
          <b className="spacer">{speaker.item(weapon)}</b>
          {detailsOf(weapon).join(' · ')}
        </p>
      ))}
    </section>
  );
}
