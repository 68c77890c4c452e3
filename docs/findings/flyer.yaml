ruleset: 12plus
name: A harpy over three orcs
seed: 1
combatants:
  - { id: harpy, team: Harpy, from: harpy, at: [0, 0], altitude: 3 }
  - { id: orc, team: Orcs, from: orc, count: 3, at: [10, 0] }
