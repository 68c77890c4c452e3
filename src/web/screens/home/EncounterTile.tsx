import { Pencil } from 'lucide-react';
import type { EncounterFile } from '../../../formats/index.js';
import { type Example, forTheTable, type Stored } from '../../../host/index.js';
import {
  copyName,
  downloadEncounter,
  editNewEncounter,
  orMend,
  playEncounter,
  startFight,
  startPaused,
  titleOf,
} from '../../data/actions.js';
import { client } from '../../data/client.js';
import { addWithUndo } from '../../data/documents/shelves.js';
import { usePlainSpeaker } from '../../preferences.js';
import { navigate } from '../../routing.js';
import { PlayButton } from '../../tiles/PlayButton.js';
import { Thumbnail } from '../../tiles/Thumbnail.js';
import { Tile, teamSizes, timeAgo } from '../../tiles/Tile.js';
import { DeleteButton, ItemButton } from '../../ui/documents/ItemButton.js';

export function EncounterTile({ stored }: { stored: Stored<EncounterFile> }) {
  const speaker = usePlainSpeaker();
  const { id, data: file } = stored;
  const name = titleOf(speaker, file.name);
  const play = () => playEncounter(id).catch(orMend(speaker, id));
  const duplicate = async () => {
    const { data } = await client.readDocument({ shelf: 'encounters', id });
    navigate(
      `/encounter/${await addWithUndo(speaker, 'encounters', { ...data, name: copyName(speaker, name) })}`,
    );
  };
  return (
    <Tile
      ruleset={file.ruleset}
      title={name}
      note={timeAgo(speaker.language, stored.updatedAt)}
      thumbnail={<Thumbnail of={file} />}
      teams={teamSizes(file.combatants)}
      actions={
        <>
          <PlayButton about={name} play={play} />
          <ItemButton does="edit" name={name} run={() => navigate(`/encounter/${id}`)} />
          <ItemButton does="duplicate" name={name} run={duplicate} />
          <ItemButton does="download" name={name} run={() => downloadEncounter(id)} />
          <DeleteButton shelf="encounters" id={id} name={name} />
        </>
      }
    />
  );
}

export function ExampleTile({ example: { id, summary, worked, file } }: { example: Example }) {
  const speaker = usePlainSpeaker();
  const name = titleOf(speaker, file.name);
  return (
    <Tile
      ruleset={file.ruleset}
      title={name}
      thumbnail={<Thumbnail of={file} />}
      teams={worked ? [] : teamSizes(file.combatants)}
      actions={
        <>
          <PlayButton about={name} play={() => (worked ? startPaused : startFight)(forTheTable(file))} />
          <ItemButton does="editCopy" name={name} icon={Pencil} run={() => editNewEncounter(file)} />
          <ItemButton does="study" name={name} run={() => navigate(`/lab/example/${id}`)} />
        </>
      }
    >
      <p className="muted">{summary}</p>
    </Tile>
  );
}
