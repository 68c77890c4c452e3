format: 1
ruleset: espacio-salvaje
name: La colonia perdida
combatants:
  - { id: gunslinger, name: Pistolera, from: gunslinger, team: Exploradores, control: person, at: [0, 0] }
  - { id: soldier, name: Soldado, from: soldier, count: 2, team: Exploradores, control: person, at: [-3, 4] }
  - { id: hunter, name: Cazador, from: hunter, count: 4, team: Nativos, at: [22, 10] }
  - { id: warrior, name: Guerrero, from: man-at-arms, count: 4, team: Nativos, at: [15, -5], weapons: [axe] }
