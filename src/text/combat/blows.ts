/** A roll to hit, and the hit points that someone loses or regains, in words. */

import type { AttackEvent, CoreEvent, DamageEvent } from '../../engine/core/events.js';
import { find } from '../../engine/core/state.js';
import { UNARMED } from '../../engine/sheets/weapons.js';
import { describeUse } from '../abilities/describe.js';
import type { Telling } from '../game-text.js';
import { capitalised } from '../language.js';
import { describeTarget } from '../orders/describe.js';
import { type Speaker, wording } from '../speaker.js';
import { describeCritical, houseRuleMark } from '../weapons/describe.js';
import { contestText, damageText, hasDice, rollText } from './arithmetic.js';
import { nameOfCondition } from './conditions.js';

const subjectOf = (speaker: Speaker, event: { target: string; aim?: string }) =>
  event.aim && speaker.language === 'es'
    ? capitalised(describeTarget(speaker, event))
    : describeTarget(speaker, event);

function describeMeans(speaker: Speaker, by: string, id: string): string {
  const name = speaker.weapon(by, id);
  if (name !== speaker.termOrId('values', id).toLowerCase())
    return speaker.say(['con {name}', 'with {name}'], { name });
  const isOwnDamage = speaker.state && find(speaker.state, by)?.sheet.unarmed !== undefined;
  if (id === UNARMED.id)
    return speaker.say(['sin armas', 'bare-handed']) + (isOwnDamage ? houseRuleMark(speaker) : '');
  return speaker.say(['con {name}', 'with the {name}'], { name });
}

const ATTACKS = wording(['{by} ataca a {whom}', '{by} attacks {whom}']);
const SHOOTS = wording(['{by} dispara a {whom}', '{by} shoots at {whom}']);
const BLASTS = wording(['La explosión alcanza a {whom}', 'The blast hits {whom}']);
const SPARES = wording(['La explosión no alcanza a {whom}', 'The blast misses {whom}']);
const REACHES = wording(['{name} alcanza a {whom}', '{name} hits {whom}']);
const FAILS = wording(['{name} no alcanza a {whom}', '{name} misses {whom}']);

export function tellAttack(speaker: Speaker, event: AttackEvent): Telling {
  const { by, weapon, melee, hit, forced, attack, defense, margin } = event;
  const opening = speaker.game?.strikes?.[event.do] ?? (melee ? ATTACKS : SHOOTS);
  const whom = describeTarget(speaker, event);
  const ability = event.do === 'use' ? weapon : undefined;
  const deed = event.blast
    ? [
        ability
          ? (hit ? REACHES : FAILS)(speaker, { whom, name: capitalised(speaker.weapon(by, ability)) })
          : (hit ? BLASTS : SPARES)(speaker, { whom }),
      ]
    : [
        ability ? describeUse(speaker, { ...event, ability }) : opening(speaker, { by, whom }),
        event.cover ? speaker.say([' (a cubierto)', ' (behind cover)']) : '',
        weapon === undefined || ability ? '' : ` ${describeMeans(speaker, by, weapon)}`,
        event.inMelee ? speaker.say([', con un enemigo encima,', ', with an enemy in reach,']) : '',
        speaker.say(hit ? [' y acierta', ' and hits'] : [' y falla', ' and misses']),
      ];
  const luck = describeCritical(speaker, event);
  const parts = [
    ...deed,
    luck,
    forced ? speaker.say([', por decisión del máster', ", by the game master's ruling"]) : '',
  ];
  const math = contestText(attack, defense, margin, event);
  return {
    text: `${parts.join('')}.`,
    math,
    rule: luck ? 'G5' : event.inMelee ? 'C9' : event.blast ? 'G9' : speaker.game?.ruleOf(event.do, melee),
    tone: hit ? 'hit' : 'miss',
  };
}

const DAMAGE = {
  some: ['{whom} sufre {amount} de daño', '{whom} takes {amount} damage'],
  none: ['{whom} no sufre daño', '{whom} takes no damage'],
  rest: [': le {left|queda|quedan} {left} PV', ': {left} HP left'],
} as const;
const STUN = {
  some: ['{whom} sufre {amount} de aturdimiento', '{whom} takes {amount} stun'],
  none: ['{whom} no sufre aturdimiento', '{whom} takes no stun'],
  rest: [': le {left|queda|quedan} {left}', ': {left} left'],
} as const;

const describeCause = (speaker: Speaker, condition: string | undefined) =>
  condition === undefined
    ? ''
    : speaker.say([' por «{name}»', ' from "{name}"'], { name: nameOfCondition(speaker, condition) });

export function tellDamage(speaker: Speaker, event: DamageEvent): Telling {
  const { amount, left, cause, stuns, aim, piercing, condition } = event;
  const params = { whom: subjectOf(speaker, event), amount, left };
  const { some, none, rest } = stuns ? STUN : DAMAGE;
  const why = stuns ? undefined : speaker.game?.causes?.[cause];
  const parts = [
    speaker.say(amount > 0 ? some : none, params),
    why ? speaker.say(why) : describeCause(speaker, condition),
    amount > 0 && left > 0 ? speaker.say(rest, params) : '',
  ];
  return {
    text: `${parts.join('')}.`,
    math: stuns && aim ? undefined : damageText(speaker, event),
    rule: condition ? 'A4' : stuns ? 'G8' : why ? speaker.game?.ruleOf(cause) : piercing ? 'G6' : 'C3',
    tone: amount > 0 ? 'harm' : 'miss',
  };
}

export function tellHealing(
  speaker: Speaker,
  event: Extract<CoreEvent, { type: 'healed' }>,
): Telling | undefined {
  if (event.condition && event.amount === 0) return undefined;
  const params = { ...event, whom: subjectOf(speaker, event) };
  const unit = speaker.say(event.stuns ? ['de aturdimiento', 'stun'] : ['PV', 'HP']);
  const text = speaker.say(
    ['{whom} recupera {amount} {unit}{why}.', '{whom} recovers {amount} {unit}{why}.'],
    {
      ...params,
      why: describeCause(speaker, event.condition),
      unit,
    },
  );
  return {
    text,
    math: event.roll && `${hasDice(event.roll) ? `${rollText(event.roll)} ` : ''}→ ${event.left} ${unit}`,
    tone: 'hit',
    rule: event.condition ? 'A4' : 'C1',
  };
}
