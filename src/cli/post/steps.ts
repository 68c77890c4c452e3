import type { Fight } from '../../engine/history/fight.js';
import { sameBeginning } from '../../engine/history/growing-lists.js';
import { DICE_KINDS, type Entrant, STANDING_ANSWERS } from '../../engine/sheets/encounter.js';
import { readRound } from '../../formats/chat/round.js';
import { answerFields, readOrder, readRuling, rulingFields } from '../../formats/commands/commands.js';
import { readerFor } from '../../formats/commands/reader-for.js';
import { fromWords } from '../../formats/commands/shell-words.js';
import { SEED } from '../../formats/encounters/encounter-file.js';
import { readFlag } from '../../formats/reading/scalars.js';
import { speakerFor } from '../../games/texts.js';
import { Table } from '../../host/fights/table.js';
import { suggestionIn } from '../../host/plans/suggestions.js';
import type { Command } from '../../host/protocol.js';
import { choice, text, whole } from '../../schema/fields.js';
import { InputError, inFile, refuse } from '../../schema/problem.js';
import type { CorrectionPreview } from '../../text/corrections/preview.js';
import { fold, type Language } from '../../text/language.js';
import { describeDecision } from '../../text/orders/describe.js';
import type { Speaker } from '../../text/speaker.js';
import { refuseToReplace } from '../commands/output.js';
import { reportFailure } from '../failure.js';
import { loadEncounterFile, readText } from '../files.js';
import { idsNamed, startWithPeople } from '../people.js';
import { readFlags } from '../program.js';
import { SaveFile } from '../save-file.js';
import { warn } from '../terminal.js';
import { correctionOf, goingBack, printPreview } from './past.js';
import { printStatus } from './status.js';

export interface PostFlags {
  readonly json?: boolean;
  readonly force?: boolean;
  readonly preview?: boolean;
  readonly declarations?: boolean;
  readonly from?: string;
}

/** Tactics play on to the next person's decision. A script that the rules forbid waits for an answer in its place. */
const tableFor = (fight: Fight, store: SaveFile) =>
  new Table(fight, {
    id: store.path,
    store,
    settings: { pause: null, opened: [] },
    roundsAtOnce: fight.state.rules.maxRounds,
  });

export async function start(
  language: Language,
  source: string,
  file: string,
  flags: PostFlags,
): Promise<void> {
  const { people, ...settings } = readFlags(
    { seed: SEED, people: text(2000), dice: choice(DICE_KINDS) },
    flags,
  );
  const read = loadEncounterFile(source, language);
  const { encounter, locate } = read;
  refuseToReplace(file, flags.force);
  const chosen = people === undefined ? undefined : idsNamed(encounter.entrants, people, '--people');
  const isPerson = ({ id, profile }: Entrant) => chosen?.includes(id) ?? profile.control === 'person';
  const fight = startWithPeople(read, isPerson, settings);
  const table = tableFor(fight, new SaveFile(file, undefined, flags.force));
  await table.begin();
  const warnings = [...read.warnings(), ...(table.problems ?? []).map(locate)];
  printStatus(language, fight, { file, from: 0, warnings }, flags);
}

function answer(fight: Fight, words: readonly string[], flags: PostFlags): Command {
  const { ruleset, state } = fight;
  const decision = fight.decision ?? refuse('fight-over');
  const { decision: id = decision.id } = readFlags({ decision: whole(1, Number.MAX_SAFE_INTEGER) }, flags);
  const question = ruleset.questions[decision.kind];
  const alone = words.length === 1 ? (words[0] ?? '') : '';
  const yes = readFlag(alone);
  const typed = () => {
    if (decision.kind === 'roll' && /^[+-]?\d/.test(alone)) return { do: 'roll', total: alone };
    if (question && typeof yes === 'boolean') return yes ? question.yes : question.no;
    return fromWords(readerFor(state), 'orders', answerFields(ruleset), words);
  };
  const isAuto = fold(alone) === 'auto';
  if (isAuto && decision.kind === 'ruling') refuse('ruling-awaited');
  const order = isAuto ? suggestionIn(fight) : readOrder(ruleset, state, decision.by, typed());
  return { type: 'answer', decision: id, order };
}

function plan(fight: Fight, words: readonly string[], { from }: PostFlags): Command {
  // Unquoted, a line comes as several words, and the one with the colon begins it.
  const typed = words.map((word, at) => `${at === 0 ? '' : word.includes(':') ? '\n' : ' '}${word}`).join('');
  const text = from === undefined ? typed : `${readText(from)}\n${typed}`;
  return { type: 'plans', plans: inFile(from, () => readRound(fight, text)) };
}

function rule(fight: Fight, words: readonly string[]): Command {
  const { ruleset, state } = fight;
  return {
    type: 'rule',
    ruling: readRuling(ruleset, state, fromWords(readerFor(state), 'rulings', rulingFields(ruleset), words)),
  };
}

function standing(fight: Fight, [who = '', instruction]: readonly string[]): Command {
  const reader = readerFor(fight.state);
  const chosen = reader.oneOf(instruction, 'values', STANDING_ANSWERS, []);
  reader.finish();
  return rule(fight, [
    'edit',
    `targets=${who}`,
    ...Object.values(fight.ruleset.questions).map(({ key }) => `changes.${key}=${chosen}`),
  ]);
}

const STEPS = {
  answer,
  plan,
  rule,
  standing,
  players: (_: Fight, teams: readonly string[]): Command => ({ type: 'set-players', players: teams }),
  undo: (): Command => ({ type: 'undo' }),
  redo: (): Command => ({ type: 'redo' }),
};

export type StepName = keyof typeof STEPS | 'show' | 'correct' | 'back';

/** With each problem's place in the words that would be typed in this language. */
function asTyped(speaker: Speaker, error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  const typed = (step: string | number) =>
    typeof step === 'string' ? speaker.typedOrId('keys', step) : step;
  return new InputError(error.problems.map((fault) => ({ ...fault, path: fault.path?.map(typed) })));
}

/** One step on a save. If it is refused, the save is not touched. */
export async function step(
  language: Language,
  name: StepName,
  file: string,
  words: readonly string[],
  flags: PostFlags,
): Promise<void> {
  const save = new SaveFile(file);
  const fight = save.open();
  const table = tableFor(fight, save);
  const speaker = speakerFor(language, fight.state);
  const before = [...fight.events];
  const isMending = name === 'correct' || name === 'back';
  let correction: CorrectionPreview | undefined;
  try {
    if (name === 'correct') {
      const planned = correctionOf(fight, words, flags);
      if (flags.preview) return printPreview(speaker, planned.preview, flags.json);
      correction = planned.preview;
      await table.command(planned.command);
    } else if (name === 'back') await table.command(await goingBack(speaker, fight, file, words, flags));
    else if (name !== 'show') await table.command(STEPS[name](fight, words, flags));
  } catch (error) {
    // Told here, where the combatants' names and the game's own words are known.
    process.exitCode = reportFailure(
      speaker,
      flags.json ? error : asTyped(speaker, error),
      flags.json === true,
    );
    // After a refused write the table has another fight, and the file may await something else.
    if (name === 'answer' && fight.decision && table.fight === fight) {
      const question = describeDecision(speaker, fight.decision);
      warn(speaker.say(['Sigue pendiente: {question}', 'Still awaited: {question}'], { question }));
    }
    return;
  }
  const from = isMending ? sameBeginning(before, fight.events) : before.length;
  printStatus(language, fight, { file, from, correction, warnings: table.problems ?? [] }, flags);
}
