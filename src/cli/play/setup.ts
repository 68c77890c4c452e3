import { existsSync } from 'node:fs';
import { parse } from 'node:path';
import { teamsAmong } from '../../engine/core/state.js';
import { Fight } from '../../engine/history/fight.js';
import { DICE_KINDS, type Encounter, type Entrant } from '../../engine/sheets/encounter.js';
import { SEED } from '../../formats/encounters/encounter-file.js';
import { looksLikeSave } from '../../formats/saves/save.js';
import { choice, text, type Values } from '../../schema/fields.js';
import { refuse } from '../../schema/problem.js';
import { fold } from '../../text/language.js';
import type { Speaker } from '../../text/speaker.js';
import { type EncounterOnDisk, parseSaveOrEncounter, readSource, readText } from '../files.js';
import { startWithPeople } from '../people.js';
import { readFlags } from '../program.js';
import { SaveFile } from '../save-file.js';
import { warn } from '../terminal.js';
import { pick, pickSome } from './prompts.js';

const FLAGS = { seed: SEED, auto: text(2000), dice: choice(DICE_KINDS), save: text(4000) };

const SAVE_ENDING = '.asalto.json';

async function automaticTeams(
  speaker: Speaker,
  { entrants }: Encounter,
  auto: string | undefined,
): Promise<string[]> {
  const teams = teamsAmong(entrants);
  if (auto !== undefined) {
    const teamOf = (name: string) => teams.find((team) => fold(team) === fold(name));
    return auto
      .split(',')
      .map((name) => teamOf(name) ?? refuse('unknown-team', { values: teams }, ['--auto']));
  }
  const withPeople = teams.filter((team) =>
    entrants.some(({ profile }) => profile.team === team && profile.control === 'person'),
  );
  const preset = withPeople.length > 0 ? teams.filter((team) => !withPeople.includes(team)) : teams.slice(1);
  const question = speaker.say(['¿Qué bandos juegan las tácticas?', 'Which teams do the tactics play?']);
  return pickSome(
    speaker,
    question,
    teams.map((team) => ({ value: team, label: team })),
    preset,
  );
}

async function seatPeople(
  speaker: Speaker,
  opened: EncounterOnDisk,
  flags: Values<typeof FLAGS>,
): Promise<Fight> {
  const { encounter } = opened;
  const automatic = await automaticTeams(speaker, encounter, flags.auto);
  const fileSaysWho = (team: string) =>
    encounter.entrants.some(({ profile }) => profile.team === team && profile.control === 'person');
  const asksDice =
    flags.auto === undefined && !encounter.entrants.some(({ profile }) => profile.dice === 'real');
  const kinds = DICE_KINDS.map((value) => ({ value, label: speaker.term('values', value) }));
  const dice =
    flags.dice ??
    (asksDice ? await pick(speaker.say(['¿Qué dados usáis?', 'Whose dice?']), kinds) : undefined);
  const isPerson = ({ profile: { team, control } }: Entrant) =>
    !automatic.includes(team) && (control === 'person' || !fileSaysWho(team));
  return startWithPeople(opened, isPerson, { seed: flags.seed, dice });
}

/** A name beside `path` that no file has, so that a new fight never overwrites an old one. */
function freeName(path: string): string {
  const stem = path.endsWith(SAVE_ENDING) ? path.slice(0, -SAVE_ENDING.length) : path;
  let name = path;
  for (let number = 2; existsSync(name); number++) name = `${stem}-${number}${SAVE_ENDING}`;
  return name;
}

/** The fight that `play FILE` means, and where it is saved. */
export async function setUp(
  speaker: Speaker,
  file: string,
  options: object,
): Promise<{ fight: Fight; save: SaveFile }> {
  const flags = readFlags(FLAGS, options);
  const source = readSource(file, speaker.language);
  const opened = parseSaveOrEncounter(source, file);
  if (!process.stdin.isTTY || !process.stdout.isTTY) refuse('needs-terminal');
  if (opened instanceof Fight)
    return {
      fight: opened,
      save:
        flags.save && flags.save !== file ? new SaveFile(freeName(flags.save)) : new SaveFile(file, source),
    };

  const path = flags.save ?? `${parse(file).name}${SAVE_ENDING}`;
  if (existsSync(path) && looksLikeSave(readText(path))) {
    const resumes = await pick(
      speaker.say(['Ya hay una partida en {path}.', 'There is already a fight in {path}.'], { path }),
      [
        { value: true, label: speaker.say(['Continuarla', 'Resume it']) },
        {
          value: false,
          label: speaker.say(['Empezar otra y conservar esa', 'Start another, and keep that one']),
        },
      ],
    );
    const save = new SaveFile(path);
    if (resumes) return { fight: save.open(), save };
  }
  for (const warning of opened.warnings()) warn(speaker.problem(warning));
  const fight = await seatPeople(speaker, opened, flags);
  return { fight, save: new SaveFile(freeName(path)) };
}
