"""English wordings, as patterns with semicolons between. The longest match wins, then the first."""

from typing import Final

from rules.audits.checks.card_text.senses import Sense as S
from rules.text.numerals import ENGLISH

NUMBERS: Final = {word: value for word, value in ENGLISH.items() if value <= 20}
_N: Final = rf"(\d+|{'|'.join(NUMBERS)})"
_WHOSE: Final = r"(your|their|his or her|his|her|its|the|a|that player's)( own| owner's| owners')?"
_ABILITY: Final = r"(its|their|the|that|(that|the) minion's)( own| on-play)? (abilit\w+|effects?)"
_RESOLVES: Final = r"((has|have|is|are) )?(been )?(fully )?(resolv|happen|trigger|finish|appl)\w+"
_YOURSELF: Final = r"(you|yourself|yours|(one of )?your own( \w+s| action| minion)?)"
_RIVAL: Final = r"((an?|your) opponent|another player|any other player|(any|some)one else)('s|s')?"
_LESS: Final = r"(less|lesser|lower|fewer|smaller|weaker|below|under)"
_MORE: Final = r"(more|greater|higher|larger|bigger|stronger|above|over)"
_ATTACH: Final = r"(?<![a-z,] )(play|attach|place|put)( this( card| action)?| it)? (on|onto|to|at)"

