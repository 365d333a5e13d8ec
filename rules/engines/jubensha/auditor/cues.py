"""The small words that tell what a clause does: ask, deny, suppose, arrive, leave or meet."""

import re

BREAK = re.compile(
    r"[,;!?。]|——|—(?! ?[0-9])|…+|\.\.\.|(?<![0-9]):|(?=然后|但是|可是)"
    r"|\b(?:but|because|(?=then\b)"
    r"|and(?= (?:i|you|s?he|we|they|then|left|went|came|got|never)\b))\b"
)
QUESTION = re.compile(r"[?？][\W]*$|(?<!了)[吗么][\W]*$|是不是|有没有|难道|请问")
ASKS = re.compile(
    r"[吗呢]\W*$|是不是|有没有|难道|什么|怎么|谁|哪|几点|为何|多少"
    r"|^\W*(?:who|what|when|where|why|how|did|do|does|is|are|was|were|have|has|can|could|would)\b"
)
TAG = re.compile(
    r"[，,]\s*(?:[对是好行][吧吗]|对不对|怎么了|(?:\w+n['’]t \w+|right|all right))\W*$"
)
SUPPOSED = re.compile(
    r"如果|假如|要是|假设|万一|就算|哪怕|除非|打算|本来想|本想|我[要想会](?!起)"
    r"|你[们刚才]*说|[他她]说|据说|听说|按你"
    r"|\b(?:if|suppose|supposing|unless|would|will|shall"
    r"|wish|want|hope|going to|you sa(?:y|id))\b|['’]ll\b"
)
GUESS = re.compile(
    r"我猜|怀疑|我觉得|我看[^见到]|我认为|也许|或许|可能|说不定|恐怕|没准|估计|多半|八成|我投|如果|假如|要是"
    r"|\b(?:maybe|perhaps|suspect|guess|wonder|might|suppose|if|i think|i bet|i vote|in theory)\b"
)
DENIAL = re.compile(
    r"没(?!错|想到|关系|多久|事|一会)|从未|未曾|不曾|并未|从来?不|不[抽喝]|不在|不是|不认识|不知道"
    r"|\b(?:not|never|no(?! one| doubt)(?= \w)|cannot)\b|n['’]t\b"
)
QUALIFIER = re.compile(
    r"又|再|第[二三]|[之以此]后|后来|除了|别的|其[他它]|那时|当时|那会|折回|先"
    r"|\b(?:again|second|after|afterwards|since|except|else|other|until|later|anymore|first)\b"
)
LEAVES = re.compile(
    r"离开|离店|[就才便先]走|(?<![偷拿带取抱搬抓赶])走(?:了|的|人|\W*$)|出来|出去"
    r"|出[了的]?[门楼]|告辞|签退"
    r"|(?<![拿掏说看认写找取露])出(?=[了的]?\w{0,2}[房室窖店楼院])"
    r"|\b(?:left|leaves?|leaving|departed|(?:came|went|walked|got|stormed) out|set off)\b"
)
ARRIVES = re.compile(
    r"(?<![直看听见想得找提待坐等聊收遇碰拿])到|(?<![塞放扔沉丢])进|回|(?<![起出后本原从])来|(?<![出下过])去|上了?.?楼"
    r"|\b(?:arriv\w+|enter\w*|reach\w+|return\w*|came|comes?|went|go(?:es)?"
    r"|got (?:to|in|home|[t]?here"
    r"|back|up\w*|down\w*)|walked in\w*)\b"
)
COMES_BACK = re.compile(r"回|下[了到]?楼|下到|\b(?:back|return\w*|(?:went|came) down\w*)\b")
GOES_IN = re.compile(
    r"(?<![塞放扔沉丢掉])进过?去|\b(?:go|went|was|been) (?:in(?: there|side|\W*$)|there)"
)
STAYS = re.compile(r"一直|都在|整晚|待在|\b(?:stayed|all evening|all night|whole time)\b")
UNTIL = re.compile(r"(?:直到|[待坐等聊呆忙留]到了?|until|till) ?$")
PERCEIVES = re.compile(r"[看瞧听望][见到]|\b(?:saw|see|seen|heard|hear|spotted|watched|noticed)\b")
MEETS = re.compile(
    rf"{PERCEIVES.pattern}|[撞碰遇][见到上]|见[了过到着]?|[跟和同与找]"
    r"|\b(?:met|meet|passed|with|(?:spoke|talked|talking) to|(?:ran|bumped) into)\b"
)
ME = re.compile(r"我(?!们|[爸妈叔爹哥姐]|的)|\b(?:i|we)\b|我们")
YOU = re.compile(r"[你您](?![爸妈叔爹哥姐]|的)|\byou\b")
THIRD = re.compile(
    r"[他她]|有人|的人|一个说|那个?人|凶手|警察|法医|伙计|父亲|母亲|师[父傅]|叔叔|[我你][爸妈叔爹]|记录"
    r"|\b(?:s?he|they|someone|somebody|killer|police|(?:my|your) \w+(?= (?:was|is|had|has)))\b"
)
PRONOUN = re.compile("[你您他她]|you|s?he")
OBJECT_PRONOUN = re.compile(r"[了过]?[你您他她](?![们的])| (?:you|him)\b")
OBJECT_MARK = re.compile(r"(?:[跟和同与给对向替把被找见陪等]|\b(?:to|with|for|of|at|by)) ?$")


MOVES_ON = re.compile(r"出去.{0,2}到|走[到进回]|\bleft (?:my|the|it|a)\b.* (?:in|on|at) the\b")
