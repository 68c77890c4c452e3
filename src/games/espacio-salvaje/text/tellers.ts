import type { CoreEvent } from '../../../engine/core/events.js';
import { contestText } from '../../../text/combat/arithmetic.js';
import { says } from '../../../text/combat/tellers.js';
import { BOOKKEEPING, type Tellers } from '../../../text/game-text.js';
import { describeOrder } from '../../../text/orders/describe.js';
import type { Speaker } from '../../../text/speaker.js';
import type { SalvajeEvent } from '../game.js';

export const TELLERS: Tellers<SalvajeEvent> = {
  scheduled: BOOKKEEPING,
  'parry-declined': BOOKKEEPING,

  'second-started': says(['Segundo {second}', 'Second {second}'], 'heading', 'E1'),
  acted: (speaker, event) =>
    event.do === 'pass' ? says(['{by} pasa.', '{by} passes.'], 'plain', 'E4')(speaker, event) : undefined,
  delayed(speaker, { by, from, chosen, seconds }) {
    const params = { by, from, seconds: seconds.map(String) };
    const what = speaker.say(
      chosen
        ? ['{by} retrasa su acción del segundo {from}', '{by} delays the action of second {from}']
        : ['{by} ve retrasada su acción del segundo {from}', "{by}'s action of second {from} is delayed"],
      params,
    );
    const rest =
      seconds.length > 0 ? speaker.say([': actuará en {seconds}', ': it will act in {seconds}'], params) : '';
    return { text: `${what}${rest}.`, tone: 'plain', rule: 'E5' };
  },
  'parting-blow': says(
    [
      '{target} va a alejarse, y {by} adelanta su golpe.',
      "As {target} turns to leave, {by}'s blow comes first.",
    ],
    'plain',
    'E4',
  ),
  'action-lost': says(
    ['{by} pierde una acción: ya no cabe en el asalto.', '{by} loses an action, pushed past second 12.'],
    'miss',
    'E5',
  ),
  'action-taken': says(
    ['{by} pierde su acción del segundo {action}.', '{by} loses the action of second {action}.'],
    'plain',
  ),
  'action-given': says(
    ['{by} gana una acción en el segundo {action}.', '{by} gains an action in second {action}.'],
    'plain',
  ),
  'parry-declared': says(
    [
      '{by} emplea su acción del segundo {action} en una detención.',
      '{by} spends the action of second {action} on a parry.',
    ],
    'plain',
    'E8',
  ),
  parry(speaker, event) {
    const { success, defense, attack, margin } = event;
    return {
      ...says(
        success
          ? ['{by} detiene el golpe de {against}.', "{by} parries {against}'s blow."]
          : ['{by} no logra detener el golpe de {against}.', "{by} fails to parry {against}'s blow."],
        success ? 'hit' : 'miss',
        'E8',
      )(speaker, event),
      math: contestText(defense, attack, margin, event),
    };
  },
};

const declaresInAdvance = ({ state }: Speaker) =>
  state && 'declaration' in state.rules && state.rules.declaration === 'round';

export const RETELLERS: Partial<Tellers<CoreEvent>> = {
  declared(speaker, { by, order, second, origin }) {
    const inAdvance = declaresInAdvance(speaker);
    return says(
      inAdvance
        ? ['{by} declara para el segundo {second}: {order}.', '{by} declares for second {second}: {order}.']
        : ['{by} declara: {order}.', '{by} declares: {order}.'],
      'quiet',
      'E2',
    )(speaker, { by, second: second ?? 0, order: describeOrder(speaker, by, order, origin) });
  },
};
