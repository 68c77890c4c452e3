import type { EncounterFile } from '../../formats/index.js';
import type { Speaker } from '../../text/index.js';
import { isSame } from '../data/documents/merge.js';

/** All of an encounter that bears on its figures. */
export const played = ({ name: _name, notes: _notes, seed: _seed, ...rest }: EncounterFile) => rest;

export const playTheSame = (one: EncounterFile, other: EncounterFile): boolean =>
  isSame(played(one), played(other));

export const Outdated = ({ speaker }: { speaker: Speaker }) => (
  <p className="card lab-outdated" role="status">
    {speaker.say([
      'El encuentro ha cambiado desde que se calcularon estas cifras. Vuelve a calcular.',
      'The encounter has changed since these figures were taken. Run it again.',
    ])}
  </p>
);
