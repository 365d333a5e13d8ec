# The role configs that a new site starts with. A role with no priority is never woken.
werewolf:
  name: {zh: 狼人, en: Werewolf}
  team: werewolf
  priority: 8
  rules:
    zh: 你认识所有狼队友。每晚狼人各投一票，得票最多的玩家被袭击，平票则空刀。存活的狼人不少于存活的好人时，狼人获胜。
    en: You know your pack. Each night the wolves vote, and the seat with most votes is attacked; a tie spares everyone. You win once the living wolves are as many as the living village.
villager:
  name: {zh: 村民, en: Villager}
  team: village
  priority: null
  rules:
    zh: 你没有夜间技能。白天听发言、找破绽，用手中的一票放逐狼人。狼人全部出局时，好人获胜。
    en: You sleep through the night. By day, listen, argue and vote. The village wins when the last wolf is out.
seer:
  name: {zh: 预言家, en: Seer}
  team: village
  priority: 5
  rules:
    zh: 每晚可以查验一名其他玩家，立即得知对方属于好人、狼人还是第三方阵营。
    en: Each night you may check one other player, and learn at once whether that player's role is village, werewolf or neutral.
doctor:
  name: {zh: 医生, en: Doctor}
  team: village
  priority: 7
  rules:
    zh: 每晚可以保护一名玩家，为其挡下一次袭击，但不会得知是否奏效。通常可以保护自己，不能连续两晚保护同一人，也挡不住毒药。
    en: Each night you may shield one player from one attack, and are not told whether it mattered. At most tables you may pick yourself, may not pick the same player two nights running, and cannot stop poison.
bodyguard:
  name: {zh: 守卫, en: Bodyguard}
  team: village
  priority: 7
  rules:
    zh: 每晚可以守护一名玩家，为其挡下一次袭击，自己不会因此出局。通常不能连续两晚守护同一人。若本局采用“同守同救”，被你守护又被女巫救下的人仍会死亡。
    en: Each night you may guard one player against one attack, at no cost to yourself. At most tables you may not guard the same player two nights running. At some, a victim whom you guard and the witch also saves dies after all.
witch:
  name: {zh: 女巫, en: Witch}
  team: village
  priority: 10
  rules:
    zh: 每晚你会得知谁被狼人袭击。你有一瓶解药，可以救下这名玩家；还有一瓶毒药，可以毒杀任意一人。每瓶整局只能用一次，可以在同一晚使用。
    en: Each night you are shown whom the wolves attacked. You have one antidote to save that player and one poison to kill anyone. Each works once a game, and you may use both in one night.
hunter:
  name: {zh: 猎人, en: Hunter}
  team: village
  priority: null
  rules:
    zh: 你出局时亮明身份，开枪带走一名玩家，这一枪无法抵挡。殉情时不能开枪；被毒杀时通常也不能。
    en: When you die you show your card and shoot one player, and nothing can stop the shot. You get no shot if you die of love, nor at most tables if you are poisoned.
cupid:
  name: {zh: 丘比特, en: Cupid}
  team: village
  priority: 1
  rules:
    zh: 第一晚你可以指定两名玩家成为情侣，一人出局，另一人随即殉情。若两人阵营不同，他们自成一方，只有活到只剩彼此才算获胜。
    en: On the first night you may make two players lovers. When one dies, so does the other. Lovers from different teams become a team of their own, and win only as the last two alive.
vigilante:
  name: {zh: 义警, en: Vigilante}
  team: village
  priority: 9
  rules:
    zh: 夜里你可以射杀一名其他玩家。子弹有限，被挡下也算用掉。若误杀好人，你通常会在下一晚因愧疚而死。
    en: At night you may shoot another player. Shots are few, and one that is stopped is still spent. Kill one of the village and, at most tables, you die of remorse the next night.
idiot:
  name: {zh: 白痴, en: Idiot}
  team: village
  priority: null
  rules:
    zh: 第一次被投票放逐时，你翻牌免死，此后可以发言，但不能投票。再次被放逐或因其他原因死亡时，照常出局。
    en: The first time the vote falls on you, you show your card and live. From then on you speak but do not vote. A second execution, or any other death, is final.
jester:
  name: {zh: 小丑, en: Jester}
  team: neutral
  priority: null
  rules:
    zh: 想办法让大家把你投出去：被投票放逐时，你立即独自获胜。以其他方式出局则不算。
    en: Get yourself voted out, and you win alone and at once. Any other death wins you nothing.
piper:
  name: {zh: 魔笛手, en: Piper}
  team: neutral
  priority: 11
  rules:
    zh: 每晚魅惑若干名玩家（通常两名）。魅惑无害、永久，也无法抵挡，被魅惑者并不知情；你若当晚死亡，当晚的魅惑无效。其余存活玩家全部被魅惑时，你独自获胜。
    en: Each night you charm some players, usually two. A charm is harmless, lasts for good and cannot be stopped, and the charmed are not told. If you die that night it fails. You win alone once every other living player is charmed.
wolf_king:
  name: {zh: 狼王, en: Wolf king}
  team: werewolf
  priority: 8
  rules:
    zh: 每晚与狼队友一同投票袭击。被放逐、夜里遇袭或中枪出局时，你亮明身份，开枪带走一名玩家。被毒杀、殉情、自爆或死于决斗时不能开枪。
    en: You hunt with the pack. If you are voted out, attacked at night or shot, you show your card and shoot one player. You get no shot if you are poisoned, die of love, give yourself up or lose a duel.
