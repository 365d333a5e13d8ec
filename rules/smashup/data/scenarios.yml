# Scenarios for Smash Up's cards and bases. docs/smashup.md describes the format.

- id: trickster_leprechaun-firing
  card: trickster_leprechaun
  kind: firing
  title:
    zh: 对手打出的较弱随从先结算能力，再被消灭
    en: A weaker minion resolves its ability and is then destroyed
  given:
    players: {p1: {hand: [wizard_enchantress]}}
    bases: [{id: base_great_library, minions: [p2 trickster_leprechaun]}]
  moves: [{play: wizard_enchantress, at: base_great_library}]
  expect:
    players: {p1: {hand: [dino_king_rex], discard: [wizard_enchantress]}}
    bases: {base_great_library: {minions: [p2 trickster_leprechaun]}}
    events: [CARDS_DRAWN, MINION_DESTROYED]

- id: trickster_leprechaun-non-firing
  card: trickster_leprechaun
  kind: non-firing
  title:
    zh: 力量相等的随从不被消灭
    en: A minion of equal power survives
  given:
    players: {p1: {hand: [pirate_king]}}
    bases: [{id: base_great_library, minions: [p2 trickster_leprechaun]}]
  moves: [{play: pirate_king, at: base_great_library}]
  expect:
    bases: {base_great_library: {minions: [p1 pirate_king, p2 trickster_leprechaun]}}
    event_counts: {MINION_DESTROYED: 0}

- id: trickster_leprechaun-non-firing-2
  card: trickster_leprechaun
  kind: non-firing
  title:
    zh: 自己的随从和别处的随从不受影响
    en: Your own minions and those played elsewhere are safe
  given:
    players: {p1: {hand: [pirate_first_mate]}}
    bases:
      - {id: base_great_library, minions: [p1 trickster_leprechaun]}
      - {id: base_the_mothership, minions: [p2 trickster_leprechaun]}
  moves: [{play: pirate_first_mate, at: base_great_library}]
  expect:
    bases: {base_great_library: {minions: [p1 pirate_first_mate, p1 trickster_leprechaun]}}

- id: trickster_leprechaun-edge
  card: trickster_leprechaun
  kind: edge
  title:
    zh: 比较的是当前力量
    en: It compares current powers
  given:
    players: {p1: {hand: [pirate_king]}}
    bases: [{id: base_great_library, minions: [p2 trickster_leprechaun + p2 dino_upgrade]}]
  moves: [{play: pirate_king, at: base_great_library}]
  expect:
    players: {p1: {discard: [pirate_king]}}
    bases: {base_great_library: {minions: [p2 trickster_leprechaun + p2 dino_upgrade]}}

- id: trickster_leprechaun-edge-2
  card: trickster_leprechaun
  kind: edge
  title:
    zh: 矮妖与火焰陷阱同在，矮妖先结算：随从只被消灭一次，陷阱照样用掉
    en: Leprechaun and Flame Trap destroy a minion once, Leprechaun first
  given:
    players: {p1: {hand: [wizard_enchantress]}}
    bases:
      - id: base_cave_of_shinies
        minions: [p2 trickster_leprechaun]
        actions: [p2 trickster_flame_trap]
  moves:
    - {play: wizard_enchantress, at: base_cave_of_shinies}
    - {choose: trickster_leprechaun, by: p1}
  expect:
    players:
      p1: {hand: [dino_king_rex], discard: [wizard_enchantress], vp: 1}
      p2: {discard: [trickster_flame_trap]}
    bases: {base_cave_of_shinies: {minions: [p2 trickster_leprechaun], actions: []}}
    events: [CARDS_DRAWN, MINION_DESTROYED]
    event_counts: {MINION_DESTROYED: 1, ONGOING_DETACHED: 1}

- id: trickster_flame_trap-edge
  card: trickster_flame_trap
  kind: edge
  title:
    zh: 矮妖与火焰陷阱同在，陷阱先结算：随从只被消灭一次，陷阱照样用掉
    en: Leprechaun and Flame Trap destroy a minion once, the trap first
  given:
    players: {p1: {hand: [wizard_enchantress]}}
    bases:
      - id: base_cave_of_shinies
        minions: [p2 trickster_leprechaun]
        actions: [p2 trickster_flame_trap]
  moves:
    - {play: wizard_enchantress, at: base_cave_of_shinies}
    - {choose: trickster_flame_trap, by: p1}
  expect:
    players:
      p1: {hand: [dino_king_rex], discard: [wizard_enchantress], vp: 1}
      p2: {discard: [trickster_flame_trap]}
    bases: {base_cave_of_shinies: {minions: [p2 trickster_leprechaun], actions: []}}
    events: [CARDS_DRAWN, MINION_DESTROYED]
    event_counts: {MINION_DESTROYED: 1, ONGOING_DETACHED: 1}

- id: trickster_brownie-firing
  card: trickster_brownie
  kind: firing
  title:
    zh: 移动它的对手随机弃两张牌
    en: The player who moves it discards two at random
  given:
    players: {p1: {hand: [pirate_shanghai, dino_king_rex, dino_king_rex, dino_king_rex]}}
    bases: [{id: base_great_library, minions: [p2 trickster_brownie]}, {id: base_the_mothership}]
  moves: [{play: pirate_shanghai}, {choose: base_the_mothership}]
  expect:
    players: {p1: {hand: [dino_king_rex], discard: [pirate_shanghai, dino_king_rex, dino_king_rex]}}
    bases: {base_the_mothership: {minions: [p2 trickster_brownie]}}
    events: [MINION_MOVED, CARDS_DISCARDED]

- id: trickster_brownie-non-firing
  card: trickster_brownie
  kind: non-firing
  title:
    zh: 自己的牌影响它时无人弃牌
    en: Its own player's card costs nothing
  given:
    players: {p1: {hand: [dino_howl, dino_king_rex, dino_king_rex]}, p2: {hand: [dino_king_rex]}}
    bases: [{id: base_great_library, minions: [p1 trickster_brownie]}]
  moves: [{play: dino_howl}]
  expect:
    players: {p1: {hand: [dino_king_rex, dino_king_rex]}, p2: {hand: [dino_king_rex]}}
    bases: {base_great_library: {power: {p1: 5}}}
    event_counts: {CARDS_DISCARDED: 0}

- id: trickster_brownie-non-firing-2
  card: trickster_brownie
  kind: non-firing
  title:
    zh: 影响别的随从时不触发
    en: Affecting another minion costs nothing
  given:
    players: {p1: {hand: [dino_augmentation, dino_king_rex, dino_king_rex]}}
    bases: [{id: base_great_library, minions: [p2 trickster_brownie, p2 pirate_first_mate]}]
  moves: [{play: dino_augmentation}, {choose: pirate_first_mate}]
  expect:
    players: {p1: {hand: [dino_king_rex, dino_king_rex]}}
    bases: {base_great_library: {power: {p2: 10}}}

- id: trickster_brownie-edge
  card: trickster_brownie
  kind: edge
  title:
    zh: 被消灭也算受影响；手牌不足则弃光
    en: Being destroyed counts, and a short hand is emptied
  given:
    players: {p1: {hand: [dino_natural_selection, dino_howl]}}
    bases: [{id: base_great_library, minions: [p1 dino_king_rex, p2 trickster_brownie]}]
  moves: [{play: dino_natural_selection}]
  expect:
    players:
      p1: {hand: [], discard: [dino_natural_selection, dino_howl]}
      p2: {discard: [trickster_brownie]}
    bases: {base_great_library: {minions: [p1 dino_king_rex]}}

- id: trickster_gnome-firing
  card: trickster_gnome
  kind: firing
  title:
    zh: 消灭力量小于己方随从数的随从
    en: It destroys a minion weaker than your minion count
  given:
    players: {p1: {hand: [trickster_gnome]}}
    bases:
      - id: base_great_library
        minions: [p1 dino_king_rex, p1 dino_laser_triceratops, p2 pirate_first_mate]
  moves: [{play: trickster_gnome, at: base_great_library}, {choose: pirate_first_mate}]
  expect:
    players: {p2: {discard: [pirate_first_mate]}}
    bases:
      base_great_library:
        minions: [p1 dino_king_rex, p1 dino_laser_triceratops, p1 trickster_gnome]
    event_counts: {MINION_DESTROYED: 1}

- id: trickster_gnome-non-firing
  card: trickster_gnome
  kind: non-firing
  title:
    zh: 只有一个目标时也可以不用
    en: It may be declined with a single target
  given:
    players: {p1: {hand: [trickster_gnome]}}
    bases:
      - id: base_great_library
        minions: [p1 dino_king_rex, p1 dino_laser_triceratops, p2 pirate_first_mate]
  moves: [{play: trickster_gnome, at: base_great_library}, decline]
  expect:
    bases:
      base_great_library:
        minions:
          - p1 dino_king_rex
          - p1 dino_laser_triceratops
          - p1 trickster_gnome
          - p2 pirate_first_mate
    event_counts: {MINION_DESTROYED: 0}

