import type { RuleExamples } from '../../../text/game-text.js';
import type { PlusRules } from '../fields.js';
import { fallDice } from '../movement/falls.js';

const HEIGHTS = [3, 6, 12, 30, 100];
const ON_FOOT = 6;
const ON_HORSE = 12;

export const RULE_EXAMPLES: RuleExamples<PlusRules> = {
  falls: (_speaker, rules) =>
    HEIGHTS.map((metres) => `${metres}\u00a0m\u00a0→\u00a0${fallDice(rules, metres)}`).join(' · '),
  rushes: (speaker, { rushes }) =>
    speaker.say(
      [
        'Con velocidad {speed} embiste hasta {charge} m; una montura de {mount} atropella hasta {trample} m.',
        'At speed {speed} a charge goes up to {charge} m; a mount of {mount} tramples up to {trample} m.',
      ],
      {
        speed: ON_FOOT,
        mount: ON_HORSE,
        charge: rushes.charge * ON_FOOT,
        trample: rushes.trample * ON_HORSE,
      },
    ),
  gallopLine: (speaker, { gallopLine: { gathering, shortest } }) =>
    speaker.say(
      [
        'Una montura de {mount} recorre hasta {gathering} m al coger carrera, y al menos {shortest} m al galope.',
        'A mount of {mount} covers up to {gathering} m while gathering speed, and at least {shortest} m at a gallop.',
      ],
      { mount: ON_HORSE, gathering: gathering * ON_HORSE, shortest: shortest * ON_HORSE },
    ),
  runLength: (speaker, { runLength }) =>
    speaker.say(['Con velocidad {speed} corre {length} m.', 'At speed {speed} a run is {length} m.'], {
      speed: ON_FOOT,
      length: runLength * ON_FOOT,
    }),
  jumpDifficulty: (speaker, { jumpDifficulty }) =>
    speaker.say(['Con Saltar 4 hay que sacar {needs}.', 'With Jump 4 the dice must show {needs}.'], {
      needs: jumpDifficulty - 4,
    }),
};
