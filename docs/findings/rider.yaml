ruleset: 12plus
name: A knight and three orcs
seed: 1
combatants:
  - { id: knight, team: Knight, from: knight, at: [0, 0] }
  - { id: orc, team: Orcs, from: orc, count: 3, at: [60, 0] }