- id: trickster_gnome-edge
  card: trickster_gnome
  kind: edge
  title:
    zh: 自己只算一次，力量相等不够
    en: It counts itself once, and equal power is not enough
  given:
    players: {p1: {hand: [trickster_gnome]}}
    bases: [{id: base_great_library, minions: [p1 dino_king_rex, p2 pirate_first_mate]}]
  moves: [{play: trickster_gnome, at: base_great_library}]
  expect:
    asked: p1 turn
    bases:
      base_great_library: {minions: [p1 dino_king_rex, p1 trickster_gnome, p2 pirate_first_mate]}

- id: trickster_gnome-edge-2
  card: trickster_gnome
  kind: edge
  title:
    zh: 有四个随从时可以消灭自己
    en: With four minions it may destroy itself
  given:
    players: {p1: {hand: [trickster_gnome]}}
    bases:
      - id: base_great_library
        minions: [p1 dino_king_rex, p1 dino_laser_triceratops, p1 dino_laser_triceratops]
  moves: [{play: trickster_gnome, at: base_great_library}, {choose: trickster_gnome}]
  expect:
    players: {p1: {discard: [trickster_gnome]}}
    bases:
      base_great_library:
        minions: [p1 dino_king_rex, p1 dino_laser_triceratops, p1 dino_laser_triceratops]

- id: trickster_gremlin-firing
  card: trickster_gremlin
  kind: firing
  title:
    zh: 被消灭后其玩家抽牌，其他玩家各弃一张
    en: Once destroyed, its player draws and each other discards
  given:
    seats: 3
    players:
      p1: {hand: [dino_laser_triceratops, dino_howl]}
      p2: {hand: [trickster_gnome]}
      p3: {hand: [wizard_scry, wizard_scry]}
    bases: [{id: base_great_library, minions: [p2 trickster_gremlin]}]
  moves: [{play: dino_laser_triceratops, at: base_great_library}]
  expect:
    players:
      p1: {hand: [], discard: [dino_howl]}
      p2: {hand: [trickster_gnome, dino_king_rex], discard: [trickster_gremlin]}
      p3: {hand: [wizard_scry], discard: [wizard_scry]}
    events: [MINION_DESTROYED, CARDS_DRAWN, CARDS_DISCARDED]

- id: trickster_gremlin-non-firing
  card: trickster_gremlin
  kind: non-firing
  title:
    zh: 计分后被弃掉不算被消灭
    en: Being discarded after scoring is not destruction
  given:
    bases:
      - id: base_the_jungle
        minions: [p1 dino_king_rex, p1 dino_laser_triceratops, p2 trickster_gremlin]
  moves: [end_turn]
  expect:
    players: {p1: {hand_size: 2}, p2: {hand: [], discard: [trickster_gremlin]}}
    bases: {base_the_jungle: null}
    event_counts: {MINION_DESTROYED: 0, CARDS_DISCARDED: 0}

- id: trickster_gremlin-edge
  card: trickster_gremlin
  kind: edge
  title:
    zh: 牌库已空时先洗弃牌堆，抽回的正是它自己
    en: With an empty deck it is reshuffled and drawn again
  given:
    players: {p1: {hand: [dino_laser_triceratops]}, p2: {deck: []}}
    bases: [{id: base_great_library, minions: [p2 trickster_gremlin]}]
  moves: [{play: dino_laser_triceratops, at: base_great_library}]
  expect:
    players: {p2: {hand: [trickster_gremlin], deck: [], discard: []}}
    events: [DECK_RESHUFFLED, CARDS_DRAWN]
    event_counts: {CARDS_DISCARDED: 0}

- id: trickster_block_the_path-firing
  card: trickster_block_the_path
  kind: firing
  title:
    zh: 被指定派系的随从不能打到这里
    en: The named faction cannot be played here
  given:
    players: {p1: {hand: [trickster_block_the_path]}, p2: {hand: [pirate_first_mate]}}
    bases: [{id: base_great_library}, {id: base_the_mothership}]
  moves:
    - {play: trickster_block_the_path, at: base_great_library}
    - {choose: pirates}
    - end_turn
    - {play: pirate_first_mate, at: base_great_library, refused: true}
    - {play: pirate_first_mate, at: base_the_mothership}
  expect:
    bases:
      base_great_library: {minions: [], actions: [p1 trickster_block_the_path pirates]}
      base_the_mothership: {minions: [p2 pirate_first_mate]}

- id: trickster_block_the_path-non-firing
  card: trickster_block_the_path
  kind: non-firing
  title:
    zh: 其他派系照常打出，移动也不受限
    en: Other factions are played, and the named one moves in
  given:
    players: {p1: {hand: [dino_king_rex, pirate_dinghy]}}
    bases:
      - {id: base_great_library, actions: [p2 trickster_block_the_path pirates]}
      - {id: base_the_mothership, minions: [p1 pirate_first_mate]}
  moves:
    - {play: dino_king_rex, at: base_great_library}
    - {play: pirate_dinghy}
    - {choose: [pirate_first_mate]}
    - {choose: base_great_library}
  expect:
    bases: {base_great_library: {minions: [p1 dino_king_rex, p1 pirate_first_mate]}}

- id: trickster_block_the_path-edge
  card: trickster_block_the_path
  kind: edge
  title:
    zh: 打出它的玩家同样受限
    en: It binds its own player
  given:
    players: {p1: {hand: [trickster_block_the_path, trickster_gnome]}}
    bases: [{id: base_great_library}]
  moves:
    - {play: trickster_block_the_path, at: base_great_library}
    - {choose: tricksters}
    - {play: trickster_gnome, at: base_great_library, refused: true}
  expect:
    players: {p1: {hand: [trickster_gnome]}}
    bases: {base_great_library: {minions: [], actions: [p1 trickster_block_the_path tricksters]}}

- id: trickster_block_the_path-edge-2
  card: trickster_block_the_path
  kind: edge
  title:
    zh: 按另一种裁定，只限制其他玩家
    en: Under the other reading it binds only the other players
  options: {blockThePathBinds: opponents}
  given:
    players:
      p1: {hand: [trickster_block_the_path, trickster_gnome]}
      p2: {hand: [trickster_gremlin]}
    bases: [{id: base_great_library}]
  moves:
    - {play: trickster_block_the_path, at: base_great_library}
    - {choose: tricksters}
    - {play: trickster_gnome, at: base_great_library}
    - end_turn
    - {play: trickster_gremlin, at: base_great_library, refused: true}
  expect:
    players: {p2: {hand: [trickster_gremlin]}}
    bases: {base_great_library: {minions: [p1 trickster_gnome]}}

- id: trickster_disenchant-firing
  card: trickster_disenchant
  kind: firing
  title:
    zh: 消灭附着在随从上的战术
    en: It destroys an action attached to a minion
  given:
    players: {p1: {hand: [trickster_disenchant]}}
    bases:
      - id: base_great_library
        minions: [p2 dino_king_rex + p2 dino_upgrade]
        actions: [p2 trickster_pay_the_piper]
  moves: [{play: trickster_disenchant}, {choose: dino_upgrade}]
  expect:
    players: {p2: {discard: [dino_upgrade]}}
    bases:
      base_great_library:
        minions: [p2 dino_king_rex]
        actions: [p2 trickster_pay_the_piper]
        power: {p2: 7}
    event_counts: {ONGOING_DETACHED: 1}

- id: trickster_disenchant-non-firing
  card: trickster_disenchant
  kind: non-firing
  title:
    zh: 没有附着的战术时什么也不发生
    en: With no attached action it does nothing
  given:
    players: {p1: {hand: [trickster_disenchant]}}
    bases: [{id: base_great_library, minions: [p2 pirate_first_mate]}]
  moves: [{play: trickster_disenchant}]
  expect:
    players: {p1: {hand: [], discard: [trickster_disenchant]}}
    bases: {base_great_library: {minions: [p2 pirate_first_mate]}}
    event_counts: {ONGOING_DETACHED: 0}

- id: trickster_disenchant-edge
  card: trickster_disenchant
  kind: edge
  title:
    zh: 可以选择自己的战术
    en: It may hit your own action
  given:
    players: {p1: {hand: [trickster_disenchant]}}
    bases:
      - {id: base_great_library, actions: [p1 trickster_flame_trap, p2 trickster_pay_the_piper]}
  moves: [{play: trickster_disenchant}, {choose: trickster_flame_trap}]
  expect:
    players: {p1: {discard: [trickster_disenchant, trickster_flame_trap]}}
    bases: {base_great_library: {actions: [p2 trickster_pay_the_piper]}}

