/** The lab's findings as tables of text, for the terminal and the browser alike. */
import type { Phrase } from '../../text/language.js';
import { describeObjective } from '../../text/scenes/describe.js';
import type { Speaker } from '../../text/speaker.js';
import { chanceOfTeam, type Simulation } from '../simulate.js';
import type { Sweep } from '../sweep.js';
import { describeInterval, describeLineUp, describeSetting, describeUse, tiedRows } from './wording.js';

export interface FigureTable {
  readonly headings: readonly string[];
  /** How many columns are text; the rest are figures. */
  readonly words: number;
  /** A `note` says more about its row than a cell has room for. */
  readonly rows: readonly {
    readonly key: string;
    readonly cells: readonly string[];
    readonly note?: string;
  }[];
}

export const headingsOf = (speaker: Speaker, phrase: Phrase): string[] => speaker.say(phrase).split('|');

export function combatantsTable(speaker: Speaker, { combatants }: Simulation): FigureTable {
  return {
    headings: headingsOf(speaker, [
      'Combatiente|Bando|Cae|Daño hecho|Daño sufrido',
      'Combatant|Team|Falls|Damage dealt|Damage taken',
    ]),
    words: 2,
    rows: combatants.map(({ id, name, team, falls, meanDamageDealt, meanDamageTaken }) => ({
      key: id,
      cells: [
        name,
        team,
        speaker.chance(falls),
        speaker.number(meanDamageDealt, 1),
        speaker.number(meanDamageTaken, 1),
      ],
    })),
  };
}

export function actionsTable(speaker: Speaker, { actions, fights }: Simulation): FigureTable {
  return {
    headings: headingsOf(speaker, [
      'Acción|Bando|Por combate|Funciona|Daño por uso',
      'Action|Team|Per fight|Works|Damage per use',
    ]),
    words: 2,
    rows: actions.map(({ do: id, ability, team, used, rolled, worked, damage }) => ({
      key: `${id} ${ability} ${team}`,
      cells: [
        ability === undefined ? describeUse(speaker, id) : speaker.item({ id: ability }),
        team,
        used > 0 && used < fights / 100 ? `<${speaker.number(0.01)}` : speaker.number(used / fights),
        rolled > 0 ? speaker.chance(worked / rolled) : '',
        damage > 0 ? speaker.number(damage / Math.max(used, rolled), 1) : '',
      ],
    })),
  };
}

/** No rows, where there are no objectives. */
export function objectivesTable(speaker: Speaker, { objectives = [], fights }: Simulation): FigureTable {
  return {
    headings: headingsOf(speaker, ['Objetivo|Decide el combate', 'Objective|Decides the fight']),
    words: 1,
    rows: objectives.map((objective, index) => ({
      key: String(index),
      cells: [describeObjective(speaker, objective), speaker.chance(objective.fights / fights)],
    })),
  };
}

export function sweepTable(speaker: Speaker, sweep: Sweep, team: string, label: string): FigureTable {
  const { points, current } = sweep;
  const tied = tiedRows(sweep, team);
  return {
    headings: [
      label,
      speaker.say(['Gana {team}', 'Won by {team}'], { team }),
      ...headingsOf(speaker, ['Intervalo 95\u00a0%|Sin ganador|Asaltos', '95% interval|No winner|Rounds']),
    ],
    words: 1,
    rows: points.map((point) => ({
      key: String(point.value),
      note: point.lineUp && describeLineUp(point.lineUp),
      cells: [
        describeSetting(speaker, point.value) +
          (point.value === current ? speaker.say([' (ahora)', ' (now)']) : ''),
        (tied.includes(point) ? '≈\u00a0' : '') + speaker.chance(chanceOfTeam(point, team).chance),
        describeInterval(speaker, chanceOfTeam(point, team)),
        speaker.chance((point.draws + point.undecided) / point.fights),
        speaker.number(point.meanRounds, 1),
      ],
    })),
  };
}
