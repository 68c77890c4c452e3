import { DoorOpen, HeartCrack, Hourglass, type LucideIcon, Zap } from 'lucide-react';
import { type Combatant, isDown } from '../../../engine/index.js';
import { type FightView, previewsOf } from '../../../host/index.js';
import { describeOrder } from '../../../text/index.js';
import { briefTagsOf } from '../../fight/brief-tags.js';
import { useSpeaker } from '../../speaker.js';

const ICONS: Record<NonNullable<Combatant['out']>, LucideIcon> = {
  felled: HeartCrack,
  stunned: Zap,
  withdrawn: DoorOpen,
  removed: DoorOpen,
  expected: Hourglass,
};

/** How one of the player's own stands while others decide: out of the fight, or its conditions and what it declared. */
export function Standing({ view: { state }, own }: { view: FightView; own: Combatant }) {
  const speaker = useSpeaker(state);
  const { id, out, profile } = own;
  const { conditions, others } = briefTagsOf(speaker, state, own);
  const tags = [...conditions, ...others];
  if (out) {
    const Icon = ICONS[out];
    return (
      <div className={isDown(out) ? 'sidelined down' : 'sidelined'} role="status">
        <Icon size={34} aria-hidden />
        <p>
          <b>{out === 'felled' ? speaker.say(['Fuera de combate', 'Out of the fight']) : tags[0]}</b>
          {speaker.say(
            out === 'expected'
              ? ['{name} aún no ha entrado en el combate.', '{name} has yet to join the fight.']
              : state.outcome
                ? ['El combate ha terminado.', 'The fight is over.']
                : [
                    '{name} ya no actúa. Puedes seguir el combate desde aquí.',
                    '{name} acts no more. You can follow the fight from here.',
                  ],
            { name: profile.name },
          )}
        </p>
      </div>
    );
  }
  const declared = previewsOf(state)
    ?.intents(state)
    .find(({ by }) => by.id === id);
  if (!declared && tags.length === 0) return null;
  return (
    <div className="own-standing">
      {tags.map((tag) => (
        <span key={tag} className="tag">
          {tag}
        </span>
      ))}
      {declared && (
        <p>
          <b>{speaker.say(['Has declarado: ', 'You have declared: '])}</b>
          {describeOrder(speaker, id, declared.order)}
        </p>
      )}
    </div>
  );
}