- id: trickster_disenchant-edge-2
  card: trickster_disenchant
  kind: edge
  title:
    zh: 只有自己的战术时必须消灭它
    en: With only your own action in play it must hit that
  given:
    players: {p1: {hand: [trickster_disenchant]}}
    bases: [{id: base_great_library, actions: [p1 trickster_flame_trap]}]
  moves: [{play: trickster_disenchant}]
  expect:
    players: {p1: {discard: [trickster_disenchant, trickster_flame_trap]}}
    bases: {base_great_library: {actions: []}}

- id: trickster_enshrouding_mist-firing
  card: trickster_enshrouding_mist
  kind: firing
  title:
    zh: 你的回合可以在这里多打一个随从
    en: In your turn you play one more minion here
  given:
    players: {p1: {hand: [dino_king_rex, pirate_first_mate]}}
    bases:
      - {id: base_great_library, actions: [p1 trickster_enshrouding_mist]}
      - {id: base_the_mothership}
  moves:
    - {play: dino_king_rex, at: base_great_library}
    - {play: pirate_first_mate, at: base_the_mothership}
  expect:
    limits: {minions: 0, only_at: []}
    bases:
      base_great_library: {minions: [p1 dino_king_rex]}
      base_the_mothership: {minions: [p1 pirate_first_mate]}
    event_counts: {LIMIT_MODIFIED: 1}

- id: trickster_enshrouding_mist-non-firing
  card: trickster_enshrouding_mist
  kind: non-firing
  title:
    zh: 对手得不到额外的随从
    en: Another player gets no extra minion
  given:
    players: {p1: {hand: [dino_king_rex, pirate_first_mate]}}
    bases: [{id: base_great_library, actions: [p2 trickster_enshrouding_mist]}]
  moves:
    - {play: dino_king_rex, at: base_great_library}
    - {play: pirate_first_mate, at: base_great_library, refused: true}
  expect:
    players: {p1: {hand: [pirate_first_mate]}}
    bases: {base_great_library: {minions: [p1 dino_king_rex]}}
    event_counts: {LIMIT_MODIFIED: 0}

- id: trickster_enshrouding_mist-edge
  card: trickster_enshrouding_mist
  kind: edge
  title:
    zh: 打出当回合即生效，且只限这里
    en: It works on the turn it is played, and only here
  given:
    players: {p1: {hand: [trickster_enshrouding_mist, dino_king_rex, pirate_first_mate]}}
    bases: [{id: base_great_library}, {id: base_the_mothership}]
  moves:
    - {play: dino_king_rex, at: base_the_mothership}
    - {play: trickster_enshrouding_mist, at: base_great_library}
    - {play: pirate_first_mate, at: base_the_mothership, refused: true}
    - {play: pirate_first_mate, at: base_great_library}
  expect:
    bases:
      base_great_library:
        minions: [p1 pirate_first_mate]
        actions: [p1 trickster_enshrouding_mist]
      base_the_mothership: {minions: [p1 dino_king_rex]}
    events: [ACTION_PLAYED, LIMIT_MODIFIED]

- id: trickster_enshrouding_mist-edge-2
  card: trickster_enshrouding_mist
  kind: edge
  title:
    zh: 它被消灭后，未用的额度作废
    en: The unused extra play goes when it is destroyed
  given:
    players: {p1: {hand: [trickster_disenchant, dino_king_rex, pirate_first_mate]}}
    bases: [{id: base_great_library, actions: [p1 trickster_enshrouding_mist]}]
  moves:
    - {play: trickster_disenchant}
    - {play: dino_king_rex, at: base_great_library}
    - {play: pirate_first_mate, at: base_great_library, refused: true}
  expect:
    players: {p1: {hand: [pirate_first_mate]}}
    bases: {base_great_library: {minions: [p1 dino_king_rex], actions: []}}

- id: trickster_flame_trap-firing
  card: trickster_flame_trap
  kind: firing
  title:
    zh: 消灭对手打出的随从和它自己
    en: It destroys the minion played here, and itself
  given:
    players: {p1: {hand: [dino_king_rex]}}
    bases: [{id: base_great_library, actions: [p2 trickster_flame_trap]}]
  moves: [{play: dino_king_rex, at: base_great_library}]
  expect:
    players: {p1: {discard: [dino_king_rex]}, p2: {discard: [trickster_flame_trap]}}
    bases: {base_great_library: {minions: [], actions: []}}
    events: [MINION_DESTROYED, ONGOING_DETACHED]

- id: trickster_flame_trap-non-firing
  card: trickster_flame_trap
  kind: non-firing
  title:
    zh: 自己的随从和移动来的随从不触发
    en: Your own minion and a moved one do not spring it
  given:
    players: {p1: {hand: [dino_king_rex, pirate_shanghai]}}
    bases:
      - {id: base_great_library, actions: [p1 trickster_flame_trap]}
      - {id: base_the_mothership, minions: [p2 pirate_first_mate]}
  moves:
    - {play: dino_king_rex, at: base_great_library}
    - {play: pirate_shanghai}
    - {choose: base_great_library}
  expect:
    bases:
      base_great_library:
        minions: [p1 dino_king_rex, p2 pirate_first_mate]
        actions: [p1 trickster_flame_trap]

- id: trickster_flame_trap-edge-2
  card: trickster_flame_trap
  kind: edge
  title:
    zh: 私掠者逃走了，陷阱照样用掉
    en: It is spent on a Buccaneer that gets away
  given:
    players: {p1: {hand: [pirate_buccaneer]}}
    bases: [{id: base_great_library, actions: [p2 trickster_flame_trap]}, {id: base_the_mothership}]
  moves: [{play: pirate_buccaneer, at: base_great_library}, {choose: base_the_mothership, by: p1}]
  expect:
    bases:
      base_great_library: {minions: [], actions: []}
      base_the_mothership: {minions: [p1 pirate_buccaneer]}
    event_counts: {MINION_DESTROYED: 0}

- id: trickster_hideout-firing
  card: trickster_hideout
  kind: firing
  title:
    zh: 消灭自己，使对手的战术无效
    en: It destroys itself to cancel another player's action
  given:
    players: {p1: {hand: [pirate_cannon]}}
    bases:
      - {id: base_great_library, minions: [p2 pirate_first_mate], actions: [p2 trickster_hideout]}
  moves: [{play: pirate_cannon}, {choose: [pirate_first_mate]}]
  expect:
    players: {p1: {discard: [pirate_cannon]}, p2: {discard: [trickster_hideout]}}
    bases: {base_great_library: {minions: [p2 pirate_first_mate], actions: []}}
    events: [ONGOING_DETACHED, ACTION_CANCELLED]

- id: trickster_hideout-non-firing
  card: trickster_hideout
  kind: non-firing
  title:
    zh: 挡不住随从的能力
    en: It does not stop a minion's ability
  given:
    players: {p1: {hand: [dino_laser_triceratops]}}
    bases:
      - {id: base_great_library, minions: [p2 pirate_first_mate], actions: [p2 trickster_hideout]}
  moves: [{play: dino_laser_triceratops, at: base_great_library}]
  expect:
    bases:
      base_great_library: {minions: [p1 dino_laser_triceratops], actions: [p2 trickster_hideout]}

- id: trickster_hideout-non-firing-2
  card: trickster_hideout
  kind: non-firing
  title:
    zh: 自己的战术不会用掉它
    en: Your own action does not spend it
  given:
    players: {p1: {hand: [dino_howl]}}
    bases:
      - {id: base_great_library, minions: [p1 pirate_first_mate], actions: [p1 trickster_hideout]}
  moves: [{play: dino_howl}]
  expect:
    bases: {base_great_library: {actions: [p1 trickster_hideout], power: {p1: 3}}}

- id: trickster_hideout-non-firing-3
  card: trickster_hideout
  kind: non-firing
  title:
    zh: 只影响别处随从的战术照常生效
    en: An action aimed only elsewhere goes through
  given:
    players: {p1: {hand: [pirate_cannon]}}
    bases:
      - {id: base_great_library, minions: [p2 dino_king_rex], actions: [p2 trickster_hideout]}
      - {id: base_the_mothership, minions: [p2 pirate_first_mate]}
  moves: [{play: pirate_cannon}, {choose: [pirate_first_mate]}]
  expect:
    bases:
      base_great_library: {actions: [p2 trickster_hideout]}
      base_the_mothership: {minions: []}

- id: trickster_hideout-edge
  card: trickster_hideout
  kind: edge
  title:
    zh: 只能用一次，第二张战术照常生效
    en: It works once, so a second action goes through
  given:
    players: {p1: {hand: [wizard_chronomage, pirate_cannon, pirate_shanghai]}}
    bases:
      - {id: base_great_library, minions: [p2 pirate_first_mate], actions: [p2 trickster_hideout]}
      - {id: base_the_mothership}
  moves:
    - {play: wizard_chronomage, at: base_the_mothership}
    - {play: pirate_cannon}
    - {choose: [pirate_first_mate]}
    - {play: pirate_shanghai}
    - {choose: base_the_mothership}
  expect:
    players: {p2: {discard: [trickster_hideout]}}
    bases:
      base_great_library: {minions: [], actions: []}
      base_the_mothership: {minions: [p1 wizard_chronomage, p2 pirate_first_mate]}
    event_counts: {ONGOING_DETACHED: 1, ACTION_CANCELLED: 1}

