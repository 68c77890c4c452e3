export const SEAT_PROBLEMS = {
  'bad-token': [
    'Este enlace no vale, o ha sido retirado. Pide otro al máster; si el máster eres tú, usa el que Asalto muestra al arrancar.',
    'This link is not valid, or has been revoked. Ask the game master for another; if that is you, use the one that Asalto prints when it starts.',
  ],
  'not-allowed': [
    'Este enlace no permite hacer eso. Pídeselo al máster.',
    'This link does not allow that. Ask the game master.',
  ],
  'not-your-decision': [
    'Ahora no te toca decidir, o ya se ha respondido.',
    'It is not your decision now, or it has been answered already.',
  ],
  withheld: ['El máster sabe por qué no puede ser.', 'The game master knows why it cannot be.'],
  'not-at-the-machine': [
    'La red solo se abre y se cierra desde el ordenador en el que corre Asalto, y sin --public-url.',
    'The network is switched only at the computer that runs Asalto, and without --public-url.',
  ],
  'foreign-host': [
    'Este servidor no responde a ese nombre. Usa la dirección que imprimió, o dásela con --public-url.',
    'This server does not answer to that name. Use the address that it printed, or name yours with --public-url.',
  ],
  'foreign-origin': [
    'No se aceptan peticiones desde otros sitios. Detrás de un proxy, da su dirección con --public-url.',
    'Requests from other sites are refused. Behind a proxy, give its address with --public-url.',
  ],
  'too-fast': ['Demasiados intentos seguidos. Espera un momento.', 'Too many tries in a row. Wait a moment.'],
  'not-json': ['El contenido no es JSON válido.', 'The body is not valid JSON.'],
  'json-too-deep': [
    'El contenido anida más de {max} niveles.',
    'The body is nested more than {max} levels deep.',
  ],
  'body-too-large': ['El contenido pasa de {max} kB.', 'The body is over {max} kB.'],
  'bad-message': [
    'Un mensaje lleva «type»: «command», un número en «ref» y su «command».',
    'A message has "type": "command", a number in "ref" and its "command".',
  ],
  'person-awaited': [
    'Esta decisión es de una persona: respóndela, o acepta la sugerencia.',
    "This decision is a person's: answer it, or accept the suggestion.",
  ],
  'seat-does-not-fit': [
    'No se sabe a quién lleva ese enlace en este combate. Elige sus combatientes («combatants»).',
    'It is not known whom that link plays in this fight. Choose its combatants ("combatants").',
  ],
  'screen-plays-nobody': [
    'Una pantalla común no lleva a nadie. Invita a ese jugador con un enlace propio.',
    'A shared screen plays nobody. Invite that player with a link of their own.',
  ],
  'member-has-link': [
    '{name} ya tiene enlace, y cada miembro tiene solo uno. Usa ese, dale antes otros combatientes o retíralo.',
    '{name} has a link already, and each member has only one. Use that one, or first give it other combatants or revoke it.',
  ],
  'member-gone': [
    'Tu personaje ya no está en el grupo, así que este enlace no te llevará a más combates. Pide otro al máster.',
    'Your character is no longer in the party, so this link will take you to no more fights. Ask the game master for another.',
  ],
  'consent-needed': [
    'Algunos de estos repetidores son servicios gratuitos de desconocidos, sin garantía. Acepta usarlos («consent») o quítalos de la lista.',
    'Some of these relays are strangers\' free services, with no guarantee. Agree to use them ("consent"), or take them off the list.',
  ],
  'relays-fixed': [
    'Asalto se arrancó con --relay y solo usa esos repetidores. Para cambiarlos, arráncalo de nuevo.',
    'Asalto was started with --relay, and uses those relays alone. To change them, start it again.',
  ],
  'request-gone': [
    'Esa petición ya se ha respondido o retirado.',
    'That request has been answered or withdrawn already.',
  ],
  'turned-away': [
    'El máster no te ha dejado entrar. Habla con él antes de pedirlo otra vez.',
    'The game master did not let you in. Talk to them before you ask again.',
  ],
  'offer-changed': [
    'Lo que pediste ya no está disponible. Elige otra vez.',
    'What you asked for is no longer on offer. Choose again.',
  ],
  'lobby-full': [
    'Hay demasiada gente esperando. Pídelo otra vez cuando el máster les haya respondido.',
    'Too many people are waiting. Ask again once the game master has answered them.',
  ],
  internal: [
    'Fallo de Asalto, no tuyo; no ha cambiado nada. La terminal del máster da los detalles.',
    "Asalto's fault, not yours; nothing has changed. The game master's terminal has the details.",
  ],
  unconfirmed: [
    'La conexión se cortó antes de la confirmación. Cuando vuelva, mira en el registro si llegó.',
    'The connection dropped before this was confirmed. Once it is back, the log shows whether it arrived.',
  ],
  'server-unreachable': [
    'No hay conexión con Asalto. Comprueba la red y que sigue abierto en el ordenador del máster, y vuelve a intentarlo.',
    "Asalto cannot be reached. Check the network and that it is still running on the game master's computer, and try again.",
  ],
  'page-fault': [
    'Fallo de Asalto, no tuyo: {reason}. Recarga la página.',
    "Asalto's fault, not yours: {reason}. Reload the page.",
  ],
  'no-master-window': [
    'Esta pantalla sigue a la ventana del máster, en este mismo navegador, y no la encuentra. Ábrela desde «Invitar a los jugadores».',
    'This screen follows the game master\'s window, in this same browser, and cannot find it. Open it from "Invite the players".',
  ],
} as const;
