"""Everyday Chinese and English: the words that carry no fact, and those that mean the same."""

import re


def _groups(text: str) -> dict[str, str]:
    """Each word of a comma-separated group stands for the group's first."""
    return {word: group.split()[0] for group in text.split(",") for word in group.split()}


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# These part one Chinese word from the next.
PARTICLES = "的了着过是在我你您他她它们咱这那也就都还又而和与跟把被给对向从于之其吧吗呢啊呀嘛哦么很太最更才只不没但却让"  # noqa: E501
# These say little alone, but may be half of a word.
WEAK_CHARACTERS = "个有要会能可以说来去到上下里得地一些为所时后前天晚夜人事出进回起好大小多点子儿头中看想做用再先当面边样年次已经家开走"  # noqa: E501
FILLERS = re.compile(
    "什么|怎么|为什么|知道|觉得|以为|认为|记得|时候|自己|大家|各位|别人|有人|因为|所以|如果|可是|其实|已经"
    "|一直|一下|一点|一样|一起|一趟|一会儿?|现在|昨[天晚夜]|今[天晚早]|晚上|夜里|后来|然后|[之以][前后]|东西"
    "|事情|确实|根本|压根|从来|真的|就是|只是|不过|而且|反正|当时|刚才|应该|可能|大概|好像|告诉|清楚|明白"
    "|离开|实话|老实|承认|的确|[看听瞧][见到]|亲[眼耳]|左右|前后|那会儿|意思|问题|这么|那么"
    "|[里外][头面边]|整[晚夜]|谁|哪儿?"
)
SMALL_WORDS = _words(
    """a an the i me my mine you your yours he she him his her hers it its we us our they them their
    myself yourself himself herself itself themselves am is are was were be been being has had have
    having do does did done doing will would shall should can could may might must to of in on at by
    for from with into onto and or but so as that this these those who whom whose then there here
    not no never nor neither cannot what which when where why how if than too very just only even
    still yet also all any some each every both other another such own same about over under up down
    out off back again once ever now well oh yes really quite rather much more most many few bit
    thing things something anything nothing everything someone somebody anyone anybody nobody
    everyone everybody one ones get gets got getting go goes going went gone come comes came coming
    make makes made making say says said saying tell tells told telling know knows knew known think
    thinks thought like want wants wanted let look way because while since until till before after
    always actually honestly sure right good mr mrs ms dear please sorry though although
    whether whatever perhaps maybe put take takes took taken taking keep keeps kept keeping last
    time times tonight today mean meant need fine else around through ago course exactly enough
    see saw seen meet met evening yesterday"""
)
SAME_IN_ENGLISH = _groups(
    """write wrote written penned, drive drove driven, notice spotted, hear heard,
    leave left departed, give gave given handed, find found discovered, buy bought, sell sold,
    steal stole stolen pinched nicked swiped, hide hid hidden concealed stashed, lose lost, win won,
    hit struck crashed smashed knocked bumped, kill murdered murder slew, die died dead death,
    throw threw thrown tossed, sit sat, stand stood, meet met, speak spoke spoken, pay paid,
    break broke broken, tear tore torn ripped, wear wore worn, sleep slept asleep, run ran,
    fall fell fallen, bring brought, send sent, hold held, swear swore sworn promised vowed,
    teach taught, catch caught, drink drank drunk, eat ate eaten, ring rang phoned telephoned,
    argue quarrel quarrelled argument rowed fought fight, swap swapped switched traded exchanged,
    push shoved, fake forged counterfeit, debt owe owes owed owing, rig rigged rigging fixed fixing,
    bicycle bike, mother mum mom, father dad, anonymous unsigned, purpose deliberately,
    begin began begun started start, marry married marriage, boy lad, holiday vacation,
    money cash, photograph photo picture, lie lied lying, licence license, child children kid"""
)
SAME_IN_CHINESE = _groups(
    """杀 杀死 杀害 打死 害死 弄死 砸死, 偷 偷走 偷拿 盗走 顺走 窃取, 扔 丢进 扔进 沉进 沉到 抛进,
    吵 吵架 争吵 争执 口角, 父亲 爸爸 我爸 你爸 她爸 他爸 老爸 爹, 母亲 妈妈 我妈 你妈 她妈 他妈,
    假 伪造 冒牌 赝品, 欠 欠债 负债, 辞职 辞工 离职 跳槽, 倒闭 破产 关张, 合同 合约 协议, 亏 赔,
    丈夫 老公, 妻子 老婆, 照片 相片, 电话 通话, 师父 师傅, 睡 睡觉 躺下 就寝, 藏 藏匿, 抽烟 吸烟"""
)
