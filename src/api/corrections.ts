import type { Correction as Worked } from '../engine/history/correction.js';
import { CORRECTION_FIELDS } from '../formats/commands/commands.js';
import { Reader } from '../formats/reading/reader.js';
import { describeLeftOut } from '../text/corrections/describe.js';
import type { Speaker } from '../text/speaker.js';
import type { Correction } from './types.js';

export function readCorrection(roll: unknown, total: unknown): [roll: number, total: number] {
  const read = new Reader().all(CORRECTION_FIELDS, { roll, total });
  return [read.roll, read.total];
}

export function publicCorrection(speaker: Speaker, { leftOut, ...rest }: Worked): Correction {
  return {
    ...rest,
    leftOut: leftOut.map((each) => {
      const { command } = each;
      return {
        round: command.at.round,
        ...('order' in command && { by: command.at.awaited?.by, order: command.order }),
        ...('ruling' in command && { ruling: command.ruling }),
        message: describeLeftOut(speaker, each),
      };
    }),
  };
}
