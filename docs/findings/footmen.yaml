ruleset: 12plus
name: Two equal orcs
seed: 1
combatants:
  - { id: a, team: A, from: orc, at: [0, 0] }
  - { id: b, team: B, from: orc, at: [10, 0], tactic: aggressive }
