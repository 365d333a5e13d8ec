"""The REST routes of Werewolf content and card audits."""

from rules.audits.api import views as audits
from rules.werewolf.api import balance, scenarios
from rules.werewolf.api import views as werewolf

urlpatterns = [url for part in (werewolf, scenarios, balance, audits) for url in part.router.urls]