PHRASES: Final = {
    S.SKIP: rf"""
        (including|even|counting|even if it is) ({_YOURSELF}|itself|this( one| minion| card| turn)?)
        ; ({_YOURSELF}|itself|this one|this minion) (included|too|as well)
        ; ((it|this|that|which|who|they) )?(may|can) (even |also )?be {_YOURSELF}
        ; you (may|can) (choose|pick|name|target) yourself
        ; (whether )?{_YOURSELF} or ({_RIVAL}|not); {_RIVAL} or {_YOURSELF}; friend(ly)? or \w+
        ; (regardless of|no matter) [\w' ]{{1,30}}; whoever (owns|controls) it
        (starting with|including) (this turn|the turn [\w ]{{1,20}}); (not|never) (at )?random(ly)?
        ; (instead of|rather than) [\w' ]{{0,24}}discard\w*( pile| it)?; discard piles?
        ; if (you|they) can; if able; if possible; there (is|are); at once; no abilit(y|ies)
        ; in play; from play; scores?(?= {_N}); a total of; (the|that|those) revealed
        ; you (choose|pick|decide|break) (among |between |any |the )?ties?; only once; once per turn
    """,
    S.ABILITY_FIRST: rf"""
        (resolv\w+|do|apply) {_ABILITY} first; {_ABILITY} (still )?{_RESOLVES}( first)?
        ; (first|after) resolv\w+ {_ABILITY}; (after|once) {_ABILITY}( {_RESOLVES})?
        ; (let|resolve) {_ABILITY}( resolve)?( first)?
    """,
    S.ABILITY_LAST: rf"(before|without) (resolving )?{_ABILITY}( can)?( {_RESOLVES})?",
    S.ON_BASE: rf"{_ATTACH} (a|any|one) base(?! or)",
    S.ON_MINION: rf"{_ATTACH} (a|any|one) minion(?! or)",
    S.AND: r"and; (along|together) with; as well as; plus(?= this)",
    S.OR: "or",
    S.THEN: "then; afterwards?; after that(?=,); otherwise",
    S.IF_DONE: "if (you|they) (do|did)( so)?; if so",
    S.IF: r"if; unless; should(?= an?\b| another| this)",
    S.WHEN: r"""
        when; whenever; (each|every|any) time; while; as long as; upon; on(?= scoring)
        ; as(?= [\w ]{1,16} scores)
    """,
    S.AFTER: "after; once; as soon as",
    S.BEFORE: "before; prior to",
    S.WOULD: "would; about to; going to; (tries|try|attempts?) to; instead",
    S.THIS_TURN: r"""
        (this|the current) turn; (until|till) (the )?end of ((the|this|your) )?turn
        ; (until|till) (the|this|your) turn ends; (for )?the rest of (the|your) turn; for the turn
    """,
    S.NEXT_TURN: "(your )?(next|following|coming|upcoming) turn",
    S.YOUR_TURN: r"""
        ((each|every)( one)? of )?your (own )?turns?
        ; (each|every|once (per|a|each)) turn( of yours)?
    """,
    S.TURN_END: "at the end of (each of )?(your|the|each) turns?; when your turn ends",
    S.TURN: "turns?",
    S.MAY: r"""
        may; can; optionally; optional; (are|is) (allowed|free|permitted) to; (have|has) the option
        ; if (you|they) (wish|want|like|choose|so choose)( to)?; at your (option|discretion)
    """,
    S.NOT: r"""
        cannot; (can|won|don|doesn|isn|aren|mustn)'t; (may|can|must|shall) (not|never|no longer)
        ; not; never; no; nobody; no[- ]one; none; unable; (is|are)(n't| not) (allowed|permitted) to
    """,
    S.RANDOM: "random(ly)?; by (chance|lot); blindly; without looking",
    S.OTHER: r"""
        (another|other|a different) players?('s|'|s')?; (your )?(opponent|rival|foe)s?('s|')?
        ; enem(y|ies)('s|')?; opposing( players?)?; (some|any|every)(one|body) else('s)?
        ; (players?|(any|every)(one|body)) (other than|but|except|besides|apart from) you(rself)?
        ; you (do not|don't) (control|own); (not|isn't|aren't) (yours|your own); the others(?= each)
        ; (not|isn't|outside( of)?|except (on|during)) your (own )?turns?
    """,
    S.THAT_PLAYER: r"""
        (that|the chosen|the named|this|the same|the) (player|opponent)('s)?; whoever( played \w+)?
    """,
    S.YOURS: r"""
        yours; you (control|own|have)(?! (played|the option|in (your )?hand)); under your control
        ; friendly; allied; belonging to you
    """,
    S.YOUR: "your( own)?",
    S.YOU: "you; yourself",
    S.OWN: "their( own)?; his or her; his; her; (they|that player) (have|has|controls?|owns?)",
    S.THEY: "they; them; he or she; he; she; who",
    S.PLAYER: "players?('s|')?; (every|any|some)(one|body)",
    S.OWNER: "(owner|controller)s?('s|')?",
    S.WINNER: "winners?('s)?; winning players?; (players? in )?first[- ]place( players?)?"
    "; (the )?players? with the (most|highest) (total )?power( here)?",
    S.SELF_DESTROY: r"self[- ]?destr\w+; (destroy|discard|sacrifice)s? itself",
    S.HERE: r"""
        here; this base('s)?; (this minion's|this card's|the attached) base
        ; the base (that )?(this( card| minion| action)?|it) is (on|at|attached to)
    """,
    S.THERE: "there; (that|its|the|the same|the chosen|the scoring|that minion's) base('s)?",
    S.ELSEWHERE: "elsewhere; (another|(an?y? |one )?(other|different)) bases?; somewhere else",
    S.THIS: "this( (card|minion|action|one|trap))?('s)?",
    S.IT: "it; its; that (card|one)('s)?; (that|the|the attached|the played) minion('s)?",
    S.BOTH: "both",
    S.CARD: "cards?('s)?; minions? or (an )?actions?; actions? or (a )?minions?",
    S.MINION: "(minion|creature)s?( cards?)?('s|')?",
    S.ACTION: "(action|tactic)s?( cards?)?('s|')?",
    S.TO_HAND: rf"(back )?(in)?to ({_WHOSE} )?hands?; (?<=it |em )in {_WHOSE} hand; bounces?",
    S.HAND: "hands?",
    S.UNDER_DECK: rf"bottom; (under|beneath|underneath) {_WHOSE} deck",
    S.DECK: "decks?",
    S.BASE: "bases?('s)?",
    S.FACTION: "factions?('s)?",
    S.SAME_NAME: "(the same|its|this( minion's)?) name; cop(y|ies) of",
    S.POWER: "(a )?(power|strength)",
    S.POINTS: "vps?; victory points?; points?(?! of power)",
    S.BREAKPOINT: "break ?points?",
    S.SO_MANY: rf"an?; (a )?single; another; target; {_N}(?= of\b); a (pair|couple) of",
    S.NUMBER: _N,
    S.ANY_NUMBER: r"any (number|amount); as many [\w ]{0,24}as (you|they) (like|want|wish|choose)",
    S.ALL: "all; each( one)?; every; whole; entire",
    S.PER: "for (each|every); per",
    S.EQUAL: r"equal(s| to); as (many|much); that (many|much); the same number",
    S.COUNT: "(a )?(number|count|total number); how many",
    S.LOSE: "loses?; reduces?; reduced; minus",
    S.AT_MOST: rf"""
        at most; up to; (a )?maximum( of)?; (no|not|isn't) {_MORE}( power)?( than)?
        ; ((does|do) not|doesn't|don't|not) exceed(ing)?; {_LESS}( than)? or equal( to)?
        ; (equal|the same)( to| power)? or {_LESS}( than)?; as weak as
    """,
    S.AT_LEAST: rf"""
        at least; (no|not|isn't) {_LESS}( than)?; {_MORE}( than)? or equal( to)?
        ; (equal|the same)( to| power)? or {_MORE}( than)?
    """,
    S.OR_LESS: rf"or {_LESS}; and (under|below|lower)(?! the)",
    S.OR_MORE: rf"or {_MORE}; and (up|over|above)(?! to)",
    S.BELOW: r"less; lesser; fewer; smaller; weaker; below; under; lower(?! (the|a|its|that)\b)",
    S.ABOVE: rf"more(?= than| power); greater; higher; stronger; above; over(?= {_N}); exceed\w*",
    S.WEAKEST: "weakest; lowest; least(?=[- ]power); smallest",
    S.STRONGEST: "strongest; highest; most(?=[- ]power); greatest",
    S.CHOOSE: r"(choos|pick|select|nominat|declar)\w*; chosen; names?; choice",
    S.PLAYED: "played; (comes?|enters?) (into )?play; deployed",
    S.PLAY: "plays?; playing; deploys?; summons?; uses?(?= (an? |any )?action)",
    S.AFFECT: r"affect\w*; targets; targeted; target(?= (one of )?your)",
    S.SCORE: "scores?; scored; scoring",
    S.DESTROYED: "destroyed; killed; eliminated; dies; die; destruction",
    S.DESTROY: r"destroy(s|ing)?; kills?; eliminates?; sacrific(es?|ing); removes?",
    S.DRAW: "draws?; drawing",
    S.DISCARD: rf"discard\w*; (throws?|toss(es)?) (away|out); loses?(?= (an?|{_N}) (random )?card)",
    S.MOVE: "mov(es?|ed|ing); relocates?",
    S.EXTRA: "extra; additional; more(?= minion| action)",
    S.BAR: r"(prevent|stop|block|forbid|prohibit)\w*; bars?; barred; bans?; banned",
    S.SHIELD: r"""
        (cancel|negat|nullif|protect|shield|ignor)\w*; counters?(?= it| that| the); countered
        ; voids?
        ; immune; unaffected; spared?; safe; no effect; does nothing; fizzles; fails; ineffective
    """,
    S.FORBID: "unplayable",
    S.REVEAL: "reveal(s|ing)?; shows?; turns? (over|up); flips?",
    S.SEARCH: "search(es)?; finds?; fetch(es)?; looks? through",
    S.SHUFFLE: r"(re)?shuffl\w+",
    S.REORDER: r"order(?! to); (reorder|rearrang)\w*",
    S.SPECIAL: "special",
}
