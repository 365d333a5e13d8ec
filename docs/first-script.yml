# 《第一个剧本》的练习文件：故意没写凶手，也漏了周叔的近况。
# For "Your first script". It names no culprit and leaves out one role's `now`, on purpose.
meta:
  id: practice-01
  title: 灯塔熄灯夜
  genre: deduction
  players: 3

scene:
  place: 青屿灯塔
  setup: 昨夜大雾，灯塔黑了半个钟头。今早，守塔人老秦被发现倒在楼梯底下。
  premise: 渡船中午才来。岛上只有你们三个，先把昨夜说清楚。
  victim:
    name: 老秦
    cause: 从楼梯上跌落
    time_window: ["22:00", "22:30"]

roles:
  - id: p0
    name: 阿海
    public: 灯塔的学徒，上岛两年。
    now: 你住在塔下的小屋里，想攒够钱去考船员证。
    private: 21:30 到 23:00，你在厨房补渔网。灯灭的时候，你听见有人跑向码头。
    secret: 你欠老秦八千块，借条就在他的抽屉里。
    goals: [找出凶手, 别让人知道借钱的事]
    play: 话少，被追问就低头。
  - id: p1
    name: 小满
    public: 送补给的船主，因为大雾留宿。
    now: 你靠一条旧船养家，油钱越来越贵。
    private: 22:10，你上塔关了灯，好让私货船靠岸。
    secret: 老秦撞见了你。你把他推下楼梯，跑回了码头。
    goals: [不被指认, 别让人上你的船]
    play: 爽快，爱替别人拿主意。
  - id: p2
    name: 周叔
    public: 来检修的电工，老秦的旧相识。
    private: 21:00 到 23:00，你在机房。发电机整夜没停，灯是被人关掉的。
    secret: 你值班时喝了酒，所以没有上去查看。
    goals: [找出凶手, 保住工作]
    play: 慢条斯理，爱讲从前。

clues:
  - id: c1
    title: 电闸上的手印
    text: 闸把上沾着船用柴油，还没有干。
    supports: 关灯的人刚碰过船上的机器。
  - id: c2
    title: 抽屉里的借条
    text: 今借到捌仟元整。阿海。
    supports: 阿海有动机，但他整晚没有上塔。

truth:
  narrative: 小满关灯接私货，被老秦撞见，争执中把他推下了楼梯。
  timeline:
    - {at: "22:10", who: 小满, doing: 上塔关灯}
    - {at: "22:15", who: 小满, doing: 把老秦推下楼梯}

world_facts:
  - 岛上没有手机信号。

audit:
  focus: [有没有人说出自己不该知道的事]
