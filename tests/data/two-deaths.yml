meta: {title: 灯塔双案, genre: deduction, players: 4}
scene:
  place: 孤岛上的灯塔
  setup: 夜里九点，灯灭了。守塔人倒在楼梯下，渡船要到天亮才来。
roles:
  - id: p0
    name: 阿岚
    public: 守塔人的侄女
    private: 你九点在厨房，听见楼梯上有两个人的脚步。
    scored_goals:
      - {text: 找出害死守塔人的凶手, points: 3, met_by: right_vote, case: keeper}
      - {text: 保住叔叔留下的戒指, points: 2}
    questions:
      - {text: 灯是谁关的？, choices: [船夫, 巡检, 守塔人自己], answer: A, points: 2}
  - id: p1
    name: 船夫
    public: 每周送一次补给
    private: 你关了灯，把守塔人推下了楼梯。
    scored_goals: [{text: 不被指认, points: 5, met_by: not_accused, case: keeper}]
  - {id: p2, name: 巡检, public: 来查账的, private: 你整晚都在账房。}
  - {id: p3, name: 画家, public: 借住写生, private: 你九点在礁石上。, optional: true}
cases:
  - id: keeper
    victim: {name: 守塔人, cause: 坠楼, time_window: ["20:50", "21:10"]}
    culprit: p1
    phase: one
    narrative: 船夫走私的事被撞破，便下了手。
  - id: cook
    victim: {name: 厨娘, cause: 中毒, time_window: ["23:00", "23:30"]}
    culprit: 领航员
    suspects: [领航员, 渔夫]
    opens: two
    narrative: 领航员早在酒里下了药。
truth: {narrative: 两件案子各有各的凶手。}
phases:
  - {id: one, name: 第一夜}
  - {id: two, name: 第二夜}
endings:
  - {title: 灰烬, text: 日志烧了，再没有人提起那一夜。, choice: 烧掉日志}
  - {title: 靠岸, text: 日志交了上去，灯塔换了新人。, choice: 上交日志}
reveal: {choice: 守塔人的日志怎么处置？}
