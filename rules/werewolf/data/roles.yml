# The role configs that a new site starts with. A role with no priority is never woken.
werewolf:
  name: {zh: 狼人, en: Werewolf}
  team: werewolf
  priority: 8
  rules:
    zh: 你认识所有狼队友。每晚狼人各投一票，得票最多的玩家被袭击，平票则空刀。获胜条件看本局规则：屠边局杀光村民或神职，屠城局杀光好人，其余局人数追平好人。
    en: You know your pack. Each night the wolves vote, and the seat with most votes is attacked; a tie spares everyone. The table's rules say whether you win by equalling the village in number, or by wiping out its plain villagers, its power roles or both.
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
    zh: 每晚可以查验一名其他玩家，立即得知对方属于好人、狼人还是第三方阵营。若本局只报好人或狼人，第三方算作好人。
    en: Each night you may check one other player, and learn at once whether that player's role is village, werewolf or neutral. At tables where you hear only good or wolf, a neutral counts as village.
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
    zh: 你有一瓶解药，可以救下当晚被狼人袭击的玩家；还有一瓶毒药，可以毒杀任意一人。每瓶整局只能用一次。能否自救、能否一晚用两瓶，以本局规则为准。
    en: You have one antidote, to save the wolves' victim, and one poison, to kill anyone. Each works once a game. The table's rules say whether you may save yourself or use both in one night.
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
    zh: 第一次被投票放逐时，你翻牌免死，此后可以发言，但不能投票。按俱乐部规则，你不会再被放逐，也不能持有警徽；否则再次被放逐即出局。因其他原因死亡时，照常出局。
    en: The first time the vote falls on you, you show your card and live. From then on you speak but do not vote. Under club rules you can no longer be voted out or hold the badge; otherwise a second execution is final. Any other death is final too.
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
    zh: 每晚魅惑若干名玩家（通常两名）。魅惑无害、永久，也无法抵挡，被魅惑者通常并不知情；你若当晚死亡、被关押或被阻拦，当晚的魅惑无效。其余存活玩家全部被魅惑时，你独自获胜。
    en: Each night you charm some players, usually two. A charm is harmless, lasts for good and cannot be stopped, and at most tables the charmed are not told. It fails if you die, are jailed or are blocked that night. You win alone once every other living player is charmed.
wolf_king:
  name: {zh: 狼王, en: Wolf king}
  team: werewolf
  priority: 8
  rules:
    zh: 每晚与狼队友一同投票袭击。你出局时亮明身份，开枪带走一名玩家；但被毒杀、殉情、自爆或死于决斗时不能开枪。
    en: You hunt with the pack. When you die you show your card and shoot one player. You get no shot if you are poisoned, die of love, give yourself up or lose a duel.
guardian_angel:
  name: {zh: 守护天使, en: Guardian angel}
  team: village
  priority: 7
  rules:
    zh: 每晚可以守护一名其他玩家，为其挡下一次袭击，但挡不住毒药，也不会得知是否奏效。可以连续守护同一人，与女巫的解药不冲突。
    en: Each night you may shield another player from one attack, though never from poison, and are not told whether it mattered. You may pick the same player night after night, and never clash with the antidote.
jailer:
  name: {zh: 狱卒, en: Jailer}
  team: village
  priority: 3
  rules:
    zh: 每晚可以关押一名其他玩家，不能连续两晚关押同一人。被关押者当晚不受任何袭击（毒药除外）；他照常睁眼，但行动无效，药和子弹照样消耗。没有人会告诉他被关押，只是查验得不到结果。
    en: Each night you may jail another player, but not the same one two nights running. No attack but poison reaches your prisoner, who wakes and chooses as usual but whose move fails, with any potion or shot still spent. The prisoner is not told, except that a check brings no answer.
roleblocker:
  name: {zh: 酒保, en: Roleblocker}
  team: neutral
  priority: 4
  rules:
    zh: 每晚可以阻拦一名其他玩家：他照常睁眼，但行动无效，药和子弹照样消耗。没有人会告诉他被阻拦，只是查验得不到结果。已经完成的连情侣、换牌和关押不受影响；投票袭击受害者的狼人全被拦下时，袭击才会落空。游戏结束时你若存活，便与胜方一同获胜。
    en: Each night you may block another player, who wakes and chooses as usual but whose move fails, with any potion or shot still spent. That player is not told, except that a check brings no answer. A link, theft or jailing already made stands, and the wolves' attack fails only if every wolf who voted for the victim is stopped. Be alive at the end, and you win along with the winners.
