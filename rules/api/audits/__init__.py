"""Card audits over REST."""

from rest_framework.routers import SimpleRouter

from rules.api.audits import views

router = SimpleRouter()
router.register("card-games", views.CardGames)
router.register("card-factions", views.Factions)
router.register("cards", views.Cards)
router.register("audits", views.Audits)
router.register("audit-chains", views.Chains)
router.register("audit-cells", views.Cells)
router.register("audit-scenarios", views.Scenarios)
router.register("audit-findings", views.Findings)
router.register("audit-notes", views.Notes)
router.register("audit-layers", views.Layers)
router.register("audit-dimensions", views.Dimensions)
