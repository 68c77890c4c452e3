import { fitsAll } from '../../formats/saves/save-shape.js';
import { isData } from '../../schema/data.js';
import { choice, DICE, flag, ID, list, modifier, record, required, text } from '../../schema/fields.js';
import type { CampaignRolls } from './types.js';

// Only their kinds are looked at, and not their limits.
const [NUMBER, TEXT, FLAG, ANY_LENGTH] = [modifier(), text(), flag(), 0];
const CHECK = { skill: TEXT, statistic: TEXT, difficulty: NUMBER, secretDifficulty: FLAG };
const RESULT = { total: NUMBER, success: FLAG };
const EVENT = record({
  type: required(choice(['checked', 'rolled', 'check-asked'])),
  ...CHECK,
  ...RESULT,
  by: ID,
  target: ID,
  label: TEXT,
  formula: TEXT,
  bonus: NUMBER,
  secret: FLAG,
  roll: record({ dice: required(DICE), total: required(NUMBER), faces: list(NUMBER, ANY_LENGTH) }),
});
const ROLLS = {
  log: required(
    list(
      record({ at: required(NUMBER), name: TEXT, team: TEXT, hidden: FLAG, event: required(EVENT) }),
      ANY_LENGTH,
    ),
  ),
  checks: list(record({ target: required(ID), ...CHECK, result: record(RESULT) }), ANY_LENGTH),
};

const hasShape = (rolls: unknown): rolls is CampaignRolls => fitsAll(ROLLS, rolls);

/** Whether what a backup holds can be shown. */
export const isCampaignRolls = (rolls: unknown): boolean =>
  hasShape(rolls) &&
  rolls.log.every(({ event }) => event.type === 'check-asked' || ('roll' in event && isData(event.roll)));
