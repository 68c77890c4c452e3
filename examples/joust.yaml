format: 1
ruleset: 12plus
name: La justa
combatants:
  - { id: blue, name: Caballera azul, from: knight, team: Azules, control: person, at: [0, 0] }
  - { id: red, name: Caballero rojo, from: knight, team: Rojos, tactic: aggressive, at: [60, 0] }
