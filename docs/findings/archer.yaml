ruleset: 12plus
name: An archer and an orc
seed: 1
combatants:
  - { id: archer, team: Archer, from: archer, at: [0, 0] }
  - { id: orc, team: Orc, from: orc, at: [30, 0] }
