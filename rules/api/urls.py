from rules.api import audits, balance, scenarios, werewolf

urlpatterns = [url for part in (werewolf, scenarios, balance, audits) for url in part.router.urls]
