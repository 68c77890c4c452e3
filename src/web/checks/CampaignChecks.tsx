import { client } from '../data/client.js';
import { announceWrite } from '../data/documents/news.js';
import { useStored } from '../data/useData.js';
import { useSpeaker } from '../speaker.js';
import { Problems } from '../ui/Problems.js';
import { AskForm } from './AskForm.js';
import Results from './Results.js';
import { eventsOf, RollLog } from './RollLog.js';
import type { Rolling } from './rolling.js';
import Skills from './Skills.js';

/** The game master's checks between fights. */
export default function CampaignChecks({ id }: { id: string }) {
  const speaker = useSpeaker();
  const { data: rolls, problems, reload } = useStored(() => client.readRolls({ id }), [id]);
  if (!rolls) return <Problems problems={problems} />;
  const { state } = rolls;
  const send: Rolling['send'] = async ({ ruling }) => {
    await client.rollInCampaign({ id, body: ruling });
    announceWrite();
    await reload();
  };
  const rolling = { state, events: eventsOf(rolls), send };
  return (
    <div className="campaign">
      <div className="stack">
        <section className="card stack">
          <h2>{speaker.say(['Pruebas y dados', 'Checks and dice'])}</h2>
          <AskForm {...rolling} party={state.combatants.map((member) => member.id)} />
        </section>
        {state.combatants.map((member) => (
          <details key={member.id} className="card">
            <summary>{member.profile.name}</summary>
            <Skills {...rolling} one={member} isMaster />
          </details>
        ))}
      </div>
      <div className="stack">
        <Results {...rolling} />
        <RollLog {...rolls} />
      </div>
    </div>
  );
}
