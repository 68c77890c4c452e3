format: 1
ruleset: 12plus
name: Emboscada en el vado
combatants:
  - { id: knight, name: Caballera, from: knight, team: Escolta, control: person, at: [0, 0] }
  - { id: outrider, name: Batidor, from: horse-archer, team: Escolta, control: person, at: [-4, 7] }
  - { id: guard, name: Guardia, from: guard, count: 2, team: Escolta, control: person, at: [2, -6] }
  - { id: orc, name: Orco, from: orc, count: 2, team: Horda, at: [26, -4] }
  - { id: wolf-rider, name: Jinete de lobo, from: wolf-rider, team: Horda, at: [34, 10] }
  - { id: archer, name: Arquero, from: archer, team: Horda, at: [16, 18], hidden: true }