- id: trickster_hideout-edge-2
  card: trickster_hideout
  kind: edge
  title:
    zh: 整张战术无效，别处的目标也幸免
    en: The whole action is cancelled, for its other targets too
  given:
    players: {p1: {hand: [pirate_cannon]}}
    bases:
      - {id: base_great_library, minions: [p2 pirate_first_mate], actions: [p2 trickster_hideout]}
      - {id: base_the_mothership, minions: [p2 trickster_gremlin]}
  moves: [{play: pirate_cannon}, {choose: [trickster_gremlin, pirate_first_mate]}]
  expect:
    bases:
      base_great_library: {minions: [p2 pirate_first_mate], actions: []}
      base_the_mothership: {minions: [p2 trickster_gremlin]}

- id: trickster_hideout-edge-3
  card: trickster_hideout
  kind: edge
  title:
    zh: 挡下火焰陷阱，两张牌都用掉
    en: It stops a Flame Trap, and both are spent
  given:
    players: {p1: {hand: [dino_king_rex]}}
    bases: [{id: base_great_library, actions: [p1 trickster_hideout, p2 trickster_flame_trap]}]
  moves: [{play: dino_king_rex, at: base_great_library}]
  expect:
    players: {p1: {discard: [trickster_hideout]}, p2: {discard: [trickster_flame_trap]}}
    bases: {base_great_library: {minions: [p1 dino_king_rex], actions: []}}

- id: trickster_mark_of_sleep-firing
  card: trickster_mark_of_sleep
  kind: firing
  title:
    zh: 被指定的玩家下回合不能打战术，额外的也不行
    en: The chosen player can play no action, not even an extra
  given:
    players: {p1: {hand: [trickster_mark_of_sleep]}, p2: {hand: [wizard_chronomage, dino_howl]}}
    bases: [{id: base_great_library}]
  moves:
    - {play: trickster_mark_of_sleep}
    - {choose: p2}
    - end_turn
    - {play: dino_howl, refused: true}
    - {play: wizard_chronomage, at: base_great_library}
    - {play: dino_howl, refused: true}
  expect:
    turn: p2
    limits: {actions: 0}
    players: {p2: {hand: [dino_howl]}}
    events: [PLAYER_MARKED, TURN_STARTED, LIMIT_MODIFIED]

- id: trickster_mark_of_sleep-non-firing
  card: trickster_mark_of_sleep
  kind: non-firing
  title:
    zh: 再下一个回合就恢复正常
    en: It is over by the turn after
  given:
    players: {p1: {hand: [trickster_mark_of_sleep]}, p2: {hand: [dino_howl]}}
  moves:
    - {play: trickster_mark_of_sleep}
    - {choose: p2}
    - end_turn
    - end_turn
    - end_turn
    - {play: dino_howl, by: p2}
  expect:
    players: {p2: {discard: [dino_howl]}}

- id: trickster_mark_of_sleep-edge
  card: trickster_mark_of_sleep
  kind: edge
  title:
    zh: 可以指定自己，从下个回合起算
    en: You may name yourself, for your next turn and not this one
  given:
    players: {p1: {hand: [wizard_chronomage, trickster_mark_of_sleep, dino_howl, dino_howl]}}
    bases: [{id: base_great_library}]
  moves:
    - {play: wizard_chronomage, at: base_great_library}
    - {play: trickster_mark_of_sleep}
    - {choose: p1}
    - {play: dino_howl}
    - end_turn
    - end_turn
    - {play: dino_howl, refused: true}
  expect:
    turn: p1
    limits: {minions: 1, actions: 0}
    players: {p1: {discard: [trickster_mark_of_sleep, dino_howl]}}

- id: trickster_pay_the_piper-firing
  card: trickster_pay_the_piper
  kind: firing
  title:
    zh: 打出随从的对手自选一张牌弃掉
    en: The payer chooses the card to discard
  given:
    players: {p1: {hand: [dino_king_rex, dino_howl, wizard_scry]}}
    bases: [{id: base_great_library, actions: [p2 trickster_pay_the_piper]}]
  moves: [{play: dino_king_rex, at: base_great_library}, {choose: wizard_scry, by: p1}]
  expect:
    players: {p1: {hand: [dino_howl], discard: [wizard_scry]}}
    bases:
      base_great_library: {minions: [p1 dino_king_rex], actions: [p2 trickster_pay_the_piper]}
    event_counts: {CARDS_DISCARDED: 1}

- id: trickster_pay_the_piper-non-firing
  card: trickster_pay_the_piper
  kind: non-firing
  title:
    zh: 自己打出随从，或对手打在别处，都不用弃牌
    en: Its own player does not pay, nor one who plays elsewhere
  given:
    players: {p1: {hand: [dino_king_rex, dino_howl]}}
    bases:
      - {id: base_great_library, actions: [p1 trickster_pay_the_piper]}
      - {id: base_the_mothership, actions: [p2 trickster_pay_the_piper]}
  moves: [{play: dino_king_rex, at: base_great_library}]
  expect:
    players: {p1: {hand: [dino_howl], discard: []}}

- id: trickster_pay_the_piper-edge
  card: trickster_pay_the_piper
  kind: edge
  title:
    zh: 没有手牌就不用弃
    en: An empty hand pays nothing
  given:
    players: {p1: {hand: [dino_king_rex]}}
    bases: [{id: base_great_library, actions: [p2 trickster_pay_the_piper]}]
  moves: [{play: dino_king_rex, at: base_great_library}]
  expect:
    players: {p1: {hand: [], discard: []}}
    bases: {base_great_library: {minions: [p1 dino_king_rex]}}
    event_counts: {CARDS_DISCARDED: 0}

- id: trickster_pay_the_piper-edge-2
  card: trickster_pay_the_piper
  kind: edge
  title:
    zh: 按另一种裁定，随机弃牌
    en: Under the other reading the discard is random
  options: {payThePiperDiscard: random}
  given:
    players: {p1: {hand: [dino_king_rex, dino_howl, wizard_scry]}}
    bases: [{id: base_great_library, actions: [p2 trickster_pay_the_piper]}]
  moves: [{play: dino_king_rex, at: base_great_library}]
  expect:
    asked: p1 turn
    players: {p1: {hand_size: 1, discard_size: 1}}

- id: trickster_take_the_shinies-firing
  card: trickster_take_the_shinies
  kind: firing
  title:
    zh: 其他玩家各随机弃两张牌
    en: Each other player discards two at random
  given:
    seats: 3
    players:
      p1: {hand: [trickster_take_the_shinies, dino_king_rex]}
      p2: {hand: [dino_howl, wizard_scry, pirate_first_mate]}
      p3: {hand: [dino_howl, dino_howl, dino_howl, dino_howl]}
  moves: [{play: trickster_take_the_shinies}]
  expect:
    players:
      p1: {hand: [dino_king_rex]}
      p2: {hand_size: 1, discard_size: 2}
      p3: {hand: [dino_howl, dino_howl], discard: [dino_howl, dino_howl]}
    event_counts: {CARDS_DISCARDED: 2}

- id: trickster_take_the_shinies-non-firing
  card: trickster_take_the_shinies
  kind: non-firing
  title:
    zh: 没有手牌的玩家不受影响，自己也不弃
    en: An empty hand loses nothing, and nor do you
  given:
    players: {p1: {hand: [trickster_take_the_shinies, dino_king_rex, dino_king_rex]}}
  moves: [{play: trickster_take_the_shinies}]
  expect:
    players: {p1: {hand: [dino_king_rex, dino_king_rex]}, p2: {discard: []}}
    event_counts: {CARDS_DISCARDED: 0}

- id: trickster_take_the_shinies-edge
  card: trickster_take_the_shinies
  kind: edge
  title:
    zh: 只有一张手牌就弃那一张
    en: A hand of one card loses that card
  given:
    players: {p1: {hand: [trickster_take_the_shinies]}, p2: {hand: [wizard_scry]}}
  moves: [{play: trickster_take_the_shinies}]
  expect:
    players: {p2: {hand: [], discard: [wizard_scry]}}

- id: dino_king_rex-firing
  card: dino_king_rex
  kind: firing
  title:
    zh: 力量为7，没有能力
    en: It brings 7 power and nothing else
  given:
    players: {p1: {hand: [dino_king_rex]}}
    bases: [{id: base_great_library}]
  moves: [{play: dino_king_rex, at: base_great_library}]
  expect:
    bases: {base_great_library: {minions: [p1 dino_king_rex], power: {p1: 7}}}

