import { Pencil } from 'lucide-react';
import type { EncounterFile } from '../../formats/encounter-file.js';
import type { Example, Stored } from '../../table/protocol.js';
import { client } from '../client.js';
import { DeleteButton, ItemButton } from '../documents/ItemButton.js';
import { addWithUndo } from '../documents/shelves.js';
import { useSpeaker } from '../preferences.js';
import { navigate } from '../routing.js';
import {
  copyName,
  downloadEncounter,
  editNewEncounter,
  forTheTable,
  orMend,
  playEncounter,
  startFight,
  startPaused,
  titleOf,
} from './actions.js';
import { PlayButton } from './PlayButton.js';
import { Tile, teamSizes, timeAgo } from './Tile.js';

export function EncounterTile({ stored }: { stored: Stored<EncounterFile> }) {
  const speaker = useSpeaker();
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
  const speaker = useSpeaker();
  const name = titleOf(speaker, file.name);
  return (
    <Tile
      ruleset={file.ruleset}
      title={name}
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
