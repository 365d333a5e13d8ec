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
standard-9:
  name: {zh: 9人标准局（预女猎）, en: "Club: standard, 9 seats"}
  roles: {werewolf: 3, seer: 1, witch: 1, hunter: 1, villager: 3}
  options:
    <<: *club
    captainLostOnSelfReveal: first
    witchCanSaveSelf: true
    witchSelfSaveFirstNightOnly: true
