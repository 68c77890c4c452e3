format: 1
ruleset: 12plus
name: La marca del norte
houseRules:
  gallopTurns: 1
  mountsFightOn: true
catalogue:
  weapons:
    - { id: bow, ammo: 12 }
    - { id: halberd, name: Alabarda, damage: 1d10+1, piercing: 1, known: true }
    - { id: smeared, name: Daga untada, damage: 1d6+1, inflicts: poisoned }
  abilities:
    - { id: herbs, name: Hierbas amargas, cures: poisoned, uses: 2, known: true }
    - { id: healing-hands, known: true }
    - { id: healing-draught, known: true }
  mounts:
    - { id: pony, name: Poni de montaña, icon: horse, groundSpeed: 9, hp: 18, attack: { skill: 3, damage: 1d4 } }
  combatants:
    - { id: knight, known: true }
    - { id: guard, known: true }
    - { id: archer, known: true }
    - { id: reaver, name: Cuatrero, icon: rogue, reflexes: 6, constitution: 5, power: 6, weapons: [mace, javelin], morale: 0.4 }
  conditions:
    - { id: mired, name: En el barro, defense: -2 }
    - { id: poisoned, name: Envenenado, damage: 1d4, rounds: 3 }
party:
  - { id: aldara, name: Aldara, from: knight, team: Compañía, control: person, skills: { Montar: 7, Liderazgo: 5 } }
  - { id: tello, name: Tello, from: guard, team: Compañía, control: person, weapons: [halberd], skills: { Trepar: 6, Intimidar: 4 } }
  - { id: sabela, name: Sabela, from: archer, team: Compañía, control: person, mount: pony, abilities: [healing-hands, herbs], skills: { Rastrear: 7, Sigilo: 5 } }
encounters:
  - name: El campamento
    combatants:
      - { member: aldara, at: [0, 0] }
      - { member: tello, at: [8, 4] }
      - { member: sabela, at: [-2, -5] }
      - { id: reaver-1, name: Cuatrero 1, from: reaver, team: Cuatreros, at: [20, 3], surprised: true }
      - { id: reaver-2, name: Cuatrero 2, from: reaver, team: Cuatreros, at: [22, 0], surprised: true }
      - { id: poisoner, name: Envenenador, from: reaver, team: Cuatreros, at: [19, -3], weapons: [smeared, javelin] }
  - name: Aguantar en el vado
    objectives:
      - { team: Compañía, survive: 4 }
    map:
      size: [48, 32]
      setting: country
      areas:
        - { kind: impassable, outline: [[18, 23], [22, 23], [22.5, 28], [21, 32], [16, 32], [17.5, 28]] }
        - { kind: impassable, outline: [[18, 9], [18.5, 4], [20, 0], [25, 0], [23, 5], [22, 9]] }
    combatants:
      - { member: aldara, at: [12, 16] }
      - { member: tello, at: [14, 19] }
      - { member: sabela, at: [6, 14] }
      - { id: rider-1, name: Jinete 1, from: wolf-rider, team: Cuatreros, at: [42, 22] }
      - { id: rider-2, name: Jinete 2, from: wolf-rider, team: Cuatreros, at: [42, 10], arrives: 3 }
      - { id: reaver, name: Cuatrero, from: reaver, team: Cuatreros, at: [28, 26] }
  - name: El señor del paso
    objectives:
      - { team: Compañía, defeat: chief }
    combatants:
      - { member: aldara, at: [0, 0] }
      - { member: tello, at: [3, 3] }
      - { member: sabela, at: [-4, -4] }
      - { id: chief, name: Ogro, from: ogre, team: Cuatreros, at: [26, 0] }
      - { id: reaver-1, name: Cuatrero 1, from: reaver, team: Cuatreros, at: [20, 5] }
      - { id: reaver-2, name: Cuatrero 2, from: reaver, team: Cuatreros, at: [20, -5] }
