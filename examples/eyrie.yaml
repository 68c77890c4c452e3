format: 1
ruleset: 12plus
name: El nido del dragón
combatants:
  - {
      id: griffin-rider,
      name: Jinete de grifo,
      from: griffin-rider,
      team: Guardianes,
      control: person,
      at: [0, 6],
      altitude: 8,
    }
  - { id: archer, name: Arquera, from: archer, team: Guardianes, control: person, at: [-5, -3] }
  - {
      id: guard,
      name: Guardia,
      from: guard,
      team: Guardianes,
      control: person,
      at: [2, -4],
      weapons: [spear, javelin],
    }
  - { id: wyvern-rider, name: Jinete de dragón, from: wyvern-rider, team: Nido, at: [24, 0], altitude: 12 }
  - { id: harpy, name: Arpía, from: harpy, count: 2, team: Nido, at: [26, 10], altitude: 10 }
