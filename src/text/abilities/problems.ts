export const ABILITY_PROBLEMS = {
  'ability-idle': [
    '«{name}» no hace nada. Dale «`damage`», «`heals`», «`inflicts`», «`cures`» o «texto».',
    '"{name}" does nothing. Give it "`damage`", "`heals`", "`inflicts`", "`cures`" or "`text`".',
  ],
  'ability-as-weapon': [
    '«{name}» es también un arma de esta ficha. Dale otro nombre, u otro «id».',
    '"{name}" is also a weapon on this sheet. Give it another name, or another "`id`".',
  ],
  'damage-needed': [
    '«{name}» perfora o aturde, pero no hace daño. Añade «`damage`».',
    '"{name}" pierces or stuns, but does no damage. Add "`damage`".',
  ],
  'uses-needed': [
    '«{name}» lleva usos gastados. Di también cuántos tiene, en «`uses`».',
    '"{name}" has uses spent. Also say how many it has, in "`uses`".',
  ],
  'used-above-uses': [
    '«{name}» tiene {max} {max|uso|usos}. No escribas más.',
    '"{name}" has {max} {max|use|uses}. Write no more than that.',
  ],
} as const;
