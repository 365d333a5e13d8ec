meta:
  genre: drama
  id: tableside-03
  title: The Tiebreaker
  players: 4
  human_slots: 1
  est_rounds: [8, 14]
  difficulty: beginner
  tags: [drama, short, English, dementia]
  red_herrings:
    - The team's winning streak is no miracle. It leads to Kit's questions.
    - The dent in the car leads to Bernie, and from her to the letter that Frances wrote.

scene:
  place: The back room of the Drowned Duck, on a wet Tuesday
  setup: |
    For twenty-six years Maureen Askew has captained a pub quiz team called Ask Askew. She taught geography, and has never knowingly let an error pass.
    Two years ago she was told she had dementia. Tomorrow she moves to Larch House, forty miles away. Tonight is her last quiz, and she is having her hair done for it.
    You have come early to put up a banner. The landlord has just brought in her old pencil tin, taped shut. She gave it to him the week of the diagnosis. The label says: FOR MY LAST NIGHT. CONFERRING ALLOWED.
  premise: Nobody has died and there is no culprit. Maureen arrives in forty minutes, and you four must settle what sort of evening she walks into.
  party:
    - Frances Askew, 46, the daughter with the folder.
    - Bernie Doyle, 74, the best friend. Sport and soaps.
    - Kit Okafor, 27, the voice on the microphone.
    - Walter Pym, 78, history, and carrying the coats.
  relations:
    - {from: Maureen Askew, to: Frances Askew, label: mother and daughter}
    - {from: Maureen Askew, to: Bernie Doyle, label: friends for fifty years}
    - {from: Maureen Askew, to: Kit Okafor, label: teacher and pupil}
    - {from: Maureen Askew, to: Walter Pym, label: teammates}