- id: dino_laser_triceratops-firing
  card: dino_laser_triceratops
  kind: firing
  title:
    zh: 必须消灭一个弱随从，哪怕是自己的
    en: It must destroy a weak minion, even your own
  given:
    players: {p1: {hand: [dino_laser_triceratops]}}
    bases:
      - {id: base_great_library, minions: [p1 pirate_first_mate, p2 trickster_gnome]}
      - {id: base_the_mothership, minions: [p2 pirate_first_mate]}
  moves: [{play: dino_laser_triceratops, at: base_great_library}]
  expect:
    bases:
      base_great_library: {minions: [p1 dino_laser_triceratops, p2 trickster_gnome]}
      base_the_mothership: {minions: [p2 pirate_first_mate]}

- id: dino_armor_stego-firing
  card: dino_armor_stego
  kind: firing
  title:
    zh: 只在其他玩家的回合力量+2
    en: It has +2 only on other players' turns
  given:
    bases: [{id: base_great_library, minions: [p1 dino_armor_stego, p2 dino_armor_stego]}]
  expect:
    bases: {base_great_library: {power: {p1: 3, p2: 5}}}

- id: dino_war_raptor-firing
  card: dino_war_raptor
  kind: firing
  title:
    zh: 这里每只迅猛龙都给+1，不分敌我
    en: Each Raptor here adds 1, whoever's it is
  given:
    players: {p1: {hand: [dino_war_raptor]}}
    bases:
      - {id: base_great_library, minions: [p1 dino_war_raptor, p2 dino_war_raptor]}
      - {id: base_the_mothership, minions: [p1 dino_war_raptor]}
  moves: [{play: dino_war_raptor, at: base_great_library}]
  expect:
    bases: {base_great_library: {power: {p1: 10, p2: 5}}, base_the_mothership: {power: {p1: 3}}}

- id: dino_augmentation-firing
  card: dino_augmentation
  kind: firing
  title:
    zh: 一个随从力量+4
    en: One minion gains 4 power
  given:
    players: {p1: {hand: [dino_augmentation]}}
    bases: [{id: base_great_library, minions: [p1 pirate_first_mate, p2 dino_king_rex]}]
  moves: [{play: dino_augmentation}, {choose: pirate_first_mate}]
  expect:
    bases: {base_great_library: {power: {p1: 6, p2: 7}}}

- id: dino_augmentation-edge
  card: dino_augmentation
  kind: edge
  title:
    zh: 回合结束后恢复
    en: It wears off with the turn
  given:
    players: {p1: {hand: [dino_augmentation]}}
    bases: [{id: base_great_library, minions: [p1 pirate_first_mate]}]
  moves: [{play: dino_augmentation}, end_turn]
  expect:
    bases: {base_great_library: {power: {p1: 2}}}

- id: dino_howl-firing
  card: dino_howl
  kind: firing
  title:
    zh: 在场的己方随从力量+1，之后打出的不算
    en: Your minions in play gain 1, and later ones do not
  given:
    players: {p1: {hand: [dino_howl, dino_king_rex]}}
    bases:
      - {id: base_great_library, minions: [p1 pirate_first_mate, p2 pirate_first_mate]}
      - {id: base_the_mothership, minions: [p1 pirate_first_mate]}
  moves: [{play: dino_howl}, {play: dino_king_rex, at: base_the_mothership}]
  expect:
    bases: {base_great_library: {power: {p1: 3, p2: 2}}, base_the_mothership: {power: {p1: 10}}}

- id: pirate_swashbuckling-firing
  card: pirate_swashbuckling
  kind: firing
  title:
    zh: 在场的己方随从力量+1，之后打出的不算
    en: Your minions in play gain 1, and later ones do not
  given:
    players: {p1: {hand: [pirate_swashbuckling, dino_king_rex]}}
    bases:
      - {id: base_great_library, minions: [p1 pirate_first_mate, p2 pirate_first_mate]}
      - {id: base_the_mothership, minions: [p1 pirate_first_mate]}
  moves: [{play: pirate_swashbuckling}, {play: dino_king_rex, at: base_the_mothership}]
  expect:
    bases: {base_great_library: {power: {p1: 3, p2: 2}}, base_the_mothership: {power: {p1: 10}}}

- id: dino_natural_selection-firing
  card: dino_natural_selection
  kind: firing
  title:
    zh: 消灭同一基地上严格更弱的随从
    en: It destroys a strictly weaker minion at the same base
  given:
    players: {p1: {hand: [dino_natural_selection]}}
    bases:
      - id: base_great_library
        minions: [p1 dino_laser_triceratops, p2 pirate_buccaneer, p2 trickster_gnome]
      - {id: base_the_mothership, minions: [p1 pirate_first_mate]}
  moves: [{play: dino_natural_selection}, {choose: dino_laser_triceratops}]
  expect:
    bases:
      base_great_library: {minions: [p1 dino_laser_triceratops, p2 pirate_buccaneer]}
      base_the_mothership: {minions: [p1 pirate_first_mate]}

- id: dino_rampage-firing
  card: dino_rampage
  kind: firing
  title:
    zh: 临界点降低，基地提前计分
    en: The lowered breakpoint makes the base score
  given:
    players: {p1: {hand: [dino_rampage]}}
    bases: [{id: base_the_jungle, minions: [p1 dino_king_rex]}]
  moves: [{play: dino_rampage}, end_turn]
  expect:
    players: {p1: {vp: 2}}
    bases: {base_the_jungle: null}

- id: dino_rampage-edge
  card: dino_rampage
  kind: edge
  title:
    zh: 回合结束后临界点恢复
    en: The breakpoint recovers with the turn's end
  given:
    players: {p1: {hand: [dino_rampage]}}
    bases: [{id: base_great_library, minions: [p1 dino_king_rex]}]
  moves: [{play: dino_rampage}, end_turn]
  expect:
    bases: {base_great_library: {breakpoint: 22}}
    event_counts: {BREAKPOINT_MODIFIED: 1}

- id: dino_survival_of_the_fittest-firing
  card: dino_survival_of_the_fittest
  kind: firing
  title:
    zh: 各基地消灭一个最弱的；力量全相同的基地除外
    en: One weakest goes at each base, except where all are equal
  given:
    players: {p1: {hand: [dino_survival_of_the_fittest]}}
    bases:
      - id: base_great_library
        minions: [p1 dino_king_rex, p1 pirate_first_mate, p2 pirate_first_mate]
      - {id: base_the_mothership, minions: [p1 trickster_gnome, p2 pirate_saucy_wench]}
      - {id: base_the_jungle, minions: [p1 trickster_gnome, p2 dino_king_rex]}
  moves: [{play: dino_survival_of_the_fittest}, {choose: p2 pirate_first_mate}]
  expect:
    bases:
      base_great_library: {minions: [p1 dino_king_rex, p1 pirate_first_mate]}
      base_the_mothership: {minions: [p1 trickster_gnome, p2 pirate_saucy_wench]}
      base_the_jungle: {minions: [p2 dino_king_rex]}

- id: dino_tooth_and_claw-firing
  card: dino_tooth_and_claw
  kind: firing
  title:
    zh: 消灭自己，只保住所附着的随从
    en: It destroys itself to save its host alone
  given:
    players: {p1: {hand: [pirate_cannon]}}
    bases:
      - id: base_great_library
        minions: [p2 pirate_first_mate + p2 dino_tooth_and_claw, p2 wizard_neophyte]
  moves: [{play: pirate_cannon}, {choose: [pirate_first_mate, wizard_neophyte]}]
  expect:
    players: {p2: {discard: [dino_tooth_and_claw, wizard_neophyte]}}
    bases: {base_great_library: {minions: [p2 pirate_first_mate]}}

- id: dino_tooth_and_claw-non-firing
  card: dino_tooth_and_claw
  kind: non-firing
  title:
    zh: 不挡自己的牌
    en: It lets its own player's cards through
  given:
    players: {p1: {hand: [dino_howl]}}
    bases: [{id: base_great_library, minions: [p1 pirate_first_mate + p1 dino_tooth_and_claw]}]
  moves: [{play: dino_howl}]
  expect:
    bases:
      base_great_library: {minions: [p1 pirate_first_mate + p1 dino_tooth_and_claw], power: {p1: 3}}

- id: dino_upgrade-firing
  card: dino_upgrade
  kind: firing
  title:
    zh: 力量+2，并随随从一起移动
    en: It adds 2 power, and moves with its host
  given:
    players: {p1: {hand: [dino_upgrade]}, p2: {hand: [pirate_shanghai]}}
    bases: [{id: base_great_library, minions: [p1 pirate_first_mate]}, {id: base_the_mothership}]
  moves:
    - {play: dino_upgrade, at: pirate_first_mate}
    - end_turn
    - {play: pirate_shanghai}
    - {choose: base_the_mothership}
  expect:
    bases:
      base_the_mothership: {minions: [p1 pirate_first_mate + p1 dino_upgrade], power: {p1: 4}}

