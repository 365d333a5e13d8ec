# The scenarios that a new site starts with, by the role that they are filed under.
# The test suite runs these too. Villagers fill the seats after those listed, up to `size`.
piper:
  - number: 1
    title: {zh: 轮到他时，可以吹笛, en: "On his turn at night he may play"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: until, what: NIGHT_PIPER_CHARM}
      - {kind: phase, what: night}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4]}
      - {kind: marked, seat: p1, what: night_piper_charm, seats: [p3, p4]}
  - number: 2
    title: {zh: 一夜迷住两个人, en: "Two seats are charmed in a night"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4]}
      - {kind: dawn}
      - {kind: listed, seat: p1, what: piperCharmedIds, seats: [p3, p4]}
  - number: 3
    title: {zh: 名单逐夜累积，一人只记一次, en: "The list grows by the night and holds a seat once"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false, piperCanRecharm: true}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4]}
      - {kind: night}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p4, p5]}
      - {kind: dawn}
      - {kind: listed, seat: p1, what: piperCharmedIds, seats: [p3, p4, p5]}
  - number: 4
    title: {zh: “昨夜名单”只有新迷住的人, en: "The latest list holds only the newly charmed"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false, piperCanRecharm: true}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4]}
      - {kind: night}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p4, p5]}
      - {kind: dawn}
      - {kind: listed, seat: p1, what: piperLastCharmedIds, seats: [p5]}
  - number: 5
    title: {zh: 狼人和村民都吹不了笛, en: "Neither a wolf nor a villager may charm"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: until, what: NIGHT_PIPER_CHARM}
      - {kind: refused, seat: p2, what: NIGHT_PIPER_CHARM, seats: [p4, p5], text: 现在不能这样做}
      - {kind: refused, seat: p3, what: NIGHT_PIPER_CHARM, seats: [p4, p5], text: 现在不能这样做}
  - number: 6
    title: {zh: 白天不能吹笛, en: "No charm by day"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: until, what: SPEECH_DONE}
      - {kind: phase, what: day_discussion}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4], text: 现在不能这样做}
  - number: 7
    title: {zh: 狼人睁眼时不能抢先吹笛, en: "No charm while the wolves are awake"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: until, what: NIGHT_WOLF_KILL}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4], text: 现在不能这样做}
  - number: 8
    title: {zh: 这一夜不吹，名单不变, en: "Passing charms nobody"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4]}
      - {kind: night}
      - {kind: until, what: NIGHT_PIPER_CHARM}
      - {kind: move, seat: p1, what: NIGHT_SKIP}
      - {kind: dawn}
      - {kind: listed, seat: p1, what: piperCharmedIds, seats: [p3, p4]}
      - {kind: listed, seat: p1, what: piperLastCharmedIds}
  - number: 9
    title: {zh: 没有给出目标名单就不受理, en: "Targets must come as a list"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: until, what: NIGHT_PIPER_CHARM}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, text: 必须选择目标玩家, sent: missing}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, text: 必须选择目标玩家}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3], text: 必须选择目标玩家, sent: bare}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, text: 必须选择目标玩家, sent: "null"}
  - number: 10
    title: {zh: 人数多一个、少一个都不行, en: "One target too many or too few is refused"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: until, what: NIGHT_PIPER_CHARM}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3], text: 必须选择目标玩家（正好 2 名）}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4, p5], text: 必须选择目标玩家（正好 2 名）}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4]}
      - {kind: dawn}
      - {kind: listed, seat: "@dm", what: piperCharmedIds, seats: [p3, p4]}
      - {kind: again, what: piperCharmTargetsPerNight, value: 1}
      - {kind: until, what: NIGHT_PIPER_CHARM}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, text: 必须选择目标玩家}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4], text: 必须选择目标玩家（正好 1 名）}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3]}
      - {kind: dawn}
      - {kind: listed, seat: "@dm", what: piperCharmedIds, seats: [p3]}
      - {kind: again, what: piperCharmTargetsPerNight, value: 3}
      - {kind: until, what: NIGHT_PIPER_CHARM}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4], text: 必须选择目标玩家（正好 3 名）}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4, p5, p6], text: 必须选择目标玩家（正好 3 名）}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4, p5]}
      - {kind: dawn}
      - {kind: listed, seat: "@dm", what: piperCharmedIds, seats: [p3, p4, p5]}
  - number: 11
    title: {zh: 不能选桌上没有的座位, en: "A seat that is not at the table is refused"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: until, what: NIGHT_PIPER_CHARM}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p99], text: 目标玩家不存在}
  - number: 12
    title: {zh: 出局的人不能选，迷住过的也一样, en: "The dead are refused as dead, charmed or not"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p2, what: NIGHT_WOLF_KILL, seats: [p5]}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4]}
      - {kind: move, seat: "@all", what: DAY_VOTE, seats: [p3]}
      - {kind: night}
      - {kind: until, what: NIGHT_PIPER_CHARM}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p5, p6], text: 目标玩家已死亡}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p6], text: 目标玩家已死亡}
  - number: 13
    title: {zh: 一个人不能选两遍, en: "One seat cannot be named twice"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: until, what: NIGHT_PIPER_CHARM}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p3], text: 不能重复选择同一名玩家}
  - number: 14
    title: {zh: 默认不能选自己, en: "By default he cannot name himself"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: until, what: NIGHT_PIPER_CHARM}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p1, p3], text: 魔笛手不能魅惑自己}
  - number: 15
    title: {zh: 打开选项后可以选自己, en: "By option he may name himself"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false, piperCanCharmSelf: true}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p1, p3]}
      - {kind: dawn}
      - {kind: listed, seat: "@dm", what: piperCharmedIds, seats: [p1, p3]}
  - number: 16
    title: {zh: 默认不能再选已迷住的人, en: "By default the charmed cannot be named again"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4]}
      - {kind: night}
      - {kind: until, what: NIGHT_PIPER_CHARM}
      - {kind: refused, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p4, p5], text: 目标已被魅惑}
  - number: 17
    title: {zh: 迷住其余所有人，独自获胜, en: "He wins alone once all the others are charmed"}
    seats: [piper, werewolf]
    size: 7
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p2, p3]}
      - {kind: night}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p4, p5]}
      - {kind: night}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p6, p7]}
      - {kind: dawn}
      - {kind: wins, what: piper, seats: [p1]}
      - {kind: ends, what: all_alive_charmed}
      - {kind: phase, what: ended}
  - number: 18
    title: {zh: 还差一个人就不算赢, en: "One uncharmed seat is enough to stop him"}
    seats: [piper, werewolf]
    size: 6
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p2, p3]}
      - {kind: night}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p4, p5]}
      - {kind: dawn}
      - {kind: goes_on}
  - number: 19
    title: {zh: 出局后不能获胜，除非选项允许, en: "Once dead he wins only by option"}
    seats: [piper, werewolf]
    size: 6
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p2, p3]}
      - {kind: night}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p4, p5]}
      - {kind: move, seat: "@all", what: DAY_VOTE, seats: [p1]}
      - {kind: night}
      - {kind: move, seat: p2, what: NIGHT_WOLF_KILL, seats: [p6]}
      - {kind: dawn}
      - {kind: goes_on}
      - {kind: again, what: piperNeedsAliveToWin, value: false}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p2, p3]}
      - {kind: night}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p4, p5]}
      - {kind: move, seat: "@all", what: DAY_VOTE, seats: [p1]}
      - {kind: night}
      - {kind: move, seat: p2, what: NIGHT_WOLF_KILL, seats: [p6]}
      - {kind: dawn}
      - {kind: wins, what: piper, seats: [p1]}
      - {kind: ends, what: all_alive_charmed}
  - number: 20
    title: {zh: 吹完笛还没赢，天亮才赢, en: "The win waits for the night to be settled"}
    seats: [piper, werewolf]
    size: 7
    options: {captainEnabled: false, piperCharmTargetsPerNight: 3}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p2, p3, p4]}
      - {kind: night}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p5, p6, p7]}
      - {kind: goes_on}
      - {kind: dawn}
      - {kind: wins, what: piper, seats: [p1]}
      - {kind: ends, what: all_alive_charmed}
  - number: 21
    title: {zh: 出局的人不再挡他的路, en: "The dead do not stand in his way"}
    seats: [piper, werewolf]
    size: 6
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p2, p3]}
      - {kind: night}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p4, p5]}
      - {kind: move, seat: "@all", what: DAY_VOTE, seats: [p3]}
      - {kind: goes_on}
      - {kind: night}
      - {kind: move, seat: "@all", what: DAY_VOTE, seats: [p6]}
      - {kind: wins, what: piper, seats: [p1]}
      - {kind: ends, what: all_alive_charmed}
  - number: 22
    title: {zh: 全场只剩他一人，也算他赢, en: "He wins when left alone"}
    seats: [piper, werewolf, hunter, cupid]
    size: 6
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p4, what: NIGHT_CUPID_LINK, seats: [p2, p5]}
      - {kind: dawn}
      - {kind: move, seat: "@dm", what: DM_KILL, seats: [p4]}
      - {kind: night}
      - {kind: move, seat: p2, what: NIGHT_WOLF_KILL, seats: [p3]}
      - {kind: dawn}
      - {kind: move, seat: "@dm", what: DM_KILL, seats: [p6]}
      - {kind: move, seat: p3, what: HUNTER_SHOOT, seats: [p2]}
      - {kind: dead, seats: [p2, p3, p4, p5, p6]}
      - {kind: wins, what: piper, seats: [p1]}
      - {kind: ends, what: all_alive_charmed}
  - number: 23
    title: {zh: 与好人同时达成，算他赢, en: "His win comes before the village's"}
    seats: [piper, werewolf]
    size: 6
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4]}
      - {kind: night}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p5, p6]}
      - {kind: move, seat: "@all", what: DAY_VOTE, seats: [p2]}
      - {kind: wins, what: piper, seats: [p1]}
      - {kind: ends, what: all_alive_charmed}
  - number: 24
    title: {zh: 与小丑同时达成，算小丑赢, en: "The jester's win comes before his"}
    seats: [piper, werewolf, jester]
    size: 6
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p2, p4]}
      - {kind: night}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p5, p6]}
      - {kind: move, seat: "@all", what: DAY_VOTE, seats: [p3]}
      - {kind: wins, what: jester}
      - {kind: ends, what: jester_executed}
  - number: 25
    title: {zh: 被狼人刀掉后，整夜都吹不了笛, en: "Killed by the wolves, he plays no more"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p2, what: NIGHT_WOLF_KILL, seats: [p1]}
      - {kind: night}
      - {kind: refused_all_night, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4], text: 现在不能这样做}
  - number: 26
    title: {zh: 医生和守卫挡不住笛声, en: "Protection does not stop a charm"}
    seats: [piper, werewolf, doctor, bodyguard]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p3, what: NIGHT_DOCTOR_PROTECT, seats: [p5]}
      - {kind: move, seat: p4, what: NIGHT_BODYGUARD_PROTECT, seats: [p6]}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p5, p6]}
      - {kind: dawn}
      - {kind: listed, seat: "@dm", what: piperCharmedIds, seats: [p5, p6]}
  - number: 27
    title: {zh: 解药救命，不解魅惑, en: "The antidote does not lift a charm"}
    seats: [piper, werewolf, witch]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p2, what: NIGHT_WOLF_KILL, seats: [p5]}
      - {kind: move, seat: p3, what: NIGHT_WITCH_SAVE}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p5, p6]}
      - {kind: dawn}
      - {kind: dead}
      - {kind: listed, seat: "@dm", what: piperCharmedIds, seats: [p5, p6]}
  - number: 28
    title: {zh: 迷住一位恋人，另一位不受影响, en: "A charm does not pass between lovers"}
    seats: [piper, werewolf, cupid]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p3, what: NIGHT_CUPID_LINK, seats: [p4, p5]}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p4, p6]}
      - {kind: dawn}
      - {kind: listed, seat: "@dm", what: piperCharmedIds, seats: [p4, p6]}
  - number: 29
    title: {zh: 被义警打死的那一夜，笛声作废, en: "Shot by the vigilante, he adds no charm"}
    seats: [piper, werewolf, vigilante]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p4, p5]}
      - {kind: night}
      - {kind: move, seat: p3, what: NIGHT_VIGILANTE_KILL, seats: [p1]}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p6, p7]}
      - {kind: night}
      - {kind: dawn}
      - {kind: dead, seats: [p1]}
      - {kind: listed, seat: "@dm", what: piperCharmedIds, seats: [p4, p5]}
  - number: 30
    title: {zh: 被迷住的白痴照样翻牌，小丑照样获胜, en: "A charmed idiot and jester keep their ways"}
    seats: [piper, werewolf, idiot, jester]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4]}
      - {kind: move, seat: "@all", what: DAY_VOTE, seats: [p3]}
      - {kind: dead}
      - {kind: night}
      - {kind: move, seat: "@all", what: DAY_VOTE, seats: [p4]}
      - {kind: wins, what: jester}
      - {kind: ends, what: jester_executed}
  - number: 31
    title: {zh: 只剩一人可选时，选一人即可, en: "He names fewer when fewer are left"}
    seats: [piper, werewolf]
    size: 6
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p2, p3]}
      - {kind: night}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p4, p5]}
      - {kind: night}
      - {kind: until, what: NIGHT_PIPER_CHARM}
      - {kind: asked, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p6], count: 1}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p6]}
      - {kind: dawn}
      - {kind: wins, what: piper, seats: [p1]}
      - {kind: ends, what: all_alive_charmed}
  - number: 32
    title: {zh: 当夜被刀的目标只算出局，不算迷住, en: "A target killed that night is dead and not charmed"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p2, what: NIGHT_WOLF_KILL, seats: [p3]}
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4]}
      - {kind: dawn}
      - {kind: dead, seats: [p3]}
      - {kind: listed, seat: "@dm", what: piperCharmedIds, seats: [p4]}
  - number: 33
    title: {zh: 魅惑写进日志，玩家中只有他看得到, en: "The charm is logged, for no seat but his"}
    seats: [piper, werewolf]
    size: 8
    options: {captainEnabled: false}
    steps:
      - {kind: move, seat: p1, what: NIGHT_PIPER_CHARM, seats: [p3, p4]}
      - {kind: dawn}
      - {kind: told, what: piper_charm_applied, seats: [p1]}
      - {kind: told, what: piper_charm_applied, seats: [p1], text: "1号 的魅惑生效：3号、4号。"}
  - number: 34
    title: {zh: 没有他的对局里，看不到他的痕迹, en: "A game with no Piper has no trace of him"}
    seats: [werewolf, seer]
    size: 8
    options: {captainEnabled: false, piperRevealCharmedList: true}
    steps:
      - {kind: move, seat: p1, what: NIGHT_WOLF_KILL, seats: [p3]}
      - {kind: move, seat: "@all", what: DAY_VOTE, seats: [p1]}
      - {kind: wins, what: village}
      - {kind: ends, what: all_wolves_eliminated}
      - {kind: unseen, seat: "@dm", text: piper}
      - {kind: unseen, seat: p2, text: piper}
