export const ABILITY_PROBLEMS = {
  'ability-idle': [
    '«{ability}» no hace nada. Dale «`damage`», «`heals`», «`inflicts`», «`cures`» o «`text`».',
    '"{ability}" does nothing. Give it "`damage`", "`heals`", "`inflicts`", "`cures`" or "`text`".',
  ],
  'ability-as-weapon': [
    '«{ability}» es también un arma de esta ficha. Dale otro nombre, u otro «`id`».',
    '"{ability}" is also a weapon on this sheet. Give it another name, or another "`id`".',
  ],
  'damage-needed': [
    '«{ability}» perfora o aturde, pero no hace daño. Añade «`damage`».',
    '"{ability}" pierces or stuns, but does no damage. Add "`damage`".',
  ],
  'uses-needed': [
    '«{ability}» lleva usos gastados. Di también cuántos tiene, en «`uses`».',
    '"{ability}" has uses spent. Also say how many it has, in "`uses`".',
  ],
  'used-above-uses': [
    '«{ability}» tiene {max} {max|uso|usos}. No escribas más.',
    '"{ability}" has {max} {max|use|uses}. Write no more than that.',
  ],
  'unknown-ability': [
    'No tiene la capacidad «{id}». Tiene: {values}.',
    'It has no ability "{id}". It has: {values}.',
  ],
  'no-abilities': [
    'No tiene «{id}», ni otra capacidad. Añádela a su ficha, en «`abilities`».',
    'It has no "{id}", nor any other ability. Add it to its sheet, under "`abilities`".',
  ],
  'which-ability': ['¿Qué usa {by}? Tiene: {values}.', 'What does {by} use? It has: {values}.'],
  'has-no-abilities': ['{by} no tiene capacidades que usar.', '{by} has no ability to use.'],
  'no-uses-left': ['No le quedan usos de esa capacidad.', 'That ability has no use left.'],
  'no-uses-counted': [
    'No tiene capacidades con los usos contados.',
    'It has no ability whose uses are counted.',
  ],
  'ability-gone': ['Ya no tiene esa capacidad.', 'It no longer has that ability.'],
  'nothing-to-mend': ['Ahora no hay nada que curar.', 'There is nothing to heal or cure now.'],
  'needs-no-roll': [
    'Sobre uno mismo o un amigo no se tira para acertar. Elige a un enemigo.',
    'On oneself or a friend there is no roll to hit. Choose an enemy.',
  ],
} as const;
