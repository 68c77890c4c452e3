ruleset: espacio-salvaje
name: Two equal swordsmen
seed: 1
combatants:
  - { id: a, team: A, from: man-at-arms }
  - { id: b, team: B, from: man-at-arms }
