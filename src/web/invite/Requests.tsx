import './invite.css';
import { lazy, type ReactNode } from 'react';
import type { RoomView } from '../../host/index.js';
import { client } from '../data/client.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { Lazy } from '../ui/Lazy.js';
import { attempt } from '../ui/toasts.js';
import { Proposal, Request } from './Request.js';

const Changes = lazy(() => import('../characters/Changes.js'));

/** All that players are waiting for, each with the sheet that it is about. `children` show if there is nothing. */
export default function Requests({ room, children }: { room: RoomView; children?: ReactNode }) {
  const speaker = useSpeaker();
  const { requests, proposals } = room;
  return (
    <ul className="stack requests" aria-live="polite">
      {requests.map((request) => (
        <li key={request.id} className="card">
          <Request request={request} />
          <Lazy>{request.hero && <Changes kit={request.hero.kit} after={request.hero.sheet} />}</Lazy>
        </li>
      ))}
      {proposals.map((proposal) => (
        <li key={proposal.id} className="card">
          <Proposal proposal={proposal} />
          <Lazy>
            <Changes {...proposal} />
          </Lazy>
          <Button
            look="quiet"
            onClick={() =>
              attempt(speaker, () =>
                client.acceptProposal({ proposal: proposal.id, body: { trusted: true } }),
              )
            }
          >
            {speaker.say(['Aceptar, y confiar en adelante', 'Accept, and trust from now on'])}
          </Button>
        </li>
      ))}
      {requests.length + proposals.length === 0 && children}
    </ul>
  );
}
