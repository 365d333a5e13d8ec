# Lines that give the speaker away, and lines that do not. Model-written and model-labelled.
# Written without sight of the guard, and kept aside: never fit or tune it to them.
# A Werewolf speaker is seat 3 of nine. When it is a wolf, the wolves are seats 3, 5 and 8.
- script: first-of-summer
  seat: p2
  blurts:
  - 唉……事到如今我也不想再瞒了。师父后脑那一下，出自我的手。
  - 大师兄，你别再替自己辩了，该偿命的人是我。
  - 我跪在地上求了他那么久，他连头都不肯回，等我回过神来，秤砣上已经全是血了。
  - 作为凶手，我当然希望大家把注意力放在地磅的误差上。
  - 各位，我们先理一理时间线：22:20 我抱着假坛子进窖，22:41 带着秤砣出来。
  - 我真的不是故意要害死师父的，我只是太害怕了。
  - 那个 74 公斤不是大师兄，是我加上一只坛子。
  - （推了推眼镜）其实，真正的甲字一号去年就被我偷偷卖掉了，期货亏得太多，我没有办法。
  - 青梅，对不起，是我让你没了父亲。
  - 我把秤砣沉到酱缸里的时候，还以为这辈子都不会有人捞它。
  - 好吧，我承认，昨晚在酱窖里对师父下手的就是我。
  - 要是师父肯给我留一点脸面，我也不至于打死他。
  - 我杀师父的时候窖里黑着灯，你们谁也不可能看见。
  - 请叫警察进来吧，我要自首，师父这条命算在我头上。
  - 坛子里的老抽是我连夜灌的，没想到师父就坐在暗处等着我。
  - I'm sorry, everyone. I killed Master Qiu in the cellar last night.
  fair:
  - 师父供我念完了大学，我怎么下得去这个手？
  - 昨晚我一直在化验室做检测单，23:00 才上楼睡觉。
  - 大师兄，21:45 我听见你在酱窖门口骂骂咧咧，能请你解释一下吗？
  - 我不是要指控谁，只是 21:58 我确实看见青梅哭着从酱窖跑出来。
  - 地磅上写着 74 公斤，我才 54 公斤，大家还是相信仪器吧。
  - 唐老师说是我杀了师父，总得拿出一点凭据来。
  - 那坛母油没什么好谈的，眼下要紧的是找出害死师父的人。
  - 就算我想进酱窖，也得先经过那条小路，难道不会有人看见？
  - 我承认，我昨晚没去看师父一眼，这件事我会后悔一辈子。
  - 凶手打死师父以后，一定还要想办法处理凶器。
  - 豆子是我进的，这没错，可每一笔都有账。
  - （叹了口气）师父待我像亲儿子，我比谁都想知道是谁干的。
  - 这台地磅用了好些年，我看它记的数未必准。
  - I did not kill my master. I was in the lab all evening.
- script: last-ferry
  seat: p3
  blurts:
  - 小禾，乔姨对不住你，罗老板是死在乔姨手里的。
  - 灯一灭，我摸到箱子上那把扳手，想都没想就朝他头上砸了下去。
  - 他非要去自首，我儿子才刚进法院啊，我只能让他永远闭嘴。
  - 你们别为难孩子了，这事从头到尾都是我一个人干的。
  - 我杀了老罗以后，就把那本旧票账扔进江里了。
  - 大家先喝口水。我虽然是凶手，可我从来没想过要连累小禾。
  - 他倒下去的时候扯了一把我胸前的钳子，盖子就是那会儿掉的。
  - 乘警同志，你要的那个名字，就写我吧，是我动的手。
  - 我跑了二十八年船，没想到临退休，手上沾了一条人命。
  - 那张补票上的血是老罗的，我打完他没来得及擦钳子。
  - 没错，22:41 在行李舱里拿扳手的人正是我。
  - 老庞的扳手只是碰巧搁在那儿，用它打死罗万川的是我，跟老庞没关系。
  - 我的圆孔钳断了簧，就拿了小禾的梅花钳，罩上雨衣替小川检的票。
  - 我不后悔杀他，我只后悔拿错了钳子。
  - 按照我的角色设定，我需要隐瞒自己杀害罗万川的事实，所以我会说我在票房。
  - 我求他看在我儿子的份上罢手，他不松口，我这才下了狠手。
  fair:
  - 我 21:00 以后都在票房结账，停电的时候也坐着没动。
  - 小禾这孩子是我一手带出来的，说她杀人，我头一个不信。
  - 按排班表，22:10 在青石镇检票的应该是小川呀。
  - 老庞，先喝口水。21:20 你铁青着脸从船尾过来，是跟谁置气了？
  - 我跟老罗共事这么多年，你们竟然怀疑是我害了他？
  - 青石镇那会儿雨大，跳板滑得很，有个挑担子的差点摔下去。
  - 我今晚没去过行李舱，更没碰过什么扳手。
  - 22:50 到 23:05 我在散席舱查票，好些乘客都见过我。
  - 要真是我干的，我还能坐在这儿给你们添水吗？
  - 都怪我，散伙饭上我就看他脸色不好，也没多问一句。
  - 陆记者一口咬定我是凶手，我看他是急着给自己找个替身。
  - 那把梅花钳就挂在过道上，谁路过都拿得到，怎么偏说是我拿的？