thief:
  name: {zh: 小偷, en: Thief}
  team: neutral
  priority: 2
  rules:
    zh: 发牌时多洗入两张村民牌，剩下两张底牌，其中至多一张狼人牌，不会有丘比特。第一晚你查看底牌，可以换走一张，从此拥有它的技能和胜利条件，情侣关系不变；底牌有狼时必须选狼。若不换牌，游戏结束时存活即与胜方一同获胜。
    en: Two more villagers are shuffled in and two cards are left over, never Cupid and at most one wolf. On the first night you see them and may take one, with its powers and its goal; any love stays with you. If one is a wolf, you must take it. If you stay the thief, be alive at the end and you win along with the winners.
detective:
  name: {zh: 侦探, en: Detective}
  team: village
  priority: 5
  rules:
    zh: 每晚可以比较两名其他玩家，立即得知他们是否属于同一阵营。两名第三方算作同一阵营，情侣关系不影响结果。
    en: Each night you may compare two other players, and learn at once whether their roles are on the same team. Two neutrals count as one team, and love changes nothing.
sheriff:
  name: {zh: 治安官, en: Sheriff}
  team: village
  priority: 5
  rules:
    zh: 每晚可以调查一名其他玩家，立即得知对方清白还是可疑：好人清白，狼人和第三方都可疑。你不是警长，没有警徽。
    en: Each night you may investigate another player, and learn at once whether that player is innocent (the village) or suspicious (a wolf or a neutral). You are not the captain.
tracker:
  name: {zh: 追踪者, en: Tracker}
  team: village
  priority: 6
  rules:
    zh: 每晚可以追踪一名其他玩家，天亮前得知他当晚找过谁。对别人使用技能就算找过；用解药或偷看，算找过狼人的目标。狼队只有一人出动，即最先投票给受害者且未被拦下的狼人。行动被拦下的人哪儿也没去。
    en: Each night you may follow another player, and learn as the night ends whom that player visited. Any move on another player is a visit, and the antidote or a peek is one to the wolves' victim. Only one wolf goes out, the first to vote for the victim who is not blocked. A blocked move goes nowhere.
watcher:
  name: {zh: 守望者, en: Watcher}
  team: village
  priority: 6
  rules:
    zh: 每晚可以守望一名其他玩家，天亮前得知当晚有谁找过他，但不知道他们做了什么。对他使用技能就算找过；狼队只有一人出动，行动被拦下的人不算。
    en: Each night you may watch over another player, and learn as the night ends who else visited, though not why. Any move on that player is a visit, unless it is blocked. Only one wolf goes out for the pack.
little_girl:
  name: {zh: 小女孩, en: Little girl}
  team: village
  priority: 10
  rules:
    zh: 每晚狼人行动后，你可以偷看，得知是哪一名狼人出动、袭击了谁。每次偷看都可能被发现（通常是一半的机会），被发现则当晚死亡，守护和解药都救不了你。
    en: Each night, after the wolves, you may peek and see which one wolf went out, and for whom. Any peek may be noticed, at most tables one in two. Then you die that night, and no protection or antidote helps.
oracle:
  name: {zh: 先知, en: Oracle}
  team: village
  priority: 12
  rules:
    zh: 每晚可以标记一名其他玩家。你出局时，最后一名被标记者的真实身份向全场公开，无论他是否存活；出局当晚的标记也算数。不标记或行动被拦下时，之前的标记仍然有效。
    en: Each night you may mark another player. When you die, everyone is shown the true role of the last one marked, alive or dead, even if marked that very night. If you pass or are blocked, your earlier mark stands.
mason:
  name: {zh: 共济会, en: Mason}
  team: village
  priority: null
  rules:
    zh: 你认识其他共济会成员，可以确信他们是好人。除此之外，你没有夜间技能。
    en: You know the other masons, and so know them to be of the village. You have no night move.
bomb:
  name: {zh: 炸弹人, en: Bomb}
  team: neutral
  priority: null
  rules:
    zh: 你若在夜里被袭击或毒杀，凶手会被一同炸死，任何守护都挡不住；狼队只炸死出动的那一名狼人。被放逐、中枪或殉情时不会爆炸。游戏结束时你若存活，便与胜方一同获胜。
    en: If an attack or poison kills you at night, your killer dies too, whatever the protection; of the pack, only the wolf who went out. A vote, a dying shot or love does not set you off. Be alive at the end, and you win along with the winners.
