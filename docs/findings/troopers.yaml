ruleset: espacio-salvaje
name: Two equal troopers in assault armour
seed: 1
combatants:
  - { id: a, team: A, from: planetary-guard }
  - { id: b, team: B, from: planetary-guard }