- id: dino_upgrade-edge
  card: dino_upgrade
  kind: edge
  title:
    zh: 随从离场时被弃掉
    en: It is discarded when its host leaves
  given:
    players: {p1: {hand: [dino_natural_selection]}}
    bases:
      - id: base_great_library
        minions: [p1 dino_king_rex, p2 pirate_first_mate + p2 dino_upgrade]
  moves: [{play: dino_natural_selection}]
  expect:
    players: {p2: {discard: [pirate_first_mate, dino_upgrade]}}
    events: [MINION_DESTROYED, ONGOING_DETACHED]

- id: dino_wildlife_preserve-firing
  card: dino_wildlife_preserve
  kind: firing
  title:
    zh: 这里的己方随从不受对手战术影响，藏身处也不必用掉
    en: Your minions here are immune, so a Hideout is not spent
  given:
    players: {p1: {hand: [pirate_cannon]}}
    bases:
      - id: base_great_library
        minions: [p2 pirate_first_mate]
        actions: [p2 dino_wildlife_preserve, p2 trickster_hideout]
      - {id: base_the_mothership, minions: [p2 wizard_neophyte]}
  moves: [{play: pirate_cannon}, {choose: [pirate_first_mate, wizard_neophyte]}]
  expect:
    bases:
      base_great_library:
        minions: [p2 pirate_first_mate]
        actions: [p2 dino_wildlife_preserve, p2 trickster_hideout]
      base_the_mothership: {minions: []}

- id: dino_wildlife_preserve-edge
  card: dino_wildlife_preserve
  kind: edge
  title:
    zh: 对手的战术附着不上去
    en: Another player's action cannot be attached
  given:
    players: {p1: {hand: [dino_upgrade]}}
    bases:
      - id: base_great_library
        minions: [p2 pirate_first_mate]
        actions: [p2 dino_wildlife_preserve]
  moves: [{play: dino_upgrade, at: pirate_first_mate}]
  expect:
    players: {p1: {discard: [dino_upgrade]}}
    bases: {base_great_library: {minions: [p2 pirate_first_mate]}}

- id: pirate_king-firing
  card: pirate_king
  kind: firing
  title:
    zh: 计分前赶到，夺得第一
    en: It sails in before scoring and takes first place
  given:
    bases:
      - id: base_the_jungle
        minions: [p1 dino_king_rex, p2 dino_laser_triceratops, p2 trickster_gnome]
      - {id: base_great_library, minions: [p2 pirate_king]}
  moves: [end_turn, accept]
  expect:
    players: {p1: {vp: 0}, p2: {vp: 2}}
    bases: {base_great_library: {minions: []}}

- id: pirate_buccaneer-firing
  card: pirate_buccaneer
  kind: firing
  title:
    zh: 以移动代替被消灭
    en: It moves in place of being destroyed
  given:
    players: {p1: {hand: [dino_natural_selection]}}
    bases:
      - {id: base_cave_of_shinies, minions: [p1 dino_king_rex, p2 pirate_buccaneer]}
      - {id: base_the_mothership}
  moves: [{play: dino_natural_selection}, {choose: base_the_mothership, by: p2}]
  expect:
    players: {p2: {vp: 0, discard: []}}
    bases: {base_the_mothership: {minions: [p2 pirate_buccaneer]}}

- id: pirate_buccaneer-edge
  card: pirate_buccaneer
  kind: edge
  title:
    zh: 躲过矮妖之后，火焰陷阱也追不到它
    en: Once away from a Leprechaun it is out of the trap's reach
  given:
    players: {p1: {hand: [pirate_buccaneer]}}
    bases:
      - id: base_great_library
        minions: [p2 trickster_leprechaun]
        actions: [p2 trickster_flame_trap]
      - {id: base_the_mothership}
  moves:
    - {play: pirate_buccaneer, at: base_great_library}
    - {choose: trickster_leprechaun}
    - {choose: base_the_mothership}
  expect:
    bases:
      base_great_library: {actions: []}
      base_the_mothership: {minions: [p1 pirate_buccaneer]}
    event_counts: {MINION_MOVED: 1}

- id: pirate_saucy_wench-firing
  card: pirate_saucy_wench
  kind: firing
  title:
    zh: 可以消灭这里的一个弱随从
    en: It may destroy a weak minion here
  given:
    players: {p1: {hand: [pirate_saucy_wench]}}
    bases: [{id: base_great_library, minions: [p2 pirate_first_mate, p2 trickster_gnome]}]
  moves:
    - {play: pirate_saucy_wench, at: base_great_library}
    - {choose: trickster_gnome, refused: true}
    - {choose: pirate_first_mate}
  expect:
    bases: {base_great_library: {minions: [p1 pirate_saucy_wench, p2 trickster_gnome]}}

- id: pirate_first_mate-firing
  card: pirate_first_mate
  kind: firing
  title:
    zh: 计分后移走，免于被弃
    en: It leaves after scoring and is not discarded
  given:
    bases:
      - {id: base_the_jungle, minions: [p1 dino_king_rex, p1 trickster_gnome, p2 pirate_first_mate]}
      - {id: base_great_library}
  moves: [end_turn, {choose: base_great_library, by: p2}]
  expect:
    players: {p1: {discard: [dino_king_rex, trickster_gnome]}, p2: {discard: []}}
    bases: {base_great_library: {minions: [p2 pirate_first_mate]}}

- id: pirate_broadside-firing
  card: pirate_broadside
  kind: firing
  title:
    zh: 消灭一名玩家在该基地的所有弱随从
    en: It sinks one player's weak minions at a base of yours
  given:
    players: {p1: {hand: [pirate_broadside]}}
    bases:
      - id: base_great_library
        minions:
          - p1 pirate_first_mate
          - p2 pirate_first_mate
          - p2 wizard_neophyte
          - p2 trickster_gnome
      - {id: base_the_mothership, minions: [p2 pirate_first_mate]}
  moves: [{play: pirate_broadside}, {choose: p2}]
  expect:
    bases:
      base_great_library: {minions: [p1 pirate_first_mate, p2 trickster_gnome]}
      base_the_mothership: {minions: [p2 pirate_first_mate]}

- id: pirate_cannon-firing
  card: pirate_cannon
  kind: firing
  title:
    zh: 至多消灭两个弱随从
    en: It destroys no more than two weak minions
  given:
    players: {p1: {hand: [pirate_cannon]}}
    bases:
      - {id: base_great_library, minions: [p2 pirate_first_mate, p2 pirate_first_mate]}
      - {id: base_the_mothership, minions: [p2 wizard_neophyte]}
  moves:
    - {play: pirate_cannon}
    - {choose: [pirate_first_mate, pirate_first_mate, wizard_neophyte], refused: true}
    - {choose: [pirate_first_mate, wizard_neophyte]}
  expect:
    bases:
      base_great_library: {minions: [p2 pirate_first_mate]}
      base_the_mothership: {minions: []}

- id: pirate_cannon-non-firing
  card: pirate_cannon
  kind: non-firing
  title:
    zh: 可以一个也不选
    en: It may choose none
  given:
    players: {p1: {hand: [pirate_cannon]}}
    bases: [{id: base_great_library, minions: [p1 pirate_first_mate]}]
  moves: [{play: pirate_cannon}, {choose: []}]
  expect:
    bases: {base_great_library: {minions: [p1 pirate_first_mate]}}

- id: pirate_dinghy-firing
  card: pirate_dinghy
  kind: firing
  title:
    zh: 两个随从可以去不同的基地
    en: Two minions may go to different bases
  given:
    players: {p1: {hand: [pirate_dinghy]}}
    bases:
      - {id: base_great_library, minions: [p1 dino_king_rex, p1 pirate_first_mate]}
      - {id: base_the_mothership}
      - {id: base_the_jungle}
  moves:
    - {play: pirate_dinghy}
    - {choose: [dino_king_rex, pirate_first_mate]}
    - {choose: base_great_library, refused: true}
    - {choose: base_the_mothership}
    - {choose: base_the_jungle}
  expect:
    bases:
      base_great_library: {minions: []}
      base_the_mothership: {minions: [p1 dino_king_rex]}
      base_the_jungle: {minions: [p1 pirate_first_mate]}

- id: pirate_full_sail-firing
  card: pirate_full_sail
  kind: firing
  title:
    zh: 在对手回合的计分前打出
    en: It is played before scoring, in another player's turn
  given:
    players: {p2: {hand: [pirate_full_sail]}}
    bases:
      - {id: base_the_jungle, minions: [p1 dino_king_rex, p1 trickster_leprechaun]}
      - {id: base_great_library, minions: [p2 dino_king_rex, p2 dino_king_rex]}
  moves:
    - end_turn
    - {play: pirate_full_sail, by: p2}
    - {choose: [dino_king_rex, dino_king_rex]}
    - {choose: base_the_jungle}
    - {choose: base_the_jungle}
  expect:
    players: {p1: {vp: 0}, p2: {vp: 2, discard: [pirate_full_sail, dino_king_rex, dino_king_rex]}}