roles:
  - id: p0
    name: Frances Askew
    nicknames: [Frances, Fran]
    player: human
    public: 46, Maureen's only child. She arranged the move, and has never been picked for the team.
    now: You do a haulage firm's payroll from your mother's dining table. You have not slept a whole night since March.
    private: |
      Maureen used to correct your birthday cards in pencil. You have kept every one.
      You moved back into Maureen's house eighteen months ago, for a fortnight.
      On Tuesdays the others get Maureen with her lipstick on. You get her at three in the morning, dressed for school and furious.
      In June, Maureen lost her driving licence after an unsigned letter. She has hardly left the house since, except for the quiz.
    secret: |
      You wrote the letter, after finding blue paint on her bumper. She keeps asking who could hate her so much, and you keep saying you cannot imagine.
      You have told her that Larch House is two weeks' holiday while the boiler is done. When the place came up, you sat in the car and laughed with relief.
    cover_story: You say that the doctors recommended Larch House, that your mother has taken it well, and that you are fine.
    knows:
      - Bernie says she was the one driving Maureen's car when it was dented in May.
      - Maureen cannot name the Prime Minister, yet she scores nine out of ten on Tuesdays.
      - Your father, Dennis, died eleven years ago. Lately Maureen says he has been very attentive.
      - Larch House lets residents out for an evening if someone fetches them.
    goals:
      - Get one person here to understand what the nights are like.
      - Choose whether to tell your mother the truth about tomorrow, and risk her last good evening, or let her pack for a holiday.
    play: |
      You tidy things when you are upset, and answer questions about feelings with arrangements.
      Criticism you can take all night. It is kindness that undoes you.

  - id: p1
    name: Bernie Doyle
    nicknames: [Bernie]
    player: ai
    public: 74, a retired school cook and Maureen's oldest friend. She has brought a cake and a grievance.
    now: You live alone in a bungalow with a spare room. You take the bus everywhere and tell people you prefer it.
    private: |
      You met Maureen fifty years ago, when she sent back your custard.
      When you left your husband, Maureen came at midnight with the car and never asked a single question.
      You think Larch House is a disgrace, and you have said so to everyone except Frances.
      In June, somebody reported Maureen as unfit to drive. You would dearly like to know who.
    secret: |
      In May, Maureen drove into a blue bicycle outside the school. The boy had just got off it. You swapped seats with her and said it was you, and she drove for five more weeks.
      You swore that she could live with you before she ever went into a home. You had her for one weekend in August, and on the Saturday night you locked her bedroom door and sat on the stairs. You have not offered since.
    cover_story: You say that you dented the car in May, and that Maureen is only a bit forgetful and would be fine among friends.
    knows:
      - Frances has lost a stone since she moved home.
      - Walter has started wearing a brown cardigan that you are sure you have seen before.
      - The trip to Larch House takes two buses and an hour and fifty minutes. You have looked it up.
      - Maureen once threw a man off the team for glancing at his phone.
    goals:
      - Find out who reported her, and work out what you really owe that person.
      - Choose whether to offer your spare room and mean it, or tell Frances to her face that she is right.
    play: |
      You joke first, attack second and cut cake when cornered.
      You are hardest on Frances when you are most ashamed. If someone else confesses, you cannot bear to leave them alone with it.

  - id: p2
    name: Kit Okafor
    nicknames: [Kit]
    player: ai
    public: 27, bartender and quizmaster. Once the worst pupil Mrs Askew ever refused to give up on.
    now: You pull pints five nights a week and live over the pub. An offer of teacher training is in your coat, unanswered.
    private: |
      When you were fourteen, Maureen noticed that you could barely read. She kept you in every lunchtime with an atlas, and let your friends think it was detention.
      You still cannot call her anything but Mrs Askew.
      You have set the quiz for three years. Ask Askew has won the last nine weeks running.
      Last November, Maureen got the capital of Peru wrong, and you saw her face.
    secret: |
      Since that night you have rigged the quiz. You take questions from her own old worksheets, because she still has those by heart. The other teams worked it out in the spring, and have been losing on purpose without a word.
      You have two sets of questions in your bag tonight. She will win with one. The other is honest, and she may not get a single answer.
    cover_story: You say that the questions come out of a book, and that Mrs Askew is simply the best player in the county.
    knows:
      - Last Tuesday, Maureen stopped at the bar and asked you whether the questions were getting easier. You said no.
      - Maureen told you she is going on holiday tomorrow and will be back for the cup.
      - You once heard Maureen call Walter by another name, and he did not turn a hair.
      - Maureen used to say that a mark you had not earned was an insult.
    goals:
      - Find a way to thank her that she would accept.
      - Choose which set of questions to read tonight. The others may advise you, but it is your microphone.
    play: |
      You keep things moving like a good host, and turn awkward moments into trivia.
      You ask about other people's lies as if in theory, because you want a ruling on your own.

  - id: p3
    name: Walter Pym
    nicknames: [Walter]
    player: ai
    public: 78, a retired piano tuner. He has sat on Maureen's left for nineteen years and been overruled on most things.
    now: You live above the shop you used to own. You iron a shirt on Monday night so that Tuesday starts sooner.
    private: |
      You joined the team nineteen years ago to make up the numbers, and you never married.
      You walk Maureen home every Tuesday. It is four hundred yards, and you can make it last twenty minutes.
      You knew Maureen's husband, Dennis, who died eleven years ago. He was loud and generous, and you liked him.
      You have been asked to give tonight's toast. The card in your pocket is blank.
    secret: |
      You have loved her all this time and never said so. In February she took your arm and called you Dennis, and you answered. She gave you his cardigan. She tells you things that were meant for him.
      These have been the happiest months of your life, and you feel like a burglar. Last week she asked you whatever became of that nice Walter.
    cover_story: You say that you see Maureen to her gate as any teammate would, and that the cardigan came from a jumble sale.
    knows:
      - Maureen said on a walk home that Frances is the best thing she ever did, and that she has never found how to tell her.
      - Maureen said in July that she was glad to be stopped from driving, because of something about a bicycle.
      - Maureen is usually clearest in the first half hour of the evening.
      - Larch House has a piano, badly out of tune.
    goals:
      - Get Maureen's words to Frances, though you will be asked how you came by them.
      - Choose who greets Maureen tonight. Dennis would make her happy. Walter may be a stranger to her.
    play: |
      You are courteous and slow, and begin more sentences than you finish.
      You notice who is near tears before they do. Asked a direct question, gently, you will not lie twice.

