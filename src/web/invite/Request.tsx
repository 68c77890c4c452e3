import { X } from 'lucide-react';
import type { JoinRequest } from '../../host/index.js';
import { client } from '../data/client.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { attempt } from '../ui/toasts.js';

/** Someone who asks to join, and the tap that answers. */
export function Request({ request }: { request: JoinRequest }) {
  const speaker = useSpeaker();
  const { id, code, names, taken, dice, isPresent } = request;
  const name = speaker.list(names) || speaker.say(['Pantalla común', 'Shared screen']);
  const notes = [
    taken.length > 0 &&
      speaker.say(['{who} ya {count|tiene|tienen} asiento', '{who} already {count|has|have} a seat'], {
        who: speaker.list(taken),
        count: taken.length,
      }),
    dice === 'real' && speaker.say(['dados reales', 'real dice']),
    !isPresent && speaker.say(['sin conectar', 'not connected']),
  ].filter(Boolean);
  return (
    <div className="join-request">
      <b className="join-request-code" title={speaker.say(['El número que ve', 'The number that it shows'])}>
        {code}
      </b>
      <p>
        <span>
          <b>{name}</b> {speaker.say(['pide entrar', 'asks to join'])}
        </span>{' '}
        <small className={taken.length > 0 ? 'field-error' : undefined}>{notes.join(' · ')}</small>
      </p>
      <Button
        look="primary"
        label={speaker.say(['Dejar entrar: {name}', 'Let in: {name}'], { name })}
        onClick={() => attempt(speaker, () => client.letIn({ request: id }))}
      >
        {speaker.say(['Dejar entrar', 'Let in'])}
      </Button>
      <Button
        look="quiet"
        icon={X}
        label={speaker.say(['Rechazar: {name}', 'Turn away: {name}'], { name })}
        onClick={() => attempt(speaker, () => client.turnAway({ request: id }))}
      />
    </div>
  );
}
