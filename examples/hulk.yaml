format: 1
ruleset: espacio-salvaje
name: Lo que duerme en el pecio
combatants:
  - { id: hunter, name: Cazapecios, from: hulk-hunter, team: Expedición, control: person, at: [2, 0] }
  - { id: guard, name: Guardia, from: planetary-guard, team: Expedición, control: person, at: [-2, 3] }
  - { id: trooper, name: Infante, from: siege-trooper, team: Expedición, control: person, at: [-2, -3] }
  - { id: stevedore, name: Estibador, from: stevedore, team: Expedición, control: person, at: [-5, 0] }
  - { id: stalker, name: Acechador, from: xeno-stalker, count: 3, team: Nido, at: [18, 2] }
  - id: queen
    name: Reina
    icon: spider
    from: xeno-stalker
    team: Nido
    at: [-14, 9]
    hidden: true
    actions: 4
    vac: 7
    hp: 30
    weapons: [{ id: claws, kind: melee, damage: 3d6+2 }]
