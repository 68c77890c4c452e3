import type { CoreEvent } from '../../engine/core/events.js';
import { lengthOf } from '../../space/routes.js';
import { describeUse, tellUsesLeft } from '../abilities/describe.js';
import { CHECK_TELLERS } from '../checks/tellers.js';
import { describeCorrected } from '../corrections/describe.js';
import { describeFields, describeValue } from '../fields/describe.js';
import { BOOKKEEPING, type Tellers, type Telling, type Tone } from '../game-text.js';
import type { Phrase } from '../language.js';
import { describeBearing } from '../maps/moves.js';
import { MAP_TELLERS } from '../maps/tellers.js';
import { describeHeight, describeOrder } from '../orders/describe.js';
import { describeGoal } from '../scenes/describe.js';
import { type ParamsOf, type Speaker, wording } from '../speaker.js';
import { tellAmmo, tellBlast } from '../weapons/describe.js';
import { scoreText } from './arithmetic.js';
import { tellAttack, tellDamage, tellHealing } from './blows.js';
import { describeCondition, nameOfCondition } from './conditions.js';
import { describeAdjustment, describeOutcome } from './tags.js';

const TIMED_OUT = {
  tactic: ['A {by} se le acaba el tiempo: decide su táctica.', '{by} runs out of time: its tactic decides.'],
  pass: ['A {by} se le acaba el tiempo: pasa.', '{by} runs out of time, and passes.'],
  dice: ['A {by} se le acaba el tiempo: tira la aplicación.', '{by} runs out of time: the app rolls.'],
} as const;

/** A teller that only fills a phrase from its event. */
export const says =
  <const P extends Phrase>(phrase: P, tone: Tone, rule?: string) =>
  (speaker: Speaker, event: NoInfer<ParamsOf<P>>): Telling => ({
    text: speaker.sayUnchecked(phrase, event),
    tone,
    rule,
  });

const MOVES = wording(['{by} se mueve {length} m', '{by} moves {length} m']);
const SHIFTS = wording(['{by} cambia de posición', '{by} shifts position']);

const OUT = {
  felled: says(['{target} queda fuera de combate.', '{target} is out of the fight.'], 'harm', 'C1'),
  stunned: says(['{target} queda sin sentido.', '{target} is knocked out.'], 'harm', 'G8'),
  withdrawn: says(['{target} se retira del combate.', '{target} withdraws from the fight.'], 'plain', 'C6'),
  removed: says(['{target} deja de estar en el combate.', '{target} is removed from the fight.'], 'ruling'),
};

const REVEALED = says(['{target} queda a la vista.', '{target} is revealed.'], 'plain', 'C7');
const CONCEALED = says(['{target} se oculta.', '{target} goes into hiding.'], 'plain', 'C7');
const SIGHTED = says(['{target} aparece a la vista.', '{target} comes into sight.'], 'plain', 'B8');
const LOST = says(['{target} se pierde de vista.', '{target} is lost from sight.'], 'quiet', 'B8');