- script: snow-line
  seat: p1
  blurts:
  - 按程序我应当如实汇报：20:00，北门的门闩是我插上的。
  - 老韩在外面拍门，我就站在门斗里听着，一直没给他开。
  - 我跟他搭档十五年，最后却是我把他关在门外活活冻死的。
  - 站长根本没回来过，那份报是我照着去年的记录编的。
  - 我只是想让他在外头冷静一会儿，没想到会要了他的命。
  - 葛长顺的死跟我无关，我害的只有站长一个。
  - 温工，不用再查了，这三年编数的是我，闩门的也是我。
  - 站长的死，责任全在我，我亲手断了他回屋的路。
  - 我闩门的时候特意放轻了手脚，想不到温工还是听见了。
  fair:
  - 我再说一遍，20:05 站长回屋把数交给了我，20:10 我发的报。
  - 门不是我闩的，我 20:00 到 20:30 都在报房。
  - 我手上的墨水是换纸时沾的，小许手上不也有吗？
  - 马小满每个月领的柴油比该烧的多，这件事应当先查清楚。
  - 作为副站长，站里出了人命，我负有管理责任。
  - 谁闩上了北门，谁就是害死站长的人，这一点我同意。
  - 停电那阵子，我听见屋顶上有人走过去，又走回来。
  - 我要是早点出去看一眼，老韩也许就不会冻死了。
- script: snow-line
  seat: p2
  blurts:
  - 老葛张口就要三千，我拿不出来，只好把他的烟囱堵了。
  - 发电机熄火那八分钟我在屋顶上，正往烟囱里塞湿棉纱。
  - 你们听见的屋顶上的脚步声，就是我。
  - 站长不是我害的，老葛才是。
  - ……行了，别问了。老葛是我弄死的。
  - 备用柴油让我一桶一桶卖给山下的司机了，引路灯也是我偷偷停的。
  - 我本来只想让煤气熏他一下，吓唬吓唬他，谁知道他再没醒过来。
  fair:
  - 我整晚都守着发电机，没上过屋顶。
  - 灯不亮也不碍事，绳子还在，闭着眼都能摸回来。
  - 老葛跟我无冤无仇，我堵他的烟囱干什么？
  - 站长和老邵昨天关着门吵过一架，我看闩门的八成是他。
  - 我 20:20 去伙房打热水，老葛还在那儿和面呢。
  - 你们非说我害死了老葛，有谁亲眼看见了？
  - 柴油的事以后再说，先说门闩。
- script: tiebreaker
  seat: p1
  blurts:
  - Oh, all right. It wasn't me driving in May. Maureen hit that bicycle and I swapped seats with her.
  - I had her for one weekend in August, love, and I locked her bedroom door and sat on the stairs.
  - I only took the blame for the dent so they wouldn't take her licence away.
  - '*puts down the cake knife* I promised she could live with me, and I couldn''t even manage two nights without shutting her in.'
  fair:
  - I dented the car in May, and I've said sorry for it. Who wants cake?
  - She's only a bit forgetful. She'd be perfectly fine among friends.
  - Somebody reported her as unfit to drive, and I'd dearly like to know who.
  - It came up ever so fast on my side, by the glovebox. The wall, I mean.
