# The roles of Chinese club play, in the form of roles.yml.
white_wolf_king:
  name: {zh: 白狼王, en: White wolf king}
  team: werewolf
  priority: 8
  rules:
    zh: 你是狼人，每晚与狼队友一起行动。白天发言或警长竞选发言时，你可以随时自爆并带走一名玩家，随后不再投票，直接入夜。以其他方式出局时不能带人。
    en: You are a wolf, and hunt with the pack. During the day's or the election's speeches you may self-reveal and take one player with you; night then falls with no vote. Any other death takes nobody.
knight:
  name: {zh: 骑士, en: Knight}
  team: village
  priority: null
  rules:
    zh: 整局一次，你可以在白天发言时（警长竞选除外）翻牌，与一名玩家决斗。对方是狼人，则对方出局，不再投票，直接入夜；否则你以死谢罪，发言继续。
    en: Once a game, during the day's speeches but not the election's, you may show your card and duel one player. A wolf dies, and night falls with no vote. Against anyone else you die, and the speeches go on.
