/** The encounter on the lab's bench, and how a finding gets back into it. */
import { type EncounterFile, inCampaign, readEncounter } from '../../../formats/index.js';
import { rulesetOf } from '../../../games/index.js';
import { applied, type EncounterForms, type Setting } from '../../../lab/index.js';
import type { Speaker } from '../../../text/index.js';
import { editNewEncounter } from '../../data/actions.js';
import { ownerOfEncounter } from '../../data/campaigns.js';
import { client } from '../../data/client.js';
import { perform } from '../../data/documents/history.js';
import { changeOf, openEncounter } from '../../data/documents/shelves.js';

export interface Source extends EncounterForms {
  /** `encounter/ID` or `example/ID`. */
  readonly key: string;
  /** On the encounters' shelf. An example has none. */
  readonly id?: string;
}

/** A stored encounter is changed as it is now, whatever was done to it since it was measured; an example is copied. */
export async function applyRow(
  speaker: Speaker,
  measured: Source,
  settings: readonly Setting[],
  text: string,
) {
  const { id, file } = measured;
  const ruleset = rulesetOf(file.ruleset);
  const campaign = id === undefined ? undefined : ownerOfEncounter(await client.listCampaigns(), id)?.file;
  const read = (written: object): EncounterFile => readEncounter(inCampaign(campaign, written)).file;
  const change = <W extends EncounterForms['written']>(stored: W): W => {
    const changed = settings.reduce(
      (written, setting) => applied(ruleset, { written, file: read(written) }, measured, setting),
      stored,
    );
    read(changed);
    return changed;
  };
  if (id === undefined) return editNewEncounter(change(file));
  await perform(speaker, changeOf(text, await openEncounter(id), change));
}