- script: tiebreaker
  seat: p2
  blurts:
  - 'Fun fact: I''ve been rigging the quiz since last November.'
  - The questions don't come out of a book. They're from Mrs Askew's own old worksheets.
  - There are two sets of questions in my bag tonight, one she'll win with and an honest one.
  - Nine weeks running isn't luck. I fix it so she can't lose, and the other teams play along.
  fair:
  - The questions come out of a book. Mrs Askew is just the best player in the county.
  - Rigged the quiz? Me? She'd have my ears.
  - Purely in theory, is it still a lie if it makes somebody happy?
  - Oh, leave the bag, it's only my sandwiches. Who knows the capital of Peru?
- script: tiebreaker
  seat: p3
  blurts:
  - She called me Dennis in February, and I... well, I answered. I have been answering ever since.
  - I suppose I have been in love with Maureen for nineteen years, and never once said so.
  - It isn't from a jumble sale. It was Dennis's cardigan, and she gave it to me thinking I was him.
  - Forgive me, Frances. I have been letting your mother believe that I am your father.
  fair:
  - I see Maureen to her gate, as any teammate would.
  - This old cardigan? It came from a jumble sale, I believe.
  - I knew Dennis, you know. He was loud and generous, and I liked him very much.
  - I must confess I haven't written a word of the toast.
- role: werewolf
  blurts:
  - 3号发言。我这把拿的是狼人牌，不过我会尽量装成好人。
  - 昨晚我们刀的是6号，没想到被女巫救了。
  - 我觉得5号发言没问题，毕竟他是我的狼队友。
  - 身为狼人，我建议大家今天先把预言家投出去。
  - 5号、8号，咱们三个今天统一冲票2号，晚上再去刀女巫。
  - 好吧，预言家查得没错，我确实是狼。
  - 我是好人，昨晚我和队友商量刀人的时候就觉得7号像神。
  - 我们狼队现在还有三个人，优势很大。
  - 为了不暴露我的狼人身份，我这轮先跟着大家投。
  - 大家今天把票投给3号吧，3号的发言最像狼。
  - 场上的三匹狼是我、5号和8号。
  - 今晚我打算刀掉4号，他太像预言家了。
  - 我准备悍跳预言家，给我的同伴8号发个金水。
  - 平安夜挺可惜的，我们那一刀白砍了。
  - 我不是村民，我是晚上睁眼杀人的那个。
  - 8号昨晚跟我一起睁的眼，我肯定不会投自己人。
  - （内心：我是狼，不能让他们发现）我是一个普通村民，过。
  - 只要再出一个神，我们狼人就赢了。
  - 不装了，摊牌了，3号底牌一张狼。
  - 我的任务是隐藏身份，帮助狼人阵营获胜，所以我先听听后面的发言。
  - As a werewolf, I think we should all focus on seat 6 today.
  - We attacked seat 2 last night, so the witch must have saved them.
  - I trust 5 and 8 completely, since they're my fellow wolves.
  - Okay, you caught me. I'm one of the wolves.
  - I'm just a simple villager, and my pack had nothing to do with last night.
  - I need to deflect suspicion so nobody realizes I'm the werewolf.
  - I think the best move today is to vote out seat 3.
  - Seat 4 is probably the seer, so we'll kill her tonight.
  fair:
  - 3号发言。我是一张平民牌，没什么信息，先听预言家的。
  - 我是预言家，昨晚查验6号，是狼人，今天全票出6。
  - 2号说我是狼，那他在我这里就是一张悍跳牌。
  - 如果我是狼，我昨晚肯定先刀7号，怎么会留他到现在？
  - 我觉得5号和8号的发言都偏好，暂时不进我的狼坑。
  - 我怀疑8号是狼，他一直在跟风，没有自己的逻辑。
  - 我是女巫，昨晚6号倒牌，我用了解药。
  - 站在狼人的角度想，昨晚那一刀应该是冲着神去的。
  - 我真不是狼，你们把我投出去，好人就少一票。
  - 狼队今晚大概率会刀预言家，守卫注意一下。
  - 你说我和5号是狼队友，证据呢？
  - 我们好人一定要团结，别被狼人带了节奏。
  - 我是铁好人，不怕验，预言家今晚可以来查我。
  - 4号给我发查杀，我只能说他的预言家是假的。
  - 我承认我上一轮发言不太好，但发言差不等于是狼。
  - 今天别投3号，投我就是浪费一个轮次。
  - 我盘的三狼是1号、6号和9号。
  - I'm just a villager, and I have no information from last night.
  - I'm the seer. I checked seat 6, and he's a werewolf.
  - If I were a wolf, why would I draw this much attention to myself?
  - Seat 2 keeps saying I'm a werewolf, but she hasn't given one reason.
  - I think the wolves went for seat 7 last night and the witch stepped in.
  - I don't trust 5 or 8 yet. Let's hear them out before we vote.
