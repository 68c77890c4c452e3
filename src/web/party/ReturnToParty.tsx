import { useRefusal } from '../data/useRefusal.js';
import './campaign.css';
import { ArrowRight, Check, Undo2 } from 'lucide-react';
import type { Campaign } from '../../host/index.js';
import { problem } from '../../schema/index.js';
import { client } from '../data/client.js';
import { announceWrite } from '../data/documents/news.js';
import { useStored } from '../data/useData.js';
import { useSpeaker } from '../speaker.js';
import { Button } from '../ui/Button.js';
import { Problems } from '../ui/Problems.js';
import { tellChange } from './changes.js';
import { memberState } from './party.js';

/** What an ended fight does to the party: first as a preview, and then as done, with the way back. */
export function ReturnToParty({
  campaign: { id, file, fights },
  fight,
}: {
  campaign: Campaign;
  fight: string;
}) {
  const speaker = useSpeaker(file.ruleset);
  const preview = useStored(() => client.previewReturn({ id, fight }), [id, fight]);
  const { problems: refusal, attempt } = useRefusal();
  const isDone = fights.some((each) => each.id === fight && each.returned);
  const changes = preview.data ?? [];
  const members = new Map(changes.map(({ member, name }) => [member, name]));
  const told = (member: string) => {
    const state = memberState(file, member);
    return changes
      .filter((change) => change.member === member)
      .map((change) => tellChange(speaker, state, change));
  };
  const send = (operation: typeof client.returnToParty) => () =>
    attempt(() => operation({ id, fight })).then(announceWrite);

  if (fights.some((each) => each.id === fight && each.isCopy))
    return <p className="muted">{speaker.problem(problem('copy-does-not-count'))}</p>;
  return (
    <section
      className="stack return-to-party"
      aria-label={speaker.say(['Lo que pasa al grupo', 'What goes back to the party'])}
    >
      <Problems speaker={speaker} problems={refusal ?? preview.problems} />
      {preview.data?.length === 0 && (
        <p className="muted">
          {speaker.say(['El grupo sale tal como entró.', 'The party comes out as it went in.'])}
        </p>
      )}
      {[...members].map(([member, name]) => (
        <div key={member}>
          <h3>{name}</h3>
          <dl>
            {told(member).map(({ what, from, to }) => (
              <div key={what}>
                <dt>{what}</dt>
                <dd>
                  <span className="muted">{from}</span> → <b>{to}</b>
                </dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
      {isDone ? (
        <div className="row">
          <span className="spacer done" role="status">
            <Check size={17} aria-hidden />{' '}
            {speaker.say(['Ya está en las fichas del grupo.', "It is on the party's sheets."])}
          </span>
          <Button icon={Undo2} onClick={send(client.undoReturn)}>
            {speaker.say(['Deshacer', 'Undo'])}
          </Button>
        </div>
      ) : (
        <Button
          look="primary"
          icon={ArrowRight}
          disabled={!preview.data}
          onClick={send(client.returnToParty)}
        >
          {speaker.say(['Pasar al grupo', 'Send it to the party'])}
        </Button>
      )}
    </section>
  );
}