export const COMMON_TELLERS: Tellers<CoreEvent> = {
  ...MAP_TELLERS,
  arrived: says(['{target} llega al combate.', '{target} arrives.'], 'plain', 'G10'),
  surprised: says(
    ['A {target} le pilla por sorpresa: pierde este asalto.', '{target} is surprised, and loses this round.'],
    'plain',
    'G10',
  ),
  'objective-met': (speaker, { objective }) => ({
    text: speaker.say(['{team} cumple su objetivo: {goal}.', 'Objective met by {team}: {goal}.'], {
      team: objective.team,
      goal: describeGoal(speaker, objective),
    }),
    tone: 'hit',
    rule: 'G11',
  }),
  'objective-dropped': says(
    ['Ese objetivo deja de contar.', 'That objective no longer counts.'],
    'quiet',
    'G11',
  ),
  'round-ended': BOOKKEEPING,
  'adjustment-ended': BOOKKEEPING,
  'dice-held': BOOKKEEPING,
  'ruled-on': BOOKKEEPING,

  'round-started': says(['Asalto {round}', 'Round {round}'], 'heading'),
  'fight-ended': (speaker, event) => ({ text: describeOutcome(speaker, event), tone: 'heading', rule: 'C2' }),
  'fight-reopened': says(['El combate continúa.', 'The fight goes on.'], 'heading', 'C2'),
  declared(speaker, { by, order, origin }) {
    const params = { by, order: describeOrder(speaker, by, order, origin) };
    return {
      text: speaker.say(['{by} declara: {order}.', '{by} declares: {order}.'], params),
      tone: 'quiet',
      rule: speaker.game?.ruleOf('declare'),
    };
  },
  attack: tellAttack,
  blast(speaker, event) {
    const told = tellBlast(speaker, event, event.attack && scoreText(event.attack));
    return event.do === 'use'
      ? { ...told, text: `${describeUse(speaker, { ...event, ability: event.weapon })}.` }
      : told;
  },
  used: (speaker, event) => ({ text: `${describeUse(speaker, event)}.`, tone: 'plain', rule: 'A3' }),
  'use-ended': BOOKKEEPING,
  ammo: (speaker, event) => (event.ofAbility ? tellUsesLeft : tellAmmo)(speaker, event),
  wasted(speaker, event) {
    const opening = speaker.say(['{by} gasta su acción en vano.', "{by}'s action comes to nothing."], event);
    return {
      text: `${opening} ${speaker.problem(event.reason)}`,
      tone: 'miss',
      rule: speaker.game?.ruleOf('wasted'),
    };
  },
  damage: tellDamage,
  healed: tellHealing,
  moved(speaker, { by, from, via = [], to, floor = 0, how, toward }) {
    const length = lengthOf(from, [...via, to]);
    const params = {
      by,
      length: speaker.number(length, 1),
      altitude: describeHeight(speaker, to.altitude),
    };
    if (length === 0 && how !== 'move') return undefined;
    if (length === 0 && speaker.state?.mapped)
      return says(['{by} se queda donde está.', '{by} stays put.'], 'quiet', 'C4')(speaker, params);
    const opening = length === 0 ? SHIFTS : (speaker.game?.moves?.[how] ?? MOVES);
    const way =
      toward === undefined
        ? describeBearing(speaker, from, to)
        : speaker.say(['hacia {target}', 'toward {target}'], { target: toward });
    const parts = [
      opening(speaker, params),
      way && ` ${way}`,
      via.length > 0 ? speaker.say([', dando un rodeo', ', by the way round']) : '',
      to.altitude > floor ? speaker.say([', a {altitude} m de altura', ', {altitude} m up'], params) : '',
      to.altitude === floor && from.altitude > floor
        ? speaker.say([' y toca el suelo', ' and reaches the ground'])
        : '',
    ];
    return {
      text: `${parts.join('')}.`,
      tone: 'plain',
      rule: via.length > 0 ? 'B3' : how === 'move' || how === 'ruling' ? 'C4' : speaker.game?.ruleOf(how),
    };
  },
  improvised(speaker, event) {
    // A player's copy lacks an enemy's text.
    if (event.ability && !event.text) return undefined;
    return says(
      event.text
        ? ['{by} intenta: «{text}».', '{by} tries: "{text}".']
        : ['{by} intenta otra cosa.', '{by} tries something else.'],
      'plain',
      'C6',
    )(speaker, event);
  },
  out: (speaker, event) => OUT[event.reason](speaker, event),
  returned: says(['{target} vuelve al combate.', '{target} is back in the fight.'], 'hit', 'C1'),
  revealed: (speaker, event) => (event.fog ? SIGHTED : REVEALED)(speaker, { target: event.target }),
  concealed: (speaker, event) => (event.fog ? LOST : CONCEALED)(speaker, { target: event.target }),
  narrated: (_, { text }) => ({ text, tone: 'ruling' }),
  ruling(speaker, event) {
    if (event.do === 'narrate' && !event.reason) return undefined;
    const what = speaker.termOrId('rulings', event.do).toLowerCase();
    const why = event.reason ? ` (${event.reason})` : '';
    return {
      text: speaker.say(['Decisión del máster: {what}{why}.', "Game master's ruling: {what}{why}."], {
        what,
        why,
      }),
      tone: 'ruling',
    };
  },
  'rules-changed': (speaker, { changes }) => ({
    text: `${speaker.term('keys', 'houseRules')} — ${describeFields(speaker, changes)}.`,
    tone: 'plain',
  }),
  corrected: (speaker, event) => ({ text: describeCorrected(speaker, event), tone: 'ruling' }),
  supplied: (speaker, event) =>
    says(
      event.what === 'roll'
        ? [
            'Tras la corrección hace falta otra tirada de {by}: la hace la aplicación.',
            'The correction calls for a new roll by {by}: the app makes it.',
          ]
        : [
            'Tras la corrección hace falta otra decisión de {by}: la toma su táctica.',
            'The correction calls for a new decision by {by}: its tactic makes it.',
          ],
      'ruling',
    )(speaker, event),
  'timed-out': (speaker, event) => says(TIMED_OUT[event.answer], 'ruling')(speaker, event),
  joined: says(['{target} entra en el combate.', '{target} joins the fight.'], 'plain'),
  edited(speaker, { target, changes }) {
    const told = Object.entries(changes).map(([key, value]) => {
      const isFreeText = typeof value === 'string' && (key === 'name' || key === 'team' || key === 'notes');
      const said = isFreeText ? value : describeValue(speaker, value);
      const isWord = !isFreeText && typeof value !== 'object';
      return `${speaker.termOrId('keys', key)}: ${isWord ? said.toLowerCase() : said}`;
    });
    if (told.length === 0) return undefined;
    return { text: `${speaker.name(target)} — ${told.join('; ')}.`, tone: 'quiet' };
  },
  ...CHECK_TELLERS,
  'condition-set': (speaker, event) => ({
    text: `${speaker.name(event.target)}: ${describeCondition(speaker, event)}.`,
    tone: 'plain',
    rule: event.damage || event.heals || event.helpless ? 'A4' : 'C8',
  }),
  'condition-ended': (speaker, { target, name }) =>
    says(
      ['{target}: termina «{name}».', '{target}: "{name}" ends.'],
      'quiet',
      'C8',
    )(speaker, { target, name: nameOfCondition(speaker, name) }),
  adjusted: (speaker, event) => ({
    text: `${speaker.name(event.target)}, ${describeAdjustment(speaker, event)}.`,
    tone: 'plain',
    rule: 'C8',
  }),
};
