format: 1
ruleset: espacio-salvaje
name: La frontera
houseRules:
  critical: { from: 17 }
catalogue:
  weapons:
    - { id: gauss, name: Pistola Gauss, damage: 2d6+1, range: 40, ammo: 6, spare: 18, piercing: 1, known: true }
    - { id: baton, name: Porra eléctrica, damage: 2d6+1, stuns: true, known: true }
    - { id: needler, name: Lanzaagujas, damage: 2d6, range: 20, piercing: 2, inflicts: neurotoxin }
  abilities:
    - { id: antitoxin, name: Antitoxina, cures: neurotoxin, uses: 1, known: true }
    - { id: field-medkit, known: true }
  armors:
    - { id: space, protection: 4 }
    - { id: leather, name: Cuero, protection: 2 }
  combatants:
    - { id: spacer, known: true }
    - { id: corsair, known: true }
    - { id: thug, name: Matón, icon: bandit, actions: 2, vac: 4, vdc: 4, hp: 9, armor: leather, weapons: [gauss, knife] }
  conditions:
    - { id: dazzled, name: Deslumbrado, attack: -2, rounds: 1 }
    - { id: neurotoxin, name: Neurotoxina, damage: 1d3, rounds: 2 }
party:
  - { id: iria, name: Iria, from: corsair, team: Tripulación, control: person, weapons: [gauss, boarding-sabre], skills: { Pilotar: 5, Negociar: 3 } }
  - { id: brais, name: Brais, from: spacer, team: Tripulación, control: person, hp: 15, weapons: [gauss, baton], skills: { Mecánica: 5, Trepar: 3 } }
  - { id: noa, name: Noa, icon: commando, from: spacer, team: Tripulación, control: person, vad: 7, abilities: [field-medkit, antitoxin], skills: { Medicina: 6, Sigilo: 3 } }
encounters:
  - name: Peaje en el muelle
    combatants:
      - { member: iria, at: [0, 0] }
      - { member: brais, at: [1, 3] }
      - { member: noa, at: [-3, -2] }
      - { id: thug-1, name: Matón 1, from: thug, team: Sindicato, at: [12, 3], morale: 0.5 }
      - { id: thug-2, name: Matón 2, from: thug, team: Sindicato, at: [11, -1], morale: 0.5 }
      - { id: poisoner, name: Envenenadora, icon: rogue, from: thug, team: Sindicato, at: [14, -4], morale: 0.5, weapons: [needler, knife] }
  - name: El almacén
    objectives:
      - { team: Tripulación, defeat: foreman }
    map:
      size: [32, 20]
      setting: ship
      walls:
        - [[2, 9], [2, 2], [30, 2], [30, 18], [2, 18], [2, 13]]
      doors:
        - { line: [[2, 9], [2, 13]], open: true }
      cover:
        - [[11, 5], [11, 8]]
        - [[18, 16], [21, 16]]
      areas:
        - { kind: impassable, outline: [[26, 14], [29, 14], [29, 17], [26, 17]] }
    combatants:
      - { member: iria, at: [7, 11] }
      - { member: brais, at: [6, 13] }
      - { member: noa, at: [4, 10] }
      - { id: foreman, name: Capataz, icon: officer, from: corsair, team: Sindicato, at: [23, 11] }
      - { id: thug-1, name: Matón 1, from: thug, team: Sindicato, at: [16, 15], surprised: true }
      - { id: thug-2, name: Matón 2, from: thug, team: Sindicato, at: [27, 3], arrives: 2 }
  - name: Carrera hasta la nave
    objectives:
      - { team: Tripulación, reach: [36, 0], within: 4 }
    combatants:
      - { member: iria, at: [0, 0] }
      - { member: brais, at: [-1, 2] }
      - { member: noa, at: [-1, -2] }
      - { id: thug-1, name: Matón 1, from: thug, team: Sindicato, at: [22, 8] }
      - { id: thug-2, name: Matón 2, from: thug, team: Sindicato, at: [24, -7] }
      - { id: gunslinger, name: Pistolera, from: gunslinger, team: Sindicato, at: [-14, 0], arrives: 2 }
