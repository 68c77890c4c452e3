format: 1
ruleset: espacio-salvaje
name: Al abordaje de la Albatros
map:
  size: [44, 26]
  setting: ship
  fog: true
  walls:
    - [[17, 5], [8, 5], [3, 8], [3, 20], [8, 23], [33, 23], [39, 18]]
    - [[20, 5], [33, 5], [39, 10]]
    - [[15.5, 0], [15.5, 5]]
    - [[21.5, 0], [21.5, 5]]
    - [[12, 5], [12, 8]]
    - [[12, 10], [12, 16]]
    - [[12, 18], [12, 23]]
    - [[12, 15.5], [22, 15.5]]
    - [[24, 15.5], [29, 15.5]]
    - [[31, 15.5], [33, 15.5]]
    - [[26, 5], [26, 9]]
    - [[26, 11], [26, 15.5]]
    - [[33, 5], [33, 16]]
    - [[33, 18], [33, 23]]
    - [[12, 18.5], [15, 18.5]]
    - [[16.5, 18.5], [22, 18.5]]
    - [[23.5, 18.5], [29, 18.5]]
    - [[30.5, 18.5], [33, 18.5]]
    - [[19, 18.5], [19, 23]]
    - [[26, 18.5], [26, 23]]
  windows:
    - [[39, 10], [41.5, 12.5], [41.5, 15.5], [39, 18]]
  doors:
    - { id: Esclusa, line: [[17, 5], [20, 5]] }
    - { id: Máquinas, line: [[12, 8], [12, 10]] }
    - { id: Popa, line: [[12, 16], [12, 18]] }
    - { id: Bodega, line: [[22, 15.5], [24, 15.5]], open: true }
    - { id: Despensa, line: [[26, 9], [26, 11]] }
    - { id: Comedor, line: [[29, 15.5], [31, 15.5]], open: true }
    - { id: Puente, line: [[33, 16], [33, 18]] }
    - { id: Armería, line: [[15, 18.5], [16.5, 18.5]], locked: true }
    - { id: Literas, line: [[22, 18.5], [23.5, 18.5]] }
    - { id: Camarote, line: [[29, 18.5], [30.5, 18.5]] }
  cover:
    - [[14, 12], [16.5, 12]]
    - [[21, 12.5], [24, 12.5]]
    - [[15, 8], [17, 8]]
    - [[20.5, 8.5], [22.5, 8.5]]
    - [[29.5, 8], [29.5, 12]]
    - [[36, 13], [36, 17]]
  areas:
    - { kind: impassable, outline: [[6, 12], [8, 12], [9, 13], [9, 15], [8, 16], [6, 16], [5, 15], [5, 13]] }
  labels:
    - { text: Máquinas, at: [8, 19] }
    - { text: Bodega, at: [18.5, 14.3] }
    - { text: Comedor, at: [29.5, 6.3] }
    - { text: Puente, at: [36.5, 11] }
    - { text: Armería, at: [15.5, 21] }
combatants:
  - { id: captain, name: Capitana, from: corsair, team: Corsarios, control: person, at: [17.5, 3.8] }
  - { id: bosun, name: Contramaestre, icon: bandit, from: corsair, team: Corsarios, control: person, at: [19.8, 3.8] }
  - { id: gunner, name: Artillero, icon: commando, from: spacer, team: Corsarios, control: person, at: [17.2, 1.4], vad: 7 }
  - { id: mechanic, name: Mecánica, from: spacer, team: Corsarios, control: person, at: [19.8, 1.4] }
  - { id: sentry, name: Centinela, from: soldier, team: Albatros, waits: true, at: [22.5, 13.4] }
  - { id: loader, name: Estibador, from: stevedore, team: Albatros, waits: true, at: [15, 13] }
  - { id: stoker, name: Maquinista, icon: doctor, from: spacer, team: Albatros, at: [5.5, 18] }
  - { id: cook, name: Cocinera, icon: villager, from: raider, team: Albatros, at: [31, 10], weapons: [shotgun, knife] }
  - { id: pilot, name: Piloto, icon: pilot, from: gunslinger, team: Albatros, waits: true, at: [37.5, 16] }
  - { id: commander, name: Comandante, icon: officer, from: corsair, team: Albatros, waits: true, at: [38.5, 13.5] }
