import type { EncounterFile } from '../../formats/index.js';
import { type EncounterBody, forTheTable, type Save } from '../../host/index.js';
import type { Speaker } from '../../text/index.js';
import { navigate } from '../routing.js';
import { toast } from '../ui/toasts.js';
import { client } from './client.js';
import { download, fileStem } from './download.js';
import { remembered } from './observable.js';
import { problemsOf } from './problems.js';

/** "ENCOUNTER FIGHT": the encounter that survivors last went on to, and the fight that they came from. */
const sequel = remembered<string>('sequel', '');

/** Starts a fight from an encounter or a save. Players' seats follow survivors into their stored encounter. */
export async function startFight(source: EncounterFile | Save, encounterId?: string): Promise<void> {
  const [sequelId, after] = sequel.get().split(' ');
  const follows = after && sequelId === encounterId;
  const { id } = await client.startFight({ body: source, after: follows ? after : undefined });
  if (follows) sequel.set('');
  navigate(`/fight/${id}`);
}

/** Starts a fight whose tactics wait, for one that is to be followed step by step. */
export async function startPaused(source: EncounterFile | Save): Promise<void> {
  const { id } = await client.startFight({ body: source });
  await client.command({ id, body: { type: 'pause' } });
  navigate(`/fight/${id}`);
}

export async function editNewEncounter(draft: EncounterBody, afterFight?: string): Promise<void> {
  const { id } = await client.addDocument({ shelf: 'encounters', body: draft });
  if (afterFight) sequel.set(`${id} ${afterFight}`);
  navigate(`/encounter/${id}`);
}

/** Plays what is stored now, whatever this screen last saw of it. */
export async function playEncounter(id: string): Promise<void> {
  const { data } = await client.readDocument({ shelf: 'encounters', id });
  await startFight(forTheTable(data), id);
}

/** For a fight that would not start: if its encounter is at fault, opens that. */
export const orMend = (speaker: Speaker, encounter: string) => (error: unknown) => {
  if (!problemsOf(error).some(({ path }) => path?.length)) throw error;
  navigate(`/encounter/${encounter}`);
  toast({
    text: speaker.say(['A este encuentro aún le falta algo.', 'This encounter is not finished yet.']),
  });
};

export async function downloadEncounter(id: string): Promise<void> {
  const { downloadEncounterFile } = await import('./yaml-download.js');
  await downloadEncounterFile((await client.readDocument({ shelf: 'encounters', id })).data);
}

export async function downloadSave(id: string, name: string): Promise<void> {
  download(`${fileStem(name)}.asalto.json`, `${JSON.stringify(await client.readSave({ id }))}\n`);
}

export const titleOf = (speaker: Speaker, name: string | undefined): string =>
  name || speaker.say(['Encuentro sin nombre', 'Untitled encounter']);

export const copyName = (speaker: Speaker, name: string): string =>
  speaker.say(['{name} (copia)', '{name} (copy)'], { name: name.slice(0, 110) });

/** "New encounter" was clicked and nothing more. Such a one is not listed, and the next click reuses it. */
export const isUntouched = ({
  format: _format,
  ruleset: _ruleset,
  combatants,
  ...rest
}: Partial<EncounterFile>): boolean => !combatants?.length && Object.keys(rest).length === 0;
