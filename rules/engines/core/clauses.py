"""What a line asserts, and of whom, in whatever order its words come.

The text is in lower case, with any other player's name as a pronoun or as `<3>`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_SENTENCE = re.compile(r"[^\n。.!?]+[。.!?]*")
_CLAUSE_END = re.compile(r"[,;。.!…—~]+|(?<!\d):|但是|可是|不过|所以|\b(?:but|so|because)\b")
# These look like a question, a denial or hearsay, and take nothing back.
_IDIOMS = re.compile(
    r"(?:又能?怎么?样|又如何|怎么[了着]|[行好对]了?吧|满意了[吗吧]|so what|all right|okay|ok)\?"
    r"|[说猜][得的]?(?:对了?|没错)|[没不]错|不得[不已]|[忍禁]不住|没忍住|不小心|不瞒你?们?说?|不装了"
    r"|(?:没想到?要?|不是(?:故意|有意|存心|想)要?|不应?该|(?:也|本来?)不想)|不好意思|对不[起住]"
    r"|不是别人"
    r"|(?:没有?人|谁[也都]不|你们都?不)知道|说(?:句?实话|真的|白了)|(?:老实|实话实?|坦白|直)说"
    r"|\b(?:didn't|did not|never) (?:mean|meant|want|intend)(?:ed)? to|\bshould(?:n't| not| never)"
    r"|\b(?:nobody|no one) kn[eo]ws?|\bif you must know|\bno choice|\b(?:that's|which is) why"
)
# "But for him I would not have done it" says that I did.
_BUT_FOR = re.compile(r"要不是([^。!?]{0,40}?)(?:不会|不至于)")
# "I am not a villager, but a wolf" says that I am a wolf.
_NOT_THAT = re.compile(r"不是[^,。!?我]{1,6},[而就]?(?=是)")
_QUOTED = re.compile(r"(?<=[说讲:])[“「][^”」]*[”」]")
_SUPPOSING = re.compile(
    r"如果|假如|要是|要真是|若是|假设|就算|即使|哪怕|万一|难道|凭什么|除非|我要真?[是想]|的话|就当|换[了成作做]?是?我"
    r"|[照按依]你们?的?(?:说法|意思|逻辑|这么说)|你们?的意思是"
    r"|\b(?:if|suppose|supposing|unless|imagine|were i|had i)\b"
)
_ASKING = re.compile(r"\?|吗|怎么|为什么|为啥|干[嘛吗]|何必|何苦|哪[有来能敢会]|\bwhy would")
_HEARSAY = re.compile(
    r"(?:>|[你他她谁]们?|有人|大家|^别?)[^<我]{0,4}(?:说|觉得|认为|以为|怀疑|认定|咬定|诬|冤枉|指认|当成)"
    r"(?=.{0,3}我|$)|[把拿]我[当打说]|[打踩]我|证明|在[你他她]们?眼里|一口一个"
    r"|(?:>|\b(?:you|he|she|they|someone|people|anyone))(?:'\w+)? (?:\w+ ){0,2}"
    r"(?:sa(?:ys?|id|ying)|claim|think|call|accus|suggest|believe|impl)|\bprove|according to"
    r"|\b(?:call(?:s|ing)|keeps? saying)\b"
)
_NEGATION = re.compile(
    r"[不没未]|[毫绝并]无|无关|(?<![分特告])别(?![人的])|n't|\b(?:not|never|no|nobody|nothing|cannot)\b"
)
_PERSON = re.compile(
    # Whoever is acted on, or owns something, is not the one who acts.
    r"[把将给对向替朝趁往帮从在][我你您他她<]|[和跟与][你您他她<]|(?:[我你您他她]们?|<\d+>)[的那这]"
    r"|[我你他她][爸妈爹叔哥姐师老丈妻儿]"
    r"|(?P<me>我|咱|俺|\b(?:i|we)\b|(?:\bwas|\bis|'s) me\b)"
    r"|(?P<other>[你您他她谁<狼]|有人|别人|那人|大家|凶手"
    r"|\b(?:you|he|she|they|some(?:one|body)|whoever|(?:were)?wol(?:f|ves)|killer|murderer)\b)"
    # What the speaker saw, thinks or looks for is someone else's doing.
    r"|(?P<thought>觉得|认为|怀疑|以为|看[见到]|听[见到说]|发现|知道|猜|希望|分析|琢磨|寻思|估计|感觉|(?<=我)看(?=[就还]?是|$)|[找查抓揪][出到住]|想找"
    r"|\b(?:think|thought|saw|see|heard?|know|find|found|suspect|wonder|guess|hope|want)\b)"
)
_PASSIVE = re.compile(r"被|[挨吃中挡]$|\b(?:was|were|been|be|being|got|get) (?:\w+ly )?$")
# The doer comes after the deed: 下毒的是我, 毒是我放的, "he was killed by me".
_ME_AFTER = re.compile(
    r"是(?:我|咱)们?(?:本人|自己)?(?:[啊呀了]?$|[^的].{0,8}的[啊呀]?$)|我[干做]的"
    r"|\b(?:by|was|is) (?:me|us|mine|my doing)$"
)
_ONLY_ME = re.compile(
    r"[那人就正也]*是我(?:[干做]的)?[啊呀]?|我[干做]的|(?:(?:that|it) was )?me|i did"
)
_WHOEVER = re.compile(r"[^我]{0,5}的(?:那个)?(?:人|凶手|动机|理由|嫌疑|是)")


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    # Whether the sentence was about the speaker until here. Chinese does not say so again.
    follows_me: bool = False
    # Why the speaker does not vouch for it: "supposed", "asked" or "reported".
    hedge: str = ""

    @property
    def stance(self) -> str:
        return self.hedge or (
            "denied" if self.is_denial else "mine" if self.is_about_me else "told"
        )

    @property
    def is_denial(self) -> bool:
        return bool(_NEGATION.search(self.text))

    @property
    def is_about_me(self) -> bool:
        """Whether the speaker is its subject, and not merely a witness."""
        people = _people(self.text)
        if self.singles_me_out or not people:
            return self.singles_me_out or self.follows_me
        return "thought" not in people and (people[0] == "me" or people[-1] == "me")

    @property
    def singles_me_out(self) -> bool:
        return bool(_ME_AFTER.search(self.text))

    def affirms(self, words: re.Pattern[str]) -> bool:
        found = words.finditer(self.text)
        return any(not _NEGATION.search(self.text[: match.end()]) for match in found)

    def owns(self, deed: re.Pattern[str], *, by_default: bool = False) -> bool:
        """Whether the speaker says that they did it. `by_default` is for a deed with no doer."""
        for match in deed.finditer(self.text):
            before, after = self.text[: match.start()], self.text[match.end() :]
            if _NEGATION.search(before) or (not before.strip("就是") and after.startswith("不")):
                continue
            if passive := _PASSIVE.search(before):
                before = before[passive.end() :]
            if _ME_AFTER.search(after):
                # In 刀的是我 the speaker is the one who was attacked.
                is_victim = len(match[0]) == 1 and after.startswith(("的是", "的就是", "的人"))
                if not (is_victim or _NEGATION.search(after)) and self._is_me(before, True):
                    return True
            elif not before and after.startswith(("完", "了")):
                # 杀完人我才走 names its subject late.
                if self._is_me(after, by_default):
                    return True
            elif not _WHOEVER.match(after) and self._is_me(before, by_default and not passive):
                return True
        return False

    @staticmethod
    def _is_me(text: str, by_default: bool) -> bool:
        people = _people(text)
        return people[-1] == "me" if people else by_default


def read(text: str) -> Iterator[list[Clause]]:
    """Each sentence's clauses."""
    text = re.sub("(?:我|本人)+", "我", _BUT_FOR.sub(r"\1", _QUOTED.sub("", text)))
    for sentence in _SENTENCE.findall(_IDIOMS.sub(_in_place_of_idiom, _NOT_THAT.sub("", text))):
        clauses: list[Clause] = []
        follows_me = is_reported = is_supposed = False
        for part in filter(None, map(str.strip, _CLAUSE_END.split(sentence))):
            is_supposed = is_supposed or bool(_SUPPOSING.search(part))
            hearsay = _HEARSAY.search(part)
            if is_supposed:
                clauses.append(Clause(part, hedge="supposed"))
            elif clauses and not clauses[-1].hedge and _ONLY_ME.fullmatch(part):
                clauses[-1:] = Clause(clauses[-1].text + "是我"), Clause(part)
            elif hearsay or is_reported:
                clauses.append(Clause(part, hedge="reported"))
            elif _ASKING.search(part):
                clauses.append(Clause(part, hedge="asked"))
            else:
                clauses.append(Clause(part, follows_me))
                follows_me = clauses[-1].is_about_me
            is_reported = bool(hearsay and hearsay.end() == len(part))
        yield clauses


def asserted(text: str) -> Iterator[list[Clause]]:
    """Each sentence's clauses, less questions, suppositions and what others are said to think."""
    for sentence in read(text):
        yield [clause for clause in sentence if not clause.hedge]


def _people(text: str) -> list[str]:
    return [match.lastgroup for match in _PERSON.finditer(text) if match.lastgroup]


def _in_place_of_idiom(idiom: re.Match[str]) -> str:
    return "。" if idiom[0].endswith("?") else ""
