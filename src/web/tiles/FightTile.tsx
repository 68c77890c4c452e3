import type { FightSummary } from '../../host/index.js';
import type { Speaker } from '../../text/index.js';
import { downloadSave, titleOf } from '../data/actions.js';
import { usePlainSpeaker } from '../preferences.js';
import { DeleteButton, ItemButton } from '../ui/documents/ItemButton.js';
import { StoryLink } from '../ui/StoryLink.js';
import { Tile, timeAgo } from './Tile.js';

export function standing(speaker: Speaker, { damaged, outcome, round }: FightSummary): string {
  if (damaged)
    return speaker.say([
      'Este combate está dañado y no se puede abrir. Los demás no corren peligro.',
      'This fight is damaged and cannot be opened. The others are safe.',
    ]);
  if (!outcome) return speaker.say(['Asalto {round}', 'Round {round}'], { round: Math.max(1, round) });
  return outcome.winner === null
    ? speaker.say(['Terminó sin vencedor', 'Ended with no winner'])
    : speaker.say(['Victoria: {winner}', 'Won by {winner}'], { winner: outcome.winner });
}

export function FightLink({ fight: { id, name, outcome } }: { fight: FightSummary }) {
  const speaker = usePlainSpeaker();
  const verb = speaker.say(outcome ? ['Ver', 'View'] : ['Continuar', 'Continue']);
  return (
    <>
      <a
        className={outcome ? 'button' : 'button primary'}
        href={`#/fight/${id}`}
        aria-label={`${verb}: ${titleOf(speaker, name)}`}
      >
        {verb}
      </a>
      {outcome && <StoryLink fight={id} name={titleOf(speaker, name)} />}
    </>
  );
}

export function FightTile({ fight }: { fight: FightSummary }) {
  const speaker = usePlainSpeaker();
  const { id, damaged } = fight;
  const name = titleOf(speaker, fight.name);
  return (
    <Tile
      ruleset={fight.ruleset}
      title={name}
      note={timeAgo(speaker.language, fight.updatedAt)}
      teams={fight.teams}
      actions={
        <>
          {!damaged && (
            <>
              <FightLink fight={fight} />
              <ItemButton does="downloadSave" name={name} run={() => downloadSave(id, name)} />
            </>
          )}
          <DeleteButton shelf="fights" id={id} name={name} />
        </>
      }
    >
      <p className={damaged ? 'field-error' : 'muted'}>{standing(speaker, fight)}</p>
    </Tile>
  );
}
