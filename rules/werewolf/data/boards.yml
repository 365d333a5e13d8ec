# The boards that a new site starts with. An id ends in its number of seats.
starter-6:
  name: {zh: 6人新手局, en: "Starter, 6 seats"}
  roles: {werewolf: 2, seer: 1, doctor: 1, villager: 2}
starter-7:
  name: {zh: 7人新手局, en: "Starter, 7 seats"}
  roles: {werewolf: 2, seer: 1, doctor: 1, villager: 3}
witch-8:
  name: {zh: 8人女巫局, en: "Witch, 8 seats"}
  roles: {werewolf: 2, seer: 1, doctor: 1, witch: 1, villager: 3}
witch-9:
  name: {zh: 9人女巫局, en: "Witch, 9 seats"}
  roles: {werewolf: 2, seer: 1, doctor: 1, witch: 1, villager: 4}
witch-10:
  name: {zh: 10人女巫局, en: "Witch, 10 seats"}
  roles: {werewolf: 3, seer: 1, doctor: 1, witch: 1, villager: 4}
witch-11:
  name: {zh: 11人女巫局, en: "Witch, 11 seats"}
  roles: {werewolf: 3, seer: 1, doctor: 1, witch: 1, villager: 5}
piper-12:
  name: {zh: 12人魔笛手局, en: "Piper, 12 seats"}
  roles: {werewolf: 3, seer: 1, doctor: 1, witch: 1, hunter: 1, piper: 1, villager: 4}
piper-13:
  name: {zh: 13人魔笛手局, en: "Piper, 13 seats"}
  roles: {werewolf: 3, seer: 1, doctor: 1, witch: 1, hunter: 1, piper: 1, villager: 5}
piper-14:
  name: {zh: 14人魔笛手局, en: "Piper, 14 seats"}
  roles: {werewolf: 3, seer: 1, doctor: 1, witch: 1, hunter: 1, piper: 1, villager: 6}
jester-12:
  name: {zh: 12人小丑义警局, en: "Jester and vigilante, 12 seats"}
  roles: {werewolf: 3, seer: 1, bodyguard: 1, vigilante: 1, idiot: 1, jester: 1, villager: 4}
cupid-15:
  name: {zh: 15人丘比特魔笛局, en: "Cupid and Piper, 15 seats"}
  roles: {werewolf: 4, seer: 1, doctor: 1, bodyguard: 1, witch: 1, hunter: 1, cupid: 1, piper: 1, villager: 4}
cupid-16:
  name: {zh: 16人丘比特魔笛局, en: "Cupid and Piper, 16 seats"}
  roles: {werewolf: 4, seer: 1, doctor: 1, bodyguard: 1, witch: 1, hunter: 1, cupid: 1, piper: 1, villager: 5}
cupid-17:
  name: {zh: 17人丘比特魔笛局, en: "Cupid and Piper, 17 seats"}
  roles: {werewolf: 4, seer: 1, doctor: 1, bodyguard: 1, witch: 1, hunter: 1, cupid: 1, piper: 1, villager: 6}
cupid-18:
  name: {zh: 18人丘比特魔笛局, en: "Cupid and Piper, 18 seats"}
  roles: {werewolf: 4, seer: 1, doctor: 1, bodyguard: 1, witch: 1, hunter: 1, cupid: 1, piper: 1, villager: 7}
cupid-19:
  name: {zh: 19人丘比特魔笛局, en: "Cupid and Piper, 19 seats"}
  roles: {werewolf: 4, seer: 1, doctor: 1, bodyguard: 1, witch: 1, hunter: 1, cupid: 1, piper: 1, villager: 8}
cupid-20:
  name: {zh: 20人丘比特魔笛局, en: "Cupid and Piper, 20 seats"}
  roles: {werewolf: 4, seer: 1, doctor: 1, bodyguard: 1, witch: 1, hunter: 1, cupid: 1, piper: 1, villager: 9}

