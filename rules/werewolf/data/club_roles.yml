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
wolf_beauty:
  name: {zh: 狼美人, en: Wolf beauty}
  team: werewolf
  priority: 8
  rules:
    zh: 你是狼人，与狼队友一起行动。每晚刀人之后可以魅惑一名玩家，不能连续两晚选同一人。你出局时，最近被魅惑的人随你出局，且不能开枪；被骑士决斗出局则不带人。你不能自爆，狼队也不能刀你。
    en: You hunt with the pack. After the kill you may charm a player, never the same one two nights running. When you die, your latest choice dies too and fires no shot, unless the knight's duel killed you. You cannot self-reveal, and the pack cannot attack you.
nightmare:
  name: {zh: 噩梦之影, en: Nightmare}
  team: werewolf
  priority: 3
  rules:
    zh: 你是狼人。每晚在其他人之前恐惧一名玩家，他当晚不能行动，不能连续两晚选同一人。第一晚你先恐惧，再认识狼队友；恐惧到狼人，狼队当晚不能刀人。
    en: You are a wolf. Early each night you may fear a player, who can make no move that night; never the same one two nights running. On night 1 you choose before you meet the pack. If you fear a wolf, the pack cannot kill that night.
dreamcatcher:
  name: {zh: 摄梦人, en: Dreamcatcher}
  team: village
  priority: 7
  rules:
    zh: 每晚可以让另一名玩家梦游，他当晚不会被杀死。连续两晚梦游的人会出局；你在夜里出局时，当晚梦游的人也随你出局。
    en: Each night you may put another player to sleep, and no attack kills them that night. A player put to sleep two nights running dies. If you die in the night, so does that night's sleeper.
gargoyle:
  name: {zh: 石像鬼, en: Gargoyle}
  team: werewolf
  priority: 5
  rules:
    zh: 你是狼人，但与狼队互不相识，也不能自爆。每晚可以查验一名玩家的具体身份，同一人只能查一次。狼队全部出局后，由你刀人。
    en: You are a wolf, but you and the pack do not know each other, and you cannot self-reveal. Each night you may learn the exact card of a player whom you have not checked before. Once the pack is dead, the kill is yours.
gravekeeper:
  name: {zh: 守墓人, en: Gravekeeper}
  team: village
  priority: 5
  rules:
    zh: 从第二晚起，你每晚得知当天被放逐的玩家是好人还是狼人。
    en: From night 2, you are told each night whether the player voted out that day was good or a wolf.
hybrid:
  name: {zh: 混血儿, en: Hybrid}
  team: village
  priority: 2
  rules:
    zh: 第一晚必须选一名玩家作榜样。榜样的阵营获胜，你就获胜，但你不知道他属于哪一方。查验你的结果是好人，屠边时你算平民。
    en: On night 1 you must choose a model. You win if your model does, but are not told which side that is. You check as good, and count among the plain villagers.
magician:
  name: {zh: 魔术师, en: Magician}
  team: village
  priority: 3
  rules:
    zh: 每晚可以交换两名玩家（可以包括自己），当晚之后指向其中一人的行动都会落到另一人身上。每名玩家整局只能被交换一次。
    en: Each night you may swap two players, yourself allowed. That night, every later move on one lands on the other. Each player can be swapped once a game.
psychic:
  name: {zh: 通灵师, en: Psychic}
  team: village
  priority: 5
  rules:
    zh: 每晚可以查验一名玩家的具体身份，同一人只能查一次。
    en: Each night you may learn the exact card of a player whom you have not checked before.
mechanical_wolf:
  name: {zh: 机械狼, en: Mechanical wolf}
  team: werewolf
  priority: 4
  rules:
    zh: 你是狼人，但与狼队互不相识，也不能自爆；狼队全部出局后，由你刀人。整局一次，你可以在夜里学习一名玩家，此后别人查验你，看到的就是那张牌。从下一晚起，学到预言家或通灵师可以查验，学到女巫有一瓶毒药，学到守卫有一面挡过一次就失效的盾，学到狼人则在接刀后多一刀。学到猎人，立刻可以在出局时开枪。
    en: You are a wolf apart from the pack and cannot self-reveal. Once the pack is dead, the kill is yours. On one night you may learn a player's card, and checks then show you as that card. From the next night, a seer or psychic gives you that check, the witch one poison, the bodyguard a shield that is lost once it stops something, and a wolf one more attack after the kill is yours. A hunter gives you the dying shot at once.
spirit_knight:
  name: {zh: 恶灵骑士, en: Spirit knight}
  team: werewolf
  priority: 8
  rules:
    zh: 你是狼人，与狼队友一起行动，夜里不会死亡。整局一次，查验你的预言家或对你用毒的女巫会在当晚出局；两人同时出手，只有预言家出局。你不能自爆，狼队也不能刀你。
    en: You hunt with the pack, and nothing kills you at night. Once a game, the seer who checks you or the witch who poisons you dies that night; if both do, only the seer. You cannot self-reveal, and the pack cannot attack you.
blood_moon:
  name: {zh: 血月使徒, en: Blood moon}
  team: werewolf
  priority: 8
  rules:
    zh: 你是狼人，与狼队友一起行动。你自爆后的那一晚，好人都不能行动。你是最后一狼而被放逐时，可以再活一晚并刀人，天亮时出局。
    en: You hunt with the pack. On the night after you self-reveal, nobody of the village can make a move. If you are voted out as the last wolf, you live for one more night, make the kill, and die at dawn.