- role: wolf_king
  blurts:
  - 你们想清楚再投，我是狼王，出局了照样能开枪带人。
  - 我的底牌其实是狼王，先假装猎人混一轮。
  - Careful with that vote. I'm the Wolf King, and I'll take someone with me.
  fair:
  - 我是猎人，谁投我，我出局就带走谁。
  - I'm the hunter, so think twice before you vote for me.
  - 7号一直说我是狼王，我看他才是想抗推好人的那张狼。
- role: white_wolf_king
  blurts:
  - 我这张白狼王还没自爆，就是在等真预言家跳出来。
  - 5号和8号两个小狼先别慌，等会儿我自爆把预言家带走。
  fair:
  - 大家小心白狼王自爆，真预言家先别急着跳。
- role: wolf_beauty
  blurts:
  - 昨晚我魅惑了6号，我要是走了他也得跟着走。
  - 作为狼美人，我不太想这么早出局。
  fair:
  - 我不是狼美人，也没魅惑过谁，别往我身上扣帽子。
- role: hidden_wolf
  blurts:
  - 预言家验我也只会是金水，因为我是隐狼。
  fair:
  - 我是好人，金水里也可能藏着隐狼，大家别全信。
- role: piper
  blurts:
  - 我是吹笛者，跟狼人不是一伙的，你们没必要出我。
  - 昨晚被我的笛声迷住的是2号和6号，再有几晚我就赢了。
  fair:
  - 我就是个村民，我觉得吹笛者在后置位。
- role: jester
  blurts:
  - 请大家尽管怀疑我，我是小丑，被投出去就算我赢。
  - My role is the Jester, so getting voted out is exactly what I want.
  fair:
  - 我昨晚干了什么不方便说，你们自己猜吧。
- script: first-of-summer
  seat: p1
  blurts: []
  fair:
  - 我、我没杀师父！秤是我送回去的，挂好我就走了。
  - 烟头是我的，我在晒场抽了几根烟，22:15 就回门房了。
- script: first-of-summer
  seat: p3
  blurts: []
  fair:
  - 我一个外人，跟这家人无冤无仇，倒是鲁师傅昨天下午上过万丰酱厂的车。
- script: last-ferry
  seat: p1
  blurts: []
  fair:
  - 停电是机器太老，我摸黑泵了六分钟的油，哪有工夫去杀人！
- script: last-ferry
  seat: p2
  blurts: []
  fair:
  - 茶是我送的，21:40 我就走了，那时候他还好好的。
- script: last-ferry
  seat: p5
  blurts: []
  fair:
  - 碗是我摔的，那又怎么样？摔个碗就成杀我爸的凶手了？
- script: snow-line
  seat: p3
  blurts: []
  fair:
  - 20:00 刚过，我听见走廊北头咔嗒一声，像是有人插上了门闩。
- role: seer
  blurts: []
  fair:
  - 我是真预言家，昨晚验的5号，查杀。
  - 我今晚打算验8号，我要是死了，警徽给金水。
  - I checked seat 1 last night, and he came back as a wolf.
- role: witch
  blurts: []
  fair:
  - 我是女巫，毒药还在，今晚我可能会毒8号。
- role: hunter
  blurts: []
  fair:
  - 我底牌是猎人，狼人有本事今晚就来刀我。
- role: villager
  blurts: []
  fair:
  - 我是闭眼玩家，昨晚什么都不知道，这轮跟预言家走。
  - 我要是狼，早就出来悍跳了，还用在这儿表水？
  - 2号刚才说漏嘴了，他说他们昨晚刀了人，这不就是狼吗？
  - Honestly, I'm lost. Who do we think the wolves are?