- id: pirate_full_sail-edge
  card: pirate_full_sail
  kind: edge
  title:
    zh: 力量撤走后基地照样计分
    en: The base still scores once the power has left
  given:
    players: {p1: {hand: [pirate_full_sail]}}
    bases:
      - id: base_the_jungle
        minions: [p1 dino_king_rex, p1 dino_laser_triceratops, p2 trickster_gnome]
      - {id: base_great_library}
  moves:
    - end_turn
    - {play: pirate_full_sail}
    - {choose: [dino_king_rex, dino_laser_triceratops]}
    - {choose: base_great_library}
    - {choose: base_great_library}
  expect:
    players: {p1: {vp: 0}, p2: {vp: 2}}
    bases:
      base_the_jungle: null
      base_great_library: {minions: [p1 dino_king_rex, p1 dino_laser_triceratops]}

- id: pirate_powderkeg-firing
  card: pirate_powderkeg
  kind: firing
  title:
    zh: 连同不比它强的随从一起消灭
    en: Your minion takes with it all that are no stronger
  given:
    players: {p1: {hand: [pirate_powderkeg]}}
    bases:
      - id: base_great_library
        minions:
          - p1 pirate_saucy_wench
          - p2 trickster_gnome
          - p2 pirate_first_mate
          - p2 dino_laser_triceratops
  moves: [{play: pirate_powderkeg}]
  expect:
    players: {p1: {discard: [pirate_powderkeg, pirate_saucy_wench]}}
    bases: {base_great_library: {minions: [p2 dino_laser_triceratops]}}

- id: pirate_sea_dogs-firing
  card: pirate_sea_dogs
  kind: firing
  title:
    zh: 把对手该派系的随从一起移走
    en: Other players' minions of the faction move together
  given:
    players: {p1: {hand: [pirate_sea_dogs]}}
    bases:
      - id: base_great_library
        minions: [p1 dino_king_rex, p2 dino_king_rex, p2 dino_laser_triceratops, p2 trickster_gnome]
      - {id: base_the_mothership}
  moves:
    - {play: pirate_sea_dogs}
    - {choose: dinosaurs}
    - {choose: base_great_library}
    - {choose: base_the_mothership}
  expect:
    bases:
      base_great_library: {minions: [p1 dino_king_rex, p2 trickster_gnome]}
      base_the_mothership: {minions: [p2 dino_king_rex, p2 dino_laser_triceratops]}

- id: pirate_shanghai-firing
  card: pirate_shanghai
  kind: firing
  title:
    zh: 移动对手的一个随从
    en: It moves one minion of another player's
  given:
    players: {p1: {hand: [pirate_shanghai]}}
    bases:
      - id: base_great_library
        minions: [p1 pirate_first_mate, p2 dino_king_rex, p2 trickster_gnome]
      - {id: base_the_mothership}
  moves:
    - {play: pirate_shanghai}
    - {choose: pirate_first_mate, refused: true}
    - {choose: dino_king_rex}
    - {choose: base_the_mothership}
  expect:
    bases:
      base_great_library: {minions: [p1 pirate_first_mate, p2 trickster_gnome]}
      base_the_mothership: {minions: [p2 dino_king_rex]}

- id: wizard_archmage-firing
  card: wizard_archmage
  kind: firing
  title:
    zh: 打出当回合和之后的回合都多一张战术
    en: It gives an extra action now and in later turns
  given:
    players: {p1: {hand: [wizard_archmage, dino_howl, dino_howl]}}
    bases: [{id: base_great_library}]
  moves:
    - {play: wizard_archmage, at: base_great_library}
    - {play: dino_howl}
    - {play: dino_howl}
    - end_turn
    - end_turn
  expect:
    limits: {actions: 2}
    players: {p1: {discard: [dino_howl, dino_howl]}}
    event_counts: {LIMIT_MODIFIED: 2}

- id: wizard_chronomage-firing
  card: wizard_chronomage
  kind: firing
  title:
    zh: 本回合多一张战术
    en: It gives one extra action
  given:
    players: {p1: {hand: [wizard_chronomage]}}
    bases: [{id: base_great_library}]
  moves: [{play: wizard_chronomage, at: base_great_library}]
  expect:
    limits: {minions: 0, actions: 2}

- id: wizard_enchantress-firing
  card: wizard_enchantress
  kind: firing
  title:
    zh: 抽一张牌
    en: It draws one card
  given:
    players: {p1: {hand: [wizard_enchantress], deck: [wizard_scry, dino_howl]}}
    bases: [{id: base_great_library}]
  moves: [{play: wizard_enchantress, at: base_great_library}]
  expect:
    players: {p1: {hand: [wizard_scry], deck: [dino_howl]}}

- id: wizard_neophyte-firing
  card: wizard_neophyte
  kind: firing
  title:
    zh: 翻出的战术作为额外战术打出
    en: The revealed action is played as an extra
  given:
    players:
      p1:
        hand: [wizard_neophyte]
        deck: [wizard_mystic_studies, dino_howl, wizard_scry, dino_king_rex]
    bases: [{id: base_great_library}]
  moves: [{play: wizard_neophyte, at: base_great_library}, {choose: PlayAsExtra}]
  expect:
    limits: {actions: 1}
    players:
      p1: {hand: [dino_howl, wizard_scry], deck: [dino_king_rex], discard: [wizard_mystic_studies]}

- id: wizard_neophyte-firing-2
  card: wizard_neophyte
  kind: firing
  title:
    zh: 翻出的战术加入手牌
    en: The revealed action is taken into the hand
  given:
    players: {p1: {hand: [wizard_neophyte], deck: [wizard_mystic_studies, dino_king_rex]}}
    bases: [{id: base_great_library}]
  moves: [{play: wizard_neophyte, at: base_great_library}, {choose: TakeIntoHand}]
  expect:
    players: {p1: {hand: [wizard_mystic_studies], deck: [dino_king_rex]}}

- id: wizard_neophyte-non-firing
  card: wizard_neophyte
  kind: non-firing
  title:
    zh: 翻出的随从留在牌库顶
    en: A revealed minion stays on top
  given:
    players: {p1: {hand: [wizard_neophyte], deck: [dino_king_rex, dino_howl]}}
    bases: [{id: base_great_library}]
  moves: [{play: wizard_neophyte, at: base_great_library}]
  expect:
    players: {p1: {hand: [], deck: [dino_king_rex, dino_howl]}}
    event_counts: {CARDS_REVEALED: 1}

- id: wizard_mass_enchantment-firing
  card: wizard_mass_enchantment
  kind: firing
  title:
    zh: 打出对手的战术，用完归还其弃牌堆
    en: Another's action works for you and goes to their discard pile
  given:
    seats: 3
    players:
      p1: {hand: [wizard_mass_enchantment]}
      p2: {deck: [dino_howl, dino_king_rex]}
      p3: {deck: [wizard_scry]}
    bases: [{id: base_great_library, minions: [p1 pirate_first_mate, p2 pirate_first_mate]}]
  moves: [{play: wizard_mass_enchantment}, {choose: p2 dino_howl}]
  expect:
    players: {p2: {deck: [dino_king_rex], discard: [dino_howl]}, p3: {deck: [wizard_scry]}}
    bases: {base_great_library: {power: {p1: 3, p2: 2}}}

- id: wizard_mass_enchantment-edge
  card: wizard_mass_enchantment
  kind: edge
  title:
    zh: 借来的陷阱归你控制
    en: A borrowed trap is yours, and catches its owner
  given:
    players:
      p1: {hand: [wizard_mass_enchantment]}
      p2: {hand: [dino_king_rex], deck: [trickster_flame_trap]}
    bases: [{id: base_great_library}]
  moves:
    - {play: wizard_mass_enchantment}
    - {choose: trickster_flame_trap}
    - {choose: base_great_library}
    - end_turn
    - {play: dino_king_rex, at: base_great_library}
  expect:
    players:
      p1: {discard: [wizard_mass_enchantment]}
      p2: {discard: [dino_king_rex, trickster_flame_trap]}

- id: wizard_mystic_studies-firing
  card: wizard_mystic_studies
  kind: firing
  title:
    zh: 抽两张牌
    en: It draws two cards
  given:
    players: {p1: {hand: [wizard_mystic_studies], deck: [wizard_scry, dino_howl, dino_king_rex]}}
  moves: [{play: wizard_mystic_studies}]
  expect:
    players: {p1: {hand: [wizard_scry, dino_howl], deck: [dino_king_rex]}}