# The boards of Chinese clubs. docs/werewolf.md explains their options.
club-idiot-12:
  name: {zh: 12人预女猎白, en: "Club: seer, witch, hunter, idiot, 12 seats"}
  roles: {werewolf: 4, seer: 1, witch: 1, hunter: 1, idiot: 1, villager: 4}
  options: &club
    wolvesWinBy: either_group
    wolvesWinTies: true
    winCheckBeforeShots: true
    shotSignal: true
    explainNights: true
    voidAtDay20: true
    wolfSelfReveal: true
    dyingShotOptional: true
    dayVoteSealed: true
    dayVoteMajority: false
    captainBeforeDeaths: true
    captainVoters: never_stood
    captainPicksDirection: true
    captainLostOnSelfReveal: second
    lastWordsMode: all
    lastWordsScope: day_and_first_night
    lastWordsOrder: death_resolution
    lastWordsTime: 120
    speakerTime: 120
    idiotLeavesTheVote: true
    idiotLosesBadge: true
    seerHearsGoodOrWolf: true
    witchCanSaveSelf: false
    witchOnePotionPerNight: true
    witchBlindWithoutAntidote: true
club-guard-12:
  name: {zh: 12人预女猎守, en: "Club: seer, witch, hunter, bodyguard, 12 seats"}
  roles: {werewolf: 4, seer: 1, witch: 1, hunter: 1, bodyguard: 1, villager: 4}
  options: &guarded
    <<: *club
    guardWitchInteraction: conflict
club-wolf-king-12:
  name: {zh: 12人狼王守卫, en: "Club: wolf king and bodyguard, 12 seats"}
  roles: {werewolf: 3, wolf_king: 1, seer: 1, witch: 1, hunter: 1, bodyguard: 1, villager: 4}
  options: *guarded
club-knight-12:
  name: {zh: 12人白狼王骑士, en: "Club: white wolf king and knight, 12 seats"}
  roles: {werewolf: 3, white_wolf_king: 1, seer: 1, witch: 1, knight: 1, bodyguard: 1, villager: 4}
  options: *guarded
club-piper-12:
  name: {zh: 12人预女猎守魔笛手, en: "Club: Piper, 12 seats"}
  roles: {werewolf: 4, seer: 1, witch: 1, hunter: 1, bodyguard: 1, piper: 1, villager: 3}
  options: *guarded
club-white-wolf-king-12:
  name: {zh: 12人白狼王守卫, en: "Club: white wolf king and bodyguard, 12 seats"}
  roles: {werewolf: 3, white_wolf_king: 1, seer: 1, witch: 1, hunter: 1, bodyguard: 1, villager: 4}
  options: *guarded
club-thief-cupid-12:
  name: {zh: 12人盗贼丘比特, en: "Club: thief and Cupid, 12 seats"}
  roles: {werewolf: 3, seer: 1, witch: 1, hunter: 1, idiot: 1, thief: 1, cupid: 1, villager: 3}
  options:
    <<: *club
    thiefActsFirst: true
    cupidJoinsLovers: true
club-wolf-beauty-12:
  name: {zh: 12人狼美人骑士, en: "Club: wolf beauty and knight, 12 seats"}
  roles: {werewolf: 3, wolf_beauty: 1, seer: 1, witch: 1, knight: 1, bodyguard: 1, villager: 4}
  options: *guarded
club-nightmare-12:
  name: {zh: 12人噩梦之影守卫, en: "Club: nightmare and bodyguard, 12 seats"}
  roles: {werewolf: 3, nightmare: 1, seer: 1, witch: 1, hunter: 1, bodyguard: 1, villager: 4}
  options: *guarded
club-gargoyle-12:
  name: {zh: 12人石像鬼守墓人, en: "Club: gargoyle and gravekeeper, 12 seats"}
  roles: {werewolf: 3, gargoyle: 1, seer: 1, witch: 1, hunter: 1, gravekeeper: 1, villager: 4}
  options: *club
club-hybrid-12:
  name: {zh: 12人预女猎白混, en: "Club: hybrid, 12 seats"}
  roles: {werewolf: 4, seer: 1, witch: 1, hunter: 1, idiot: 1, hybrid: 1, villager: 3}
  options: *club
