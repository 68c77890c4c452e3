format: 1
ruleset: 12plus
name: El puente del portazgo
map:
  size: [52, 30]
  setting: country
  wallHeight: 4
  spread: true
  walls:
    - [[39, 9], [36, 9], [36, 7]]
    - [[36, 5], [36, 3], [45, 3], [45, 9], [41, 9]]
    - [[6, 25], [6, 21], [9, 21]]
    - [[11.5, 21], [13, 21], [13, 23.5]]
  windows:
    - [[36, 7], [36, 5]]
  doors:
    - { id: Portazgo, line: [[39, 9], [41, 9]] }
  cover:
    - [[20, 17], [31, 17]]
    - [[20, 13], [31, 13]]
    - [[34, 12], [34, 14.5]]
    - [[16, 19], [16, 22]]
    - [[14, 8], [16, 10.5]]
  areas:
    - { kind: impassable, outline: [[22, 17], [29, 17], [29.5, 21], [31, 25], [30.5, 30], [23.5, 30], [24, 26], [22.5, 21.5]] }
    - { kind: impassable, outline: [[22, 13], [21.5, 9], [19.5, 5], [20, 0], [27, 0], [26.5, 4], [28.5, 8.5], [29, 13]] }
    - { kind: raised, height: 5, outline: [[35, 20], [38, 20], [39, 21], [39, 24], [38, 25], [35, 25], [34, 24], [34, 21]] }
  labels:
    - { text: Río Bermejo, at: [27, 27] }
    - { text: Atalaya, at: [36.5, 26.3] }
    - { text: Portazgo, at: [41, 4.5] }
    - { text: Ruinas, at: [9.5, 24] }
combatants:
  - { id: knight, name: Caballera, from: knight, team: Escolta, control: person, at: [4, 15], weapons: [lance, sword, javelin] }
  - { id: sergeant, name: Sargento, icon: man-at-arms, from: guard, team: Escolta, control: person, at: [11, 13], weapons: [spear, javelin] }
  - { id: pikeman, name: Piquero, from: guard, team: Escolta, control: person, at: [11, 17], weapons: [spear, javelin] }
  - { id: archer, name: Arquera, from: archer, team: Escolta, control: person, at: [15, 20.5] }
  - { id: lookout, name: Vigía, icon: hunter, from: archer, team: Salteadores, at: [36, 22.5] }
  - { id: brute, name: Orco, from: orc, team: Salteadores, at: [32, 15.5] }
  - { id: thug, name: Bandido, from: bandit, count: 2, team: Salteadores, at: [35, 13] }
  - { id: chief, name: Cabecilla, icon: rogue, from: bandit, team: Salteadores, at: [42, 6.5] }
