import './campaign.css';
import { shotsLeft, spareLeft } from '../../engine/ammunition.js';
import type { Combatant, State } from '../../engine/state.js';
import { maxStun, stunLeft } from '../../engine/stun.js';
import { weaponsCarried } from '../../engine/weapons.js';
import { rulesetFor } from '../../games/index.js';
import { describeCarriers, describeCounters } from '../../text/tags.js';
import { useSpeaker } from '../preferences.js';

/** What a member has left of everything that a fight uses up. */
export function Vitals({ state, member }: { state: State; member: Combatant }) {
  const speaker = useSpeaker(state);
  const { hp, sheet } = member;
  const fullStun = maxStun(sheet);
  const loads = weaponsCarried(sheet)
    .filter(({ ammo }) => ammo !== undefined)
    .map((weapon) => {
      const spare = weapon.spare === undefined ? '' : ` +${spareLeft(member, weapon)}`;
      return `${speaker.item(weapon)} ${shotsLeft(member, weapon)}/${weapon.ammo}${spare}`;
    });
  const tags = [
    ...(stunLeft(member) < fullStun
      ? [`${speaker.term('keys', 'stun')} ${stunLeft(member)}/${fullStun}`]
      : []),
    ...describeCarriers(speaker, rulesetFor(state), member),
    ...loads,
    ...describeCounters(speaker, member),
  ];
  return (
    <div className="vitals">
      <meter
        min={0}
        max={sheet.hp}
        low={sheet.hp / 4}
        high={sheet.hp / 2}
        optimum={sheet.hp}
        value={hp}
        aria-label={speaker.term('keys', 'hp')}
      />
      <b>{`${hp}/${sheet.hp} ${speaker.say(['PV', 'HP'])}`}</b>
      {tags.length > 0 && (
        <p>
          {tags.map((tag) => (
            <span key={tag} className="tag">
              {tag}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
