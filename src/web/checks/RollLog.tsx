import { find, type Logged } from '../../engine/index.js';
import type { RollsView } from '../../host/index.js';
import { useSpeaker } from '../speaker.js';
import { ToldRoll } from './rolling.js';

/** As a fight's log would have them. Someone who is not in the state goes by the name that was noted. */
export const eventsOf = ({ state, log }: RollsView): Logged[] =>
  log.map(({ name, event }) => {
    const key = 'target' in event ? 'target' : 'by';
    return { ...event, round: 0, ...(name && !find(state, Reflect.get(event, key)) && { [key]: name }) };
  });

/** A campaign's rolls between fights, the latest first. */
export function RollLog(rolls: RollsView) {
  const speaker = useSpeaker(rolls.state);
  const when = new Intl.DateTimeFormat(speaker.language, { dateStyle: 'short', timeStyle: 'short' });
  return (
    <section className="stack roll-log" aria-label={speaker.say(['Registro', 'Log'])}>
      {rolls.log.length === 0 && (
        <p className="muted">
          {speaker.say(['Aún no hay tiradas fuera de combate.', 'No rolls outside a fight yet.'])}
        </p>
      )}
      {eventsOf(rolls)
        .map((event, place) => (
          <ToldRoll key={place} state={rolls.state} event={event} note={when.format(rolls.log[place]?.at)} />
        ))
        .reverse()}
    </section>
  );
}