club-dreamcatcher-12:
  name: {zh: 12人狼王摄梦人, en: "Club: wolf king and dreamcatcher, 12 seats"}
  roles: {werewolf: 3, wolf_king: 1, seer: 1, witch: 1, hunter: 1, dreamcatcher: 1, villager: 4}
  options: *club
club-magician-12:
  name: {zh: 12人狼王魔术师, en: "Club: wolf king and magician, 12 seats"}
  roles: {werewolf: 3, wolf_king: 1, seer: 1, witch: 1, hunter: 1, magician: 1, villager: 4}
  options: *club
club-mechanical-wolf-12:
  name: {zh: 12人机械狼通灵师, en: "Club: mechanical wolf and psychic, 12 seats"}
  roles: {werewolf: 3, mechanical_wolf: 1, psychic: 1, witch: 1, hunter: 1, bodyguard: 1, villager: 4}
  options: *guarded
club-spirit-knight-12:
  name: {zh: 12人恶灵骑士, en: "Club: spirit knight, 12 seats"}
  roles: {werewolf: 3, spirit_knight: 1, seer: 1, witch: 1, hunter: 1, bodyguard: 1, villager: 4}
  options: *guarded
club-blood-moon-12:
  name: {zh: 12人血月猎魔, en: "Club: blood moon and demon hunter, 12 seats"}
  roles: {werewolf: 3, blood_moon: 1, seer: 1, witch: 1, idiot: 1, demon_hunter: 1, villager: 4}
  options: *club
club-cursed-fox-12:
  name: {zh: 12人咒狐乌鸦, en: "Club: cursed fox and crow, 12 seats"}
  roles: {werewolf: 2, wolf_king: 1, cursed_fox: 1, seer: 1, witch: 1, hunter: 1, crow: 1, villager: 4}
  options: *club
club-hidden-wolf-12:
  name: {zh: 12人隐狼乌鸦, en: "Club: hidden wolf and crow, 12 seats"}
  roles: {werewolf: 3, hidden_wolf: 1, seer: 1, witch: 1, hunter: 1, crow: 1, villager: 4}
  options: *club
club-pure-white-12:
  name: {zh: 12人纯白夜影, en: "Club: pure white and wolf witch, 12 seats"}
  roles: {werewolf: 3, wolf_witch: 1, pure_white: 1, witch: 1, hunter: 1, bodyguard: 1, villager: 4}
  options: *guarded
club-eclipse-12:
  name: {zh: 12人永序之轮, en: "Club: eclipse queen and order prince, 12 seats"}
  roles: {werewolf: 3, eclipse_queen: 1, seer: 1, witch: 1, bodyguard: 1, order_prince: 1, villager: 4}
  options: *guarded
club-masquerade-12:
  name: {zh: 12人假面舞会, en: "Club: masquerade and dancer, 12 seats"}
  roles: {werewolf: 3, masquerade: 1, seer: 1, witch: 1, idiot: 1, dancer: 1, villager: 4}
  options: *club
club-wild-child-12:
  name: {zh: 12人预女猎白野, en: "Club: wild child, 12 seats"}
  roles: {werewolf: 3, wild_child: 1, seer: 1, witch: 1, hunter: 1, idiot: 1, villager: 4}
  options: *club
club-mirror-seer-12:
  name: {zh: 12人灯影预言家, en: "Club: mirror seer, 12 seats"}
  roles: {werewolf: 3, wolf_king: 1, seer: 1, mirror_seer: 1, witch: 1, bodyguard: 1, knight: 1, villager: 3}
  options: *guarded
standard-9:
  name: {zh: 9人标准局（预女猎）, en: "Club: standard, 9 seats"}
  roles: {werewolf: 3, seer: 1, witch: 1, hunter: 1, villager: 3}
  options:
    <<: *club
    captainLostOnSelfReveal: first
    witchCanSaveSelf: true
    witchSelfSaveFirstNightOnly: true
