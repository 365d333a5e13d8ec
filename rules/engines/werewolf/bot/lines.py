"""A seat's stock sentences. Each must read back through `hearing` as it is meant."""

from typing import Final

from rules.engines.core.wording import _
from rules.engines.werewolf.cards import NEUTRAL, VILLAGE, WOLVES

RESULTS: Final = {
    WOLVES: _("%(seat)s is a wolf"),
    VILLAGE: _("%(seat)s is good"),
    NEUTRAL: _("%(seat)s is neutral"),
}
CLAIM: Final = (
    _("I am the seer: %(results)s."),
    _("I am the real seer, and here is what I have: %(results)s."),
)
COUNTER_CLAIM: Final = (
    _("%(rival)s is lying, I am the real seer: %(results)s."),
    _("Do not be fooled by %(rival)s, I am the seer: %(results)s."),
)
BARE_CLAIM: Final = (_("I am the seer, with nothing new to report."),)
REPORT: Final = (
    _("I checked again last night: %(results)s."),
    _("Here is my latest check: %(results)s."),
)
RECAP: Final = (_("I am the seer, so remember my checks: %(results)s."),)
REVEAL: Final = (
    _("I am the %(role)s, and the village needs me."),
    _("I have to show my card: I am the %(role)s."),
)
DYING_REVEAL: Final = (_("I am the %(role)s, and you have lost one of your own."),)
REVEAL_SAVE: Final = (_("I am the witch, and I saved %(seat)s."),)
TESTIFY: Final = (_("I am the %(role)s, and I learned at night: %(results)s."),)
TESTIFY_AGAIN: Final = (_("Here is what I learned at night: %(results)s."),)
SAW: Final = (_("I saw %(seat)s go to %(victim)s"),)
SUSPICIOUS: Final = (_("I investigated %(seat)s and found them suspicious"),)
ALIKE: Final = (_("%(seat)s and %(other)s are on the same team"),)
UNLIKE: Final = (_("%(seat)s and %(other)s are on different teams"),)
CONTEST: Final = (_("%(rival)s is lying, I am the real %(role)s."),)
DENY_WITNESS: Final = (_("%(witness)s is wrong about me: I am with the village."),)
UNMASKED: Final = (
    _("You have seen what I am, and will get no more from me."),
    _("Well played, but the game is not over yet."),
)
PROTEST: Final = (
    _("I am on the village's side, and a vote on me is wasted."),
    _("You have the wrong seat: I am with the village."),
)
DYING_PROTEST: Final = (
    _("I was with the village all along."),
    _("You have lost a good player today."),
)
DENY: Final = (
    _("%(seer)s is wrong about me, so that seer claim is false."),
    _("I know my own card, and %(seer)s is lying about it."),
)
THANK: Final = (
    _("%(seer)s has me right, and I believe that claim for now."),
    _("%(seer)s vouched for me, which fits my card."),
)
UNCONTESTED: Final = (_("Nobody contests %(seer)s, so I believe that claim."),)
BELIEVE: Final = (
    _("I take %(seer)s for the real seer."),
    _("I am going by what %(seer)s has told us."),
    _("So far nothing from %(seer)s rings false."),
)
SIDE: Final = (
    _("Of those who claim to be the seer, I believe %(seer)s."),
    _("I side with %(seer)s for now."),
)
BELIEVE_DEAD: Final = (
    _("%(seer)s is gone, but I still trust those checks."),
    _("I take %(seer)s to have been the real seer."),
)
MOURN: Final = (
    _("We lost %(seats)s last night, so today's vote has to count."),
    _("With %(seats)s gone in the night, we cannot afford a mistake."),
)
QUIET: Final = (
    _("Nobody died last night, which buys us time."),
    _("A quiet night leaves us only words and votes to go on."),
)
MY_VOTE: Final = (
    _("Last time I voted against %(seat)s."),
    _("My last vote was against %(seat)s, and the game goes on."),
)
STAND: Final = (
    _("I am standing to keep the badge away from the wolves."),
    _("Give me the badge and I will keep our votes together."),
    _("I will listen to everyone, and lead a fair vote."),
)
STAND_AS_SEER: Final = (
    _("Give me the badge, and I will report to you every day."),
    _("The badge belongs with the seer, so back me."),
)
WAIT_FOR_SEER: Final = (
    _("I want to hear %(seer)s before I decide."),
    _("My vote waits on what %(seer)s found last night."),
    _("I will name nobody until %(seer)s has spoken."),
)
WAIT: Final = (
    _("I have little to go on, and will hear the rest before I vote."),
    _("If there is a seer, now is the time to speak."),
    _("I have a slight doubt about %(seat)s, but will wait for the seer."),
    _("I have my eye on %(seat)s, and will decide once all have spoken."),
    _("No seer has spoken yet, so it is too early to name anyone."),
)
NO_TARGET: Final = (_("I cannot find a case against anyone here."),)
OWN_CHECK: Final = (
    _("The result on %(seat)s leaves no doubt"),
    _("There is no way out for %(seat)s"),
)
FALSE_SEER: Final = (
    _("I do not believe the seer claim from %(seat)s"),
    _("The seer claim from %(seat)s does not hold up"),
)
NAMED_WOLF: Final = (
    _("%(seer)s called %(seat)s a wolf"),
    _("%(seer)s checked %(seat)s and found a wolf"),
)
NAMED_NEUTRAL: Final = (_("%(seer)s says %(seat)s is neutral"),)
KNOWN_WOLF: Final = (_("We have all seen what %(seat)s is"),)
WITNESSED: Final = (_("The evidence from %(witness)s points to %(seat)s"),)
MAY_BE_PIPER: Final = (_("Few are left uncharmed, and %(seat)s may be the Piper"),)
BAD_VOTE: Final = (
    _("%(seat)s voted against %(victim)s, whom I trust"),
    _("I did not like %(seat)s voting against %(victim)s"),
    _("The vote by %(seat)s against %(victim)s looks like a wolf's"),
)
VOTED_ME: Final = (_("%(seat)s voted against me with no good reason"),)
FOLLOW: Final = (
    _("We must not split our votes"),
    _("I share the doubts of %(leader)s"),
    _("%(seat)s is already under suspicion"),
)
HUNCH: Final = (
    _("Nobody I trust has vouched for %(seat)s"),
    _("I have no proof, but %(seat)s makes me uneasy"),
)
LEAST_TRUSTED: Final = (_("Of those left, I trust %(seat)s least"),)
VOTE: Final = (
    _("%(reason)s, so I vote for %(seat)s."),
    _("%(reason)s, so my vote goes to %(seat)s."),
    _("%(reason)s: let us vote out %(seat)s."),
)
VOTE_BACK: Final = (_("Of course I vote for %(seat)s."), _("Stand with me and vote out %(seat)s."))
RUNOFF: Final = (_("Between us, %(seat)s is the one to send home."),)
WARN: Final = (
    _("I have no vote now, but keep an eye on %(seat)s."),
    _("Take a hard look at %(seat)s next."),
)
