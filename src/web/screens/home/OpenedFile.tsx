import { useState } from 'react';
import type { WrittenCombatant } from '../../../engine/sheets/entrants.js';
import { RULESETS, rulesetOf } from '../../../games/index.js';
import { editNewEncounter } from '../../data/actions.js';
import RosterImport from '../../files/RosterImport.js';
import { useSpeaker } from '../../preferences.js';
import { Segments } from '../../ui/Segments.js';
import { attempt } from '../../ui/toasts.js';
import BackupForm from './BackupForm.js';
import type { Offer } from './open-file.js';

function NewEncounter({ file, name, ruleset: guessed }: Offer & { kind: 'roster' }) {
  const speaker = useSpeaker();
  const [ruleset, setRuleset] = useState(guessed);
  const create = (combatants: WrittenCombatant[]) =>
    attempt(speaker, () => editNewEncounter({ format: 1, ruleset, name, combatants }));
  return (
    <>
      <p>
        {speaker.say([
          'Sus combatientes pueden formar un encuentro nuevo. ¿De qué juego son?',
          'Its combatants can make a new encounter. Which game are they for?',
        ])}
      </p>
      <Segments
        label={speaker.term('keys', 'ruleset')}
        value={ruleset}
        choices={RULESETS.map(({ id }) => [id, speaker.title(id)])}
        onChange={setRuleset}
      />
      <RosterImport ruleset={rulesetOf(ruleset)} file={file} onImport={create} />
    </>
  );
}

/** What can be done with a file that is neither an encounter nor a save. */
export default function OpenedFile({ offer }: { offer: Offer }) {
  return offer.kind === 'backup' ? <BackupForm file={offer.file} /> : <NewEncounter {...offer} />;
}
