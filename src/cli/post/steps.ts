import { drawSeed } from '../../dice/random.js';
import { DICE_KINDS, type Encounter, type Profile, STANDING_ANSWERS } from '../../engine/encounter.js';
import { choice, text, whole } from '../../engine/fields.js';
import { Fight } from '../../engine/fight.js';
import { InputError, inFile, type Problem, refuse } from '../../engine/problem.js';
import { answerFields, readerFor, readOrder, readRuling, rulingFields } from '../../formats/commands.js';
import { SEED } from '../../formats/encounter-file.js';
import { looksLikeSave, openSave, saveText } from '../../formats/save.js';
import { readFlag } from '../../formats/scalars.js';
import { warningsOf } from '../../formats/warnings.js';
import { fromWords } from '../../formats/words.js';
import { rulesetOf } from '../../games/index.js';
import { speakerFor } from '../../games/texts.js';
import { fold, type Language } from '../../text/language.js';
import { describeDecision } from '../../text/orders.js';
import { refuseToReplace } from '../commands/output.js';
import { reportFailure } from '../failure.js';
import { loadEncounterFile, readText, writeWhole } from '../files.js';
import { readFlags } from '../program.js';
import { warn } from '../terminal.js';
import { idsNamed } from './people.js';
import { printStatus } from './status.js';

export interface PostFlags {
  readonly json?: boolean;
  readonly force?: boolean;
}

function loadSave(file: string): Fight {
  const source = readText(file);
  return inFile(file, () => (looksLikeSave(source) ? openSave(source) : refuse('not-a-save')));
}

/** A script that the rules forbid does not lose the step before it: the fight waits for an answer in its place. */
function playOn(fight: Fight): readonly Problem[] {
  try {
    fight.advance();
    return [];
  } catch (error) {
    if (error instanceof InputError) return error.problems;
    throw error;
  }
}

function withPeople(
  encounter: Encounter,
  people: string | undefined,
  dice: Profile['dice'] | undefined,
): Encounter {
  const chosen = people === undefined ? undefined : idsNamed(encounter.entrants, people, '--people');
  const entrants = encounter.entrants.map((entrant) => {
    const { profile } = entrant;
    const isPerson = chosen ? chosen.includes(entrant.id) : profile.control === 'person';
    const control: Profile['control'] = isPerson ? 'person' : 'tactic';
    return { ...entrant, profile: { ...profile, control, dice: (isPerson && dice) || profile.dice } };
  });
  return { ...encounter, entrants };
}

export function start(language: Language, source: string, file: string, flags: PostFlags): void {
  const { seed, people, dice } = readFlags<{ seed?: number; people?: string; dice?: Profile['dice'] }>(
    { seed: SEED, people: text(2000), dice: choice(DICE_KINDS) },
    flags,
  );
  const { encounter, locate } = loadEncounterFile(source, language);
  refuseToReplace(file, flags.force);
  const fight = Fight.start(
    rulesetOf(encounter.ruleset),
    withPeople(encounter, people, dice),
    seed ?? encounter.seed ?? drawSeed(),
  );
  const warnings = [...warningsOf(encounter), ...playOn(fight).map(locate)];
  writeWhole(file, saveText(fight));
  printStatus(language, fight, { file, from: 0, warnings }, flags.json);
}

function answer(fight: Fight, words: readonly string[], flags: PostFlags): void {
  const { ruleset, state } = fight;
  const decision = fight.decision ?? refuse('fight-over');
  const id =
    readFlags<{ decision?: number }>({ decision: whole(1, Number.MAX_SAFE_INTEGER) }, flags).decision ??
    decision.id;
  const question = ruleset.questions[decision.kind];
  const alone = words.length === 1 ? (words[0] ?? '') : '';
  const yes = readFlag(alone);
  const typed = () => {
    if (decision.kind === 'roll' && /^[+-]?\d/.test(alone)) return { do: 'roll', total: alone };
    if (question && typeof yes === 'boolean') return { do: yes ? question.yes : question.no };
    return fromWords(readerFor(state), 'orders', answerFields(ruleset), words);
  };
  fight.answer(
    id,
    fold(alone) === 'auto' ? fight.suggestion() : readOrder(ruleset, state, decision.by, typed()),
  );
}

function rule(fight: Fight, words: readonly string[]): void {
  const { ruleset, state } = fight;
  fight.rule(
    readRuling(ruleset, state, fromWords(readerFor(state), 'rulings', rulingFields(ruleset), words)),
  );
}

function standing(fight: Fight, [who = '', instruction]: readonly string[]): void {
  const reader = readerFor(fight.state);
  const chosen = reader.oneOf(instruction, 'values', STANDING_ANSWERS, []);
  reader.finish();
  rule(fight, [
    'edit',
    `targets=${who}`,
    ...Object.values(fight.ruleset.questions).map(({ key }) => `changes.${key}=${chosen}`),
  ]);
}

const STEPS = {
  answer,
  rule,
  standing,
  undo: (fight: Fight) => fight.undo(),
  redo: (fight: Fight) => fight.redo(),
  show: () => {},
};

export type StepName = keyof typeof STEPS;

/** One step on a save. If it is refused, the save is not touched. */
export function step(
  language: Language,
  name: StepName,
  file: string,
  words: readonly string[],
  flags: PostFlags,
): void {
  const fight = loadSave(file);
  const from = fight.events.length;
  try {
    STEPS[name](fight, words, flags);
  } catch (error) {
    // Told here, where the combatants' names and the game's own words are known.
    const speaker = speakerFor(language, fight.state);
    process.exitCode = reportFailure(speaker, error, flags.json === true);
    if (name === 'answer' && fight.decision) {
      const question = describeDecision(speaker, fight.decision);
      warn(speaker.say(['Sigue pendiente: {question}', 'Still awaited: {question}'], { question }));
    }
    return;
  }
  const warnings = ['answer', 'rule', 'standing'].includes(name) ? playOn(fight) : [];
  if (name !== 'show') writeWhole(file, saveText(fight));
  printStatus(language, fight, { file, from, warnings }, flags.json);
}