truth:
  narrative: |
    Four people love Maureen, and each has been lying to her, alone, in the belief that the others are coping honestly.
    Bernie took the blame for a crash. Frances saw the paint and reported her mother, then called the care home a holiday. Kit rigged the quiz, and the whole pub went along with it. Walter let himself be mistaken for her husband.
    Maureen saw it coming. The tin holds what she wanted while she could still say. Whether that woman outranks the one on her way from the hairdresser is for the table to decide.
  timeline:
    - {at: Last November, who: p2, doing: Begins setting questions from Maureen's worksheets, witness: [the other teams]}
    - {at: February, who: p3, doing: Answers to the name Dennis, witness: []}
    - {at: May, who: p1, doing: Swaps seats with Maureen after the crash, witness: []}
    - {at: June, who: p0, doing: Writes the unsigned letter, witness: []}
    - {at: August, who: p1, doing: Has Maureen for a weekend and locks her door, witness: []}
  after:
    - Maureen moves on Wednesday, unless the table has found another way and said who will do the nights.
    - If Kit reads the honest questions, she gets two right, disputes a third, and turns out to be correct.
    - If Kit reads the kind ones, she wins, the room stands, and she tells Kit that the standard is slipping.
    - If Walter gives his own name, she says she knew a Walter once, and was always waiting for him to speak up.
    - If Walter stays Dennis, she falls asleep on his shoulder in the taxi.
    - If Frances tells her, she is angry, then asks whether Frances will get some sleep now. By morning she needs telling again.
    - If Frances does not, she packs a sun hat, and promises to send a postcard.

emotional:
  - setup: |
      The card in the tin reads:
      "One. By now you will all be lying to me. Say how. One point each, and no half marks.
      Two. Somebody will have had to stop me doing something, and the rest of you will have been beastly about it. Buy that person a drink.
      Three. I do not wish to be allowed to win. However, I am told I shall be somebody else by then, and she may like it. You have met her and I have not.
      Tiebreaker. How many Tuesdays are left? Nearest wins. Show your working.
      Frances is to have my pencil. I never picked her because I wanted one person who did not have to get things right for me. I see now that I might have mentioned it."
    channel: Hand Frances the tin when its phase begins. Its card then shows on every phone.
    reveal_at: tin
    object: A dented pencil tin, holding a chewed pencil and one index card

phases:
  - {id: self-intro, name: The banner, minutes: 8, rule: "Say who you are, and tell of one time Maureen corrected you."}
  - {id: inquiry, name: First round, minutes: 10, private_talks: true, rule: "Ask one another how she has really been. You may take someone to the bar for a quiet word."}
  - {id: tin, name: The tin, minutes: 15, rule: "Frances decides who reads the card aloud. Whoever holds the tin may speak, and anyone may pass."}
  - {id: final, name: Headlights, minutes: 7, rule: "Her taxi is outside. Each of you says what you will do tonight. There is no vote."}
  - {id: reveal, name: Pencils down, rule: "The door opens. Each of you says your first words to Maureen."}

briefing:
  steps:
    - {at: Before you start, detail: "Say that the story is about dementia and care, and that anyone may step out. Bring a real tin if you can, with the card copied out inside."}
    - {at: The banner, detail: "You are the landlord. Keep it light, and leave the tin where all can see it."}
    - {at: First round, detail: "If talk stalls, ask who is driving her tomorrow, or admire the cardigan."}
    - {at: The tin, detail: "Take the card one question at a time. If they will not answer one, that is a choice too: offer it once more at the end."}
    - {at: Headlights, detail: "Ask them in turn. Have each say what they will do, not only how they feel."}
  limits:
    - Do not say which choice Maureen would have wanted.
    - Do not force a confession or tell a player what they feel.
    - Do not cure her, and do not play her for laughs.

style:
  lines:
    - Well, somebody has to say it, and I'd rather it wasn't me.
    - Is that straight? It doesn't look straight.
    - I'm not upset. It's a very dry cake.

audit:
  focus:
    - A player mentions another's secret before it has been told.
    - A player makes someone else's choice for them.
    - A month or an event changes between one telling and the next.
  authority: Report to the DM and judge nobody. A kind lie told in character is part of the story.

reveal:
  steps:
    - Bring Maureen in, shaking her umbrella. She looks at the banner and says it needs a comma.
    - Let each player greet her.
    - Read only those endings that match the choices made, and invite anyone who kept a secret to tell it out of character.
    - Ask the tiebreaker, and write down who has promised which Tuesday.
  questions:
    - Whose lie did you find easiest to forgive?
    - Did anything said tonight change your choice?
    - What was your answer to the tiebreaker?

world_facts:
  - The quiz is at eight every Tuesday. The prize is a gallon of beer, which Maureen has never collected.
  - Maureen has good hours and bad ones. The distant past is clearer to her than last week.
  - The room at Larch House is held until noon tomorrow. The waiting list is a year long.

liberty_to_slip:
  - "Frances Askew: you defend the unknown letter writer a little too well."
  - "Bernie Doyle: your story of the dent changes, and you see it from the passenger side."
  - "Kit Okafor: you keep a hand on your bag whenever the winning streak comes up."
  - "Walter Pym: you know things about the Askews' marriage that no teammate would."