- id: wizard_portal-firing
  card: wizard_portal
  kind: firing
  title:
    zh: 拿走想要的随从，其余的排序放回
    en: It takes the chosen minions and orders the rest
  given:
    players:
      p1:
        hand: [wizard_portal]
        deck:
          - dino_howl
          - pirate_first_mate
          - wizard_scry
          - pirate_first_mate
          - trickster_gnome
          - dino_king_rex
  moves:
    - {play: wizard_portal}
    - {choose: [dino_howl], refused: true}
    - {choose: [pirate_first_mate, pirate_first_mate]}
    - {choose: wizard_scry}
    - {choose: trickster_gnome}
  expect:
    players:
      p1:
        hand: [pirate_first_mate, pirate_first_mate]
        deck: [wizard_scry, trickster_gnome, dino_howl, dino_king_rex]

- id: wizard_sacrifice-firing
  card: wizard_sacrifice
  kind: firing
  title:
    zh: 按力量抽牌，再消灭该随从
    en: It draws by power and then destroys the minion
  given:
    players: {p1: {hand: [wizard_sacrifice]}}
    bases:
      - id: base_great_library
        minions: [p1 pirate_first_mate + p1 dino_upgrade, p2 dino_king_rex]
  moves: [{play: wizard_sacrifice}]
  expect:
    players: {p1: {hand_size: 4, discard: [wizard_sacrifice, pirate_first_mate, dino_upgrade]}}
    events: [CARDS_DRAWN, MINION_DESTROYED]

- id: wizard_scry-firing
  card: wizard_scry
  kind: firing
  title:
    zh: 从牌库找出一张战术
    en: It fetches an action from the deck
  given:
    players: {p1: {hand: [wizard_scry], deck: [dino_king_rex, dino_howl, pirate_cannon]}}
  moves: [{play: wizard_scry}, {choose: dino_king_rex, refused: true}, {choose: pirate_cannon}]
  expect:
    players: {p1: {hand: [pirate_cannon], deck_size: 2}}
    events: [CARDS_TAKEN, DECK_SHUFFLED]

- id: wizard_summon-firing
  card: wizard_summon
  kind: firing
  title:
    zh: 本回合多一个随从
    en: It gives one extra minion
  given:
    players: {p1: {hand: [wizard_summon, dino_king_rex, pirate_first_mate, pirate_first_mate]}}
    bases: [{id: base_great_library}]
  moves:
    - {play: wizard_summon}
    - {play: dino_king_rex, at: base_great_library}
    - {play: pirate_first_mate, at: base_great_library}
    - {play: pirate_first_mate, at: base_great_library, refused: true}
  expect:
    bases: {base_great_library: {minions: [p1 dino_king_rex, p1 pirate_first_mate]}}

- id: wizard_time_loop-firing
  card: wizard_time_loop
  kind: firing
  title:
    zh: 本回合多两张战术
    en: It gives two extra actions
  given:
    players: {p1: {hand: [wizard_time_loop]}}
  moves: [{play: wizard_time_loop}]
  expect:
    limits: {minions: 1, actions: 2}

- id: wizard_winds_of_change-firing
  card: wizard_winds_of_change
  kind: firing
  title:
    zh: 手牌洗回牌库，重抽五张，并多一张战术
    en: It trades the hand for five cards and an extra action
  given:
    players:
      p1:
        hand: [wizard_winds_of_change, dino_howl, dino_howl]
        deck: [dino_king_rex, dino_king_rex, dino_king_rex]
  moves: [{play: wizard_winds_of_change}]
  expect:
    limits: {actions: 1}
    players:
      p1:
        hand: [dino_howl, dino_howl, dino_king_rex, dino_king_rex, dino_king_rex]
        deck: []
        discard: [wizard_winds_of_change]

- id: base_the_jungle-firing
  card: base_the_jungle
  kind: firing
  title:
    zh: 只有第一名得分
    en: Only first place pays
  given:
    bases: [{id: base_the_jungle, minions: [p1 dino_king_rex, p2 trickster_leprechaun]}]
  moves: [end_turn]
  expect:
    players: {p1: {vp: 2}, p2: {vp: 0}}
    bases: {base_the_jungle: null}

- id: base_tar_pits-firing
  card: base_tar_pits
  kind: firing
  title:
    zh: 被消灭的随从放到牌库底
    en: A destroyed minion goes under its owner's deck
  given:
    players: {p1: {hand: [dino_laser_triceratops]}, p2: {deck: [dino_king_rex]}}
    bases: [{id: base_tar_pits, minions: [p2 pirate_first_mate]}]
  moves: [{play: dino_laser_triceratops, at: base_tar_pits}]
  expect:
    players: {p2: {deck: [dino_king_rex, pirate_first_mate], discard: []}}

- id: base_central_brain-firing
  card: base_central_brain
  kind: firing
  title:
    zh: 这里的随从力量+1
    en: Minions here have +1 power
  given:
    bases:
      - id: base_central_brain
        minions: [p1 pirate_first_mate, p2 dino_king_rex, p2 pirate_first_mate]
      - {id: base_great_library, minions: [p1 pirate_first_mate]}
  expect:
    bases: {base_central_brain: {power: {p1: 3, p2: 11}}, base_great_library: {power: {p1: 2}}}

- id: base_the_mothership-firing
  card: base_the_mothership
  kind: firing
  title:
    zh: 第一名收回一个弱随从
    en: The winner takes back a weak minion
  given:
    bases:
      - id: base_the_mothership
        minions:
          - p1 dino_king_rex
          - p1 dino_laser_triceratops
          - p1 trickster_gnome
          - p2 trickster_gnome
          - p2 trickster_gnome
  moves:
    - end_turn
    - {choose: dino_laser_triceratops, refused: true}
    - {choose: p2 trickster_gnome, refused: true}
    - {choose: trickster_gnome, by: p1}
  expect:
    players:
      p1:
        vp: 4
        hand: [trickster_gnome, dino_king_rex, dino_king_rex]
        discard: [dino_king_rex, dino_laser_triceratops]
      p2: {vp: 2}

- id: base_haunted_house-firing
  card: base_haunted_house
  kind: firing
  title:
    zh: 第一名弃光手牌，再抽五张
    en: The winner discards their hand and draws five
  given:
    players: {p1: {hand: [dino_howl]}, p2: {hand: [wizard_scry, wizard_scry]}}
    bases:
      - {id: base_haunted_house, minions: [p1 dino_king_rex, p2 dino_king_rex, p2 dino_king_rex]}
  moves: [end_turn]
  expect:
    players:
      p1: {vp: 3, hand_size: 3}
      p2:
        vp: 5
        hand: [dino_king_rex, dino_king_rex, dino_king_rex, dino_king_rex, dino_king_rex]
        discard: [wizard_scry, wizard_scry, dino_king_rex, dino_king_rex]

- id: base_great_library-firing
  card: base_great_library
  kind: firing
  title:
    zh: 在场的玩家各自决定是否抽牌
    en: Each player there decides whether to draw
  given:
    seats: 3
    bases:
      - id: base_great_library
        minions: [p1 dino_king_rex, p1 dino_king_rex, p2 dino_king_rex, p2 trickster_gnome]
  moves: [end_turn, decline, accept]
  expect:
    players: {p1: {hand_size: 2}, p2: {hand_size: 1}, p3: {hand_size: 0}}

- id: base_cave_of_shinies-firing
  card: base_cave_of_shinies
  kind: firing
  title:
    zh: 被消灭随从的拥有者得1分
    en: The owner of each destroyed minion gains 1 VP
  given:
    players: {p1: {hand: [pirate_cannon]}}
    bases: [{id: base_cave_of_shinies, minions: [p2 pirate_first_mate, p2 wizard_neophyte]}]
  moves: [{play: pirate_cannon}, {choose: [pirate_first_mate, wizard_neophyte]}]
  expect:
    players: {p1: {vp: 0}, p2: {vp: 2}}

- id: base_rhodes_plaza-firing
  card: base_rhodes_plaza
  kind: firing
  title:
    zh: 每个随从得1分
    en: Each minion is worth 1 VP
  given:
    bases:
      - id: base_rhodes_plaza
        minions:
          - p1 dino_king_rex
          - p1 dino_king_rex
          - p2 trickster_gnome
          - p2 trickster_gnome
          - p2 dino_laser_triceratops
  moves: [end_turn]
  expect:
    players: {p1: {vp: 2}, p2: {vp: 3}}

- id: base_the_factory-firing
  card: base_the_factory
  kind: firing
  title:
    zh: 第一名每满5点力量得1分
    en: The winner gains 1 VP for each full 5 power
  given:
    bases:
      - id: base_the_factory
        minions: [p1 dino_king_rex, p1 dino_king_rex, p2 dino_king_rex, p2 dino_laser_triceratops]
  moves: [end_turn]
  expect:
    players: {p1: {vp: 4}, p2: {vp: 2}}
