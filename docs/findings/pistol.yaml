ruleset: espacio-salvaje
name: A quick pistol and a slower sword
seed: 1
combatants:
  - { id: gun, team: Pistol, from: gunslinger, at: [0, 0] }
  - { id: sword, team: Sword, from: man-at-arms, vac: 12, weapons: [boarding-sabre], at: [2, 0] }
