import './request.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { JoinRequest, WaitingProposal } from '../../host/index.js';
import { client } from '../data/client.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { attempt } from '../ui/toasts.js';

/** Someone who asks to join, and the tap that answers. */
export function Request({ request, children }: { request: JoinRequest; children?: ReactNode }) {
  const speaker = useSpeaker();
  const { id, code, names, taken, dice, isPresent, hero } = request;
  const name = speaker.list(names) || speaker.say(['Pantalla común', 'Shared screen']);
  const notes = [
    hero && speaker.say(['personaje nuevo', 'new character']),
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
      {hero?.photo && <img src={`data:image/jpeg;base64,${hero.photo}`} alt="" />}
      <p>
        <span>
          <b>{name}</b> {speaker.say(['pide entrar', 'asks to join'])}
        </span>{' '}
        <small className={taken.length > 0 ? 'field-error' : undefined}>{notes.join(' · ')}</small>
      </p>
      {children}
      <Button
        look="primary"
        label={speaker.say(['Dejar entrar: {name}', 'Let in: {name}'], { name })}
        onClick={() => attempt(speaker, () => client.letIn({ request: id, lang: speaker.language }))}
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

/** A player's changes to their sheet, and the tap that answers. */
export function Proposal({
  proposal: { id, name },
  children,
}: {
  proposal: WaitingProposal;
  children?: ReactNode;
}) {
  const speaker = useSpeaker();
  return (
    <div className="join-request">
      <p>
        <span>
          <b>{name}</b> {speaker.say(['propone cambios', 'proposes changes'])}
        </span>
      </p>
      {children}
      <Button
        look="primary"
        label={speaker.say(['Aceptar los cambios: {name}', 'Accept the changes: {name}'], { name })}
        onClick={() => attempt(speaker, () => client.acceptProposal({ proposal: id, body: {} }))}
      >
        {speaker.say(['Aceptar', 'Accept'])}
      </Button>
      <Button
        look="quiet"
        icon={X}
        label={speaker.say(['Rechazar los cambios: {name}', 'Turn down the changes: {name}'], { name })}
        onClick={() => attempt(speaker, () => client.declineProposal({ proposal: id }))}
      />
    </div>
  );
}
