import { scoreTotal } from '../../../engine/combat/strike.js';
import { contestText, rollText, scoreText } from '../../../text/combat/arithmetic.js';
import { says } from '../../../text/combat/tellers.js';
import { BOOKKEEPING, type Tellers } from '../../../text/game-text.js';
import { signed } from '../../../text/language.js';
import type { PlusEvent } from '../game.js';

const EXTRA_TURN = says(
  ['{by} tendrá un turno extra a continuación.', '{by} will have an extra turn next.'],
  'plain',
);
const TURN_BACK = says(['{by} recupera su turno.', '{by} gets its turn back.'], 'plain');
const THROWN = says(['La montura de {by} se desploma.', "{by}'s mount collapses."], 'harm', 'P13');
const PULLED = says(
  ['{by} sale por los aires de su silla.', '{by} is pulled from the saddle.'],
  'harm',
  'P12',
);
const DISMOUNTED = says(['{by} deja su montura.', '{by} leaves the mount.'], 'plain', 'P3');

export const TELLERS: Tellers<PlusEvent> = {
  unranked: BOOKKEEPING,
  'turn-ended': BOOKKEEPING,
  refitted: BOOKKEEPING,
  aimed: BOOKKEEPING,
  'hold-contested': BOOKKEEPING,

  initiative(speaker, event) {
    return {
      ...says(
        event.tie
          ? ['{by} desempata con {total}.', '{by} rolls {total} to break the tie.']
          : ['{by} saca {total} en iniciativa.', '{by} rolls {total} for initiative.'],
        'quiet',
        'P1',
      )(speaker, event),
      math: event.roll && `${rollText(event.roll)} + ${event.value} = ${event.total}`,
    };
  },
  // G10: everyone may be still to come.
  'order-set': (speaker, { order }) =>
    order.length === 0
      ? undefined
      : says(
          ['Orden de iniciativa: {names}.', 'Order of initiative: {names}.'],
          'plain',
          'P1',
        )(speaker, {
          names: order.map((id) => speaker.name(id)),
        }),
  'turn-started': says(['Turno de {by}', "{by}'s turn"], 'heading', 'P2'),
  'turn-skipped': says(['{by} pierde este turno.', '{by} loses this turn.'], 'miss'),
  'turn-taken': says(['{by} perderá su próximo turno.', '{by} will lose its next turn.'], 'plain'),
  'turn-given': (speaker, event) => (event.extra ? EXTRA_TURN : TURN_BACK)(speaker, event),
  mounted: says(['{by} sube a su montura.', '{by} mounts.'], 'plain', 'P3'),
  dismounted: (speaker, event) =>
    (event.thrown ? THROWN : event.pulled ? PULLED : DISMOUNTED)(speaker, event),
  'broke-loose': says(
    ['La montura de {by} sigue luchando sola, como {target}.', "{by}'s mount fights on alone, as {target}."],
    'plain',
    'G12',
  ),
  retargeted: says(
    ['{by} ha perdido su objetivo, y va a por {target}.', '{by} has lost its target, and goes for {target}.'],
    'plain',
    'P7',
  ),
  committed: (speaker, { by, windup: { order } }) =>
    order.target === undefined
      ? says(['{by} toma velocidad.', '{by} gathers speed.'], 'plain', 'P10')(speaker, { by })
      : says(
          [
            '{by} prepara {do} contra {target}: tirará en su próximo turno.',
            '{by} winds up {do} against {target}: the roll comes next turn.',
          ],
          'plain',
          'P7',
        )(speaker, { by, do: order.do, target: order.target }),
  'windup-lost'(speaker, event) {
    const opening = speaker.say(
      ['{by} pierde su maniobra ({do}).', "{by}'s manoeuvre ({do}) is lost."],
      event,
    );
    return { text: `${opening} ${speaker.problem(event.reason)}`, tone: 'miss', rule: 'P7' };
  },
  'guard-set': (speaker, { by, guard }) =>
    says(
      [
        '{by} tiene {guard} a su defensa hasta su próximo turno.',
        '{by} has {guard} to defence until its next turn.',
      ],
      guard > 0 ? 'plain' : 'miss',
      'P6',
    )(speaker, { by, guard: signed(guard) }),
  galloping: (speaker, event) =>
    event.reached
      ? says(['{by} va ya al galope.', '{by} is now at a gallop.'], 'plain', 'P10')(speaker, event)
      : undefined,
  'gallop-ended': says(['{by} deja de galopar.', '{by} stops galloping.'], 'quiet', 'P10'),
  grabbed: says(
    ['{target} no podrá atacar en su próximo turno.', '{target} cannot attack on its next turn.'],
    'harm',
    'P8',
  ),
  pushed: says(['{by} aparta a {target} de un empujón.', '{by} shoves {target} away.'], 'plain', 'P8'),
  seized: says(
    ['La montura de {by} se lleva a {target}.', "{by}'s mount carries {target} off."],
    'harm',
    'P12',
  ),
  released: says(
    ['La montura de {by} suelta a {target}.', "{by}'s mount lets go of {target}."],
    'plain',
    'P12',
  ),
  hold(speaker, event) {
    const { kept, mount, victim, margin } = event;
    return {
      ...says(
        kept
          ? ['La montura de {by} sigue sujetando a {target}.', "{by}'s mount keeps hold of {target}."]
          : ['{target} se zafa de la montura de {by}.', "{target} breaks free of {by}'s mount."],
        kept ? 'hit' : 'miss',
        'P12',
      )(speaker, event),
      math: contestText(mount, victim, margin),
    };
  },
  jump(speaker, event) {
    const { success, score, difficulty } = event;
    const math = score && `${scoreText(score)} = ${scoreTotal(score)} ${success ? '≥' : '<'} ${difficulty}`;
    return {
      ...says(
        success ? ['{by} cae bien.', '{by} lands well.'] : ['{by} cae mal.', '{by} lands badly.'],
        success ? 'hit' : 'miss',
        'P11',
      )(speaker, event),
      math,
    };
  },
  dropped: (speaker, { target, height }) =>
    says(
      height > 0
        ? ['{target} cae desde {height} m.', '{target} drops from {height} m.']
        : ['{target} cae al suelo.', '{target} is thrown to the ground.'],
      'plain',
      'P11',
    )(speaker, { target, height: speaker.number(height, 1) }),
};
