import { Copy, Download, FlaskConical, Pencil, Trash2 } from 'lucide-react';
import type { EncounterFile } from '../../formats/encounter-file.js';
import type { Example, Stored } from '../../table/protocol.js';
import { client } from '../client.js';
import { addWithUndo, deleteWithUndo } from '../documents/shelves.js';
import { useSpeaker } from '../preferences.js';
import { navigate } from '../routing.js';
import { Button } from '../ui/Button.js';
import {
  attempt,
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
  const about = (es: string, en: string) => `${speaker.say([es, en])}: ${name}`;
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
          <PlayButton aria-label={about('Jugar', 'Play')} play={play} />
          <Button
            look="quiet"
            icon={Pencil}
            label={about('Editar', 'Edit')}
            onClick={() => navigate(`/encounter/${id}`)}
          />
          <Button
            look="quiet"
            icon={Copy}
            label={about('Duplicar', 'Duplicate')}
            onClick={() => attempt(speaker, duplicate)}
          />
          <Button
            look="quiet"
            icon={Download}
            label={about('Descargar', 'Download')}
            onClick={() => attempt(speaker, () => downloadEncounter(id))}
          />
          <Button
            look="quiet"
            icon={Trash2}
            label={about('Borrar', 'Delete')}
            onClick={() => attempt(speaker, () => deleteWithUndo(speaker, { shelf: 'encounters', id }, name))}
          />
        </>
      }
    />
  );
}

export function ExampleTile({ example: { id, summary, worked, file } }: { example: Example }) {
  const speaker = useSpeaker();
  const name = titleOf(speaker, file.name);
  const about = (es: string, en: string) => `${speaker.say([es, en])}: ${name}`;
  return (
    <Tile
      ruleset={file.ruleset}
      title={name}
      teams={worked ? [] : teamSizes(file.combatants)}
      actions={
        <>
          <PlayButton
            aria-label={about('Jugar', 'Play')}
            play={() => (worked ? startPaused : startFight)(forTheTable(file))}
          />
          <Button
            look="quiet"
            icon={Pencil}
            label={about('Editar una copia', 'Edit a copy')}
            onClick={() => attempt(speaker, () => editNewEncounter(file))}
          />
          <Button
            look="quiet"
            icon={FlaskConical}
            label={about('Estudiar en el laboratorio', 'Study in the lab')}
            onClick={() => navigate(`/lab/example/${id}`)}
          />
        </>
      }
    >
      <p className="muted">{summary}</p>
    </Tile>
  );
}
