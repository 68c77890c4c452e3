export const CAMPAIGN_PROBLEMS = {
  'campaign-path': [
    'La campaña está en otro archivo («{value}»), y solo la terminal abre rutas. Abre ese archivo y pasa a él este encuentro sin la línea «campaign», o escribe aquí la campaña entera.',
    'The campaign is in another file ("{value}"), and only the terminal opens paths. Open that file and move this encounter into it without its "campaign" line, or write the whole campaign here.',
  ],
  'campaign-not-found': [
    'No existe el archivo de campaña «{value}». Corrige la ruta, que se cuenta desde la carpeta de este archivo.',
    'There is no campaign file "{value}". Mend the path, which starts from the folder of this file.',
  ],
  'campaign-other-game': [
    'La campaña es de {theirs}, y esto es de {ours}. Usa una campaña del mismo juego, o corrige «`ruleset`».',
    'The campaign is for {theirs}, and this is for {ours}. Use a campaign of the same game, or mend "`ruleset`".',
  ],
  'is-a-campaign': [
    'Es una campaña, no un encuentro. Nómbrala en el «campaign» de un encuentro, ábrela en la mesa, o elige uno de sus encuentros: ARCHIVO#1.',
    'This is a campaign, not an encounter. Name it in an encounter\'s "campaign", open it at the table, or choose one of its encounters: FILE#1.',
  ],
  'not-a-campaign': [
    'Es un encuentro, no una campaña. En una campaña los personajes van en «party», y los encuentros en «encounters».',
    'This is an encounter, not a campaign. A campaign has its characters under "party", and its encounters under "encounters".',
  ],
  'no-such-scene': [
    'La campaña tiene {count} {count|encuentro|encuentros}, y se cuentan desde #1.',
    'The campaign has {count} {count|encounter|encounters}, counted from #1.',
  ],
  'member-needs-campaign': [
    '«member» nombra a alguien del grupo de una campaña, y este encuentro no tiene ninguna. Añade «campaign», o escribe su ficha.',
    '"member" names someone in a campaign\'s party, and this encounter has no campaign. Add "campaign", or write the sheet out.',
  ],
  'unknown-member': [
    'Nadie del grupo tiene el identificador «{id}». Usa uno de estos ({values}), o añádelo a «`party`».',
    'Nobody in the party has the id "{id}". Use one of these ({values}), or add it to "`party`".',
  ],
  'party-empty': [
    'El grupo de la campaña está vacío. Añade a «{id}» a «`party`».',
    'The campaign\'s party is empty. Add "{id}" to "`party`".',
  ],
  'member-twice': [
    '«{id}» solo puede estar una vez en un encuentro. Quita la línea repetida o su «`count`».',
    '"{id}" can be in an encounter only once. Remove the repeated line or its "`count`".',
  ],
  'unfinished-item': [
    '«{name}» usa «{item}», que está sin terminar. Termínalo en el catálogo de la campaña.',
    '"{name}" uses "{item}", which is unfinished. Finish it in the campaign\'s catalogue.',
  ],
  'unfinished-member': [
    'La ficha de «{name}» está sin terminar. Hay que terminarla en la campaña.',
    'The sheet of "{name}" is unfinished. It must be finished in the campaign.',
  ],
  'unfinished-scene': [
    'El encuentro #{number} está marcado como sin terminar. Compruébalo con ARCHIVO#{number} para ver qué le falta.',
    'Encounter #{number} is marked as unfinished. Check FILE#{number} to see what it lacks.',
  ],
  'campaign-changed': [
    'La campaña ha cambiado en otra parte mientras la editabas. Vuelve a cargarla y repite el cambio.',
    'The campaign has changed elsewhere while you were editing it. Load it again and repeat the change.',
  ],
  'in-another-campaign': [
    'Ese encuentro ya es de la campaña «{name}». Haz una copia.',
    'That encounter already belongs to the campaign "{name}". Make a copy.',
  ],
  'fight-goes-on': [
    'El combate no ha terminado. Termínalo antes de pasar sus heridas al grupo.',
    'The fight has not ended. End it before its wounds go back to the party.',
  ],
  'already-returned': [
    'Lo de este combate ya pasó al grupo. Deshazlo si quieres pasarlo otra vez.',
    'This fight has already gone back to the party. Undo that if you want to do it again.',
  ],
  'copy-does-not-count': [
    'Este combate es una copia de otro, y no cuenta para el grupo.',
    'This fight is a copy of another, and does not count for the party.',
  ],
  'nothing-to-take-back': ['No hay nada que deshacer.', 'There is nothing to undo.'],
  'between-fights': [
    'Ahora no estás en ningún combate. Este enlace te llevará al siguiente.',
    'You are in no fight just now. This link will take you to the next one.',
  ],
} as const;