demon_hunter:
  name: {zh: 猎魔人, en: Demon hunter}
  team: village
  priority: 10
  rules:
    zh: 从第二晚起，每晚可以狩猎一名玩家：他是狼人则出局，否则你自己出局。毒药对你无效。
    en: From night 2 you may hunt a player each night. A wolf dies; if it is anyone else, you do. Poison does not harm you.
crow:
  name: {zh: 乌鸦, en: Crow}
  team: village
  priority: 7
  rules:
    zh: 每晚可以诅咒一名玩家，他在第二天的放逐投票中多得一票。不能连续两晚选同一人。
    en: Each night you may curse a player, who has one more vote against them in the next day's vote. You cannot choose the same player two nights running.
cursed_fox:
  name: {zh: 咒狐, en: Cursed fox}
  team: neutral
  priority: null
  seen_as: village
  rules:
    zh: 狼人刀不死你，但被预言家查验的当晚你会出局。好人或狼人获胜时只要你还活着，就改为你独自获胜。
    en: The pack's attack does not kill you, but the seer's check does. If you are alive when the village or the wolves would win, you win alone instead.
hidden_wolf:
  name: {zh: 隐狼, en: Hidden wolf}
  team: werewolf
  priority: 8
  seen_as: village
  rules:
    zh: 你是狼人，预言家查验你的结果是好人。你知道其他狼人是谁，他们不知道你。你不能自爆；狼队全部出局后，由你刀人。
    en: You are a wolf whom the seer finds good. You know who the other wolves are, and they do not know you. You cannot self-reveal. Once the pack is dead, the kill is yours.
pure_white:
  name: {zh: 纯白之女, en: Pure white}
  team: village
  priority: 5
  rules:
    zh: 每晚可以查验一名玩家的具体身份。从第二晚起，被你查验的狼人当晚出局。
    en: Each night you may learn a player's exact card. From night 2, a wolf whom you check dies that night.
wolf_witch:
  name: {zh: 狼巫, en: Wolf witch}
  team: werewolf
  priority: 8
  rules:
    zh: 你是狼人，与狼队友一起行动。每晚刀人之后可以查验一名非狼队玩家的具体身份。从第二晚起，纯白之女被你查验则当晚出局。
    en: You hunt with the pack. After the kill you may learn the exact card of a player outside it. From night 2, the pure white dies if you check her.
wild_child:
  name: {zh: 野孩子, en: Wild child}
  team: village
  priority: 2
  rules:
    zh: 第一晚必须选一名玩家作榜样。榜样被投票放逐时，你暗中变成狼人；榜样以其他方式出局，你就一直是好人。
    en: On night 1 you must choose a model. If your model is voted out, you secretly become a wolf. If they die in any other way, you stay with the village.
order_prince:
  name: {zh: 定序王子, en: Order prince}
  team: village
  priority: null
  rules:
    zh: 整局一次，你可以在当天第一轮放逐投票唱票之后、有人出局之前翻牌。这次投票作废，你额外发言一次，然后全体重新投票。
    en: Once a game, after a day's first vote is counted and before anyone dies, you may show your card. That vote is void, you make one more speech, and everyone votes again.
eclipse_queen:
  name: {zh: 蚀时狼妃, en: Eclipse queen}
  team: werewolf
  priority: 3
  rules:
    zh: 你是狼人，与狼队友一起行动。每晚可以封锁一名玩家（可以是自己），不能连续两晚选同一人。当晚好人对他的查验、毒药或守护会落回使用者自己身上；发生过一次之后，你就失去这个技能。你不能自爆，狼队也不能刀你。
    en: You hunt with the pack. Each night you may eclipse a player, yourself allowed, never the same one two nights running. That night a village check, poison or guard on them lands on its own user. Once that has happened, you lose the power. You cannot self-reveal, and the pack cannot attack you.
dancer:
  name: {zh: 舞者, en: Dancer}
  team: village
  priority: 7
  rules:
    zh: 从第二晚起，每晚必须选三名没跳过舞的玩家共舞，可以包括自己。三人中狼人与非狼人二比一时，落单的那个出局。你自己在其中时，三人当晚都不会被狼人刀死。毒药对你无效。
    en: From night 2 you must name three players who have not danced, yourself allowed. If wolves and others split two to one, the one dies. When you are among them, all three are safe from the pack that night. Poison does not harm you.
masquerade:
  name: {zh: 假面, en: Masquerade}
  team: werewolf
  priority: 7
  rules:
    zh: 你是狼人，但与狼队互不相识，也不能自爆；狼队全部出局后，由你刀人。从第二晚起，你可以先询问一名玩家是否在跳舞，再给一名玩家戴上面具，使他在当晚的舞会中算作另一阵营；不能连续两晚给同一人戴。毒药对你无效。
    en: You are a wolf apart from the pack and cannot self-reveal. Once the pack is dead, the kill is yours. From night 2 you may ask whether a player is dancing, and then mask a player, who counts for the other side in that night's dance; never the same one two nights running. Poison does not harm you.
mirror_seer:
  name: {zh: 灯影预言家, en: Mirror seer}
  team: village
  priority: 5
  rules:
    zh: 拿到这张牌的人会以为自己是预言家，但每次查验的结果都与事实相反。屠边时算平民。
    en: The holder is told that they are the seer, and always hears the wrong answer. They count among the plain villagers.
