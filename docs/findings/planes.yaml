ruleset: 12plus
name: Two equal gunships
seed: 1
combatants:
  - { id: a, team: A, from: gunship-pilot }
  - { id: b, team: B, from: gunship-pilot, tactic: aggressive }
