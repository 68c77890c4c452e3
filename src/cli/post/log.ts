import { drawSeed } from '../../dice/random.js';
import { Fight } from '../../engine/history/fight.js';
import { SEED } from '../../formats/encounters/encounter-file.js';
import { joinMessages } from '../../formats/exports/log.js';
import { MARKUPS } from '../../formats/exports/markup.js';
import { looksLikeSave, saveOf } from '../../formats/saves/save.js';
import { rulesetOf } from '../../games/index.js';
import { postOf } from '../../host/views/post.js';
import { choice, keysOf, text, whole } from '../../schema/fields.js';
import { inFile, refuse, withEachProblem } from '../../schema/problem.js';
import type { Speaker } from '../../text/speaker.js';
import { deliver, type OutputFlags } from '../commands/output.js';
import { type EncounterOnDisk, parseSaveOrEncounter, readSource } from '../files.js';
import { idsNamed } from '../people.js';
import { readFlags } from '../program.js';
import { SaveFile } from '../save-file.js';
import { printJson, warn, wasPrinted } from '../terminal.js';

export interface LogFlags extends OutputFlags {
  readonly master?: boolean;
  readonly players?: boolean;
  readonly new?: boolean;
  readonly peek?: boolean;
  readonly declarations?: boolean;
}

const FIELDS = {
  format: choice(keysOf(MARKUPS)),
  round: whole(1, Number.MAX_SAFE_INTEGER),
  seed: SEED,
  party: text(2000),
};

/** An encounter has no log until it is fought, so its tactics and scripts fight it, as in `run`. */
function fought(speaker: Speaker, { encounter, locate }: EncounterOnDisk, given: number | undefined): Fight {
  const seed = given ?? encounter.seed ?? drawSeed();
  if ((given ?? encounter.seed) === undefined)
    warn(speaker.say(['Semilla {seed}', 'Seed {seed}'], { seed: String(seed) }), 'dim');
  const fight = Fight.start(rulesetOf(encounter.ruleset), encounter, seed);
  withEachProblem(locate, () => {
    while (fight.decision && fight.state.round <= encounter.rules.maxRounds) {
      if (fight.decision.kind === 'roll') fight.answer(fight.decision.id, fight.suggestion());
      else fight.playAutomatic();
    }
  });
  if (fight.decision) fight.rule({ do: 'end' });
  return fight;
}

export async function exportLog(speaker: Speaker, file: string, flags: LogFlags): Promise<void> {
  const { format = 'markdown', round, seed, party } = readFlags(FIELDS, flags);
  const isNew = flags.new || flags.peek;
  if (isNew && round !== undefined) refuse('two-ranges');
  if (flags.master && (flags.players || party !== undefined)) refuse('two-versions');
  const source = readSource(file, speaker.language);
  if (isNew && !looksLikeSave(source)) inFile(file, () => refuse('not-a-save'));
  const read = parseSaveOrEncounter(source, file);
  const fight = read instanceof Fight ? read : fought(speaker, read, seed);
  const max = Math.max(1, fight.state.round);
  if (round !== undefined && round > max) refuse('out-of-range', { value: round, min: 1, max }, ['--round']);
  const version = flags.master ? 'master' : 'players';
  const { messages, mark } = postOf(fight, speaker.language, format, {
    version,
    round,
    declarations: flags.declarations,
    since: isNew ? fight.postedTo(version) : 0,
    party: party === undefined ? undefined : idsNamed(fight.state.combatants, party, '--party'),
  });
  if (flags.json && flags.out === undefined) printJson({ messages });
  else deliver(speaker, joinMessages(messages), flags);
  if (!flags.new || flags.peek || !(await wasPrinted())) return;
  fight.markPosted(version, mark);
  await new SaveFile(file, source).writeFight({ save: saveOf(fight) });
}
