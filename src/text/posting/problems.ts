export const POSTING_PROBLEMS = {
  'not-a-webhook': [
    'Eso no es un webhook de Discord, que empieza por https://discord.com/api/webhooks/. Cópialo entero con «Copiar URL de webhook», en Editar canal → Integraciones → Webhooks.',
    'That is not a Discord webhook, which starts with https://discord.com/api/webhooks/. Copy all of it with "Copy Webhook URL", under Edit Channel → Integrations → Webhooks.',
  ],
  'not-a-thread': [
    'Tras «thread_id=» va el ID del hilo, un número de 17 a 20 cifras.',
    'After "thread_id=" goes the id of the thread, a number of 17 to 20 digits.',
  ],
  'not-a-discord-user': [
    'Hace falta el ID de usuario, un número de 17 a 20 cifras, y no su nombre. Cópialo con «Copiar ID de usuario».',
    'It takes the user id, a number of 17 to 20 digits, and not their name. Copy it with "Copy User ID".',
  ],
  'no-webhook': [
    'Este combate no está publicando en Discord. Pega antes un webhook, o quita la pausa.',
    'This fight is not posting to Discord. First paste a webhook, or end the pause.',
  ],
  'webhook-gone': [
    'Discord no conoce este webhook: se ha borrado, o no se copió entero. Pega otro, y saldrá lo que falta.',
    'Discord does not know this webhook: it was deleted, or not copied whole. Paste another, and what is missing will go out.',
  ],
  'discord-unreachable': [
    'Discord no responde. No se pierde nada: Asalto sigue intentándolo.',
    'Discord is not answering. Nothing is lost: Asalto keeps trying.',
  ],
  'discord-busy': [
    'Discord pide esperar. El mensaje saldrá en cuanto lo permita.',
    'Discord asks for a wait. The message goes as soon as it allows.',
  ],
  'discord-needs-thread': [
    'Discord no encuentra el hilo, o el canal es un foro y hace falta uno. Pega otra vez el webhook, acabado en «?thread_id=» y el ID del hilo.',
    'Discord cannot find the thread, or the channel is a forum and needs one. Paste the webhook again, ending in "?thread_id=" and the id of the thread.',
  ],
  'discord-refused': [
    'Discord rechaza el mensaje ({reason}). Revisa los permisos y los filtros del canal. Para saltártelo, desconecta y pega otra vez el webhook.',
    "Discord refuses the message ({reason}). Check the channel's permissions and filters. To skip it, disconnect and paste the webhook again.",
  ],
  'picture-not-posted': [
    'Discord no ha confirmado la imagen. Mira el canal y, si no está, envíala otra vez dentro de un momento.',
    'Discord has not confirmed the picture. Look in the channel and, if it is not there, send it again in a moment.',
  ],
  'recap-needs-end': [
    'El combate no ha terminado. Termínalo antes de compartir su crónica.',
    'The fight has not ended. End it before you share its story.',
  ],
} as const;
