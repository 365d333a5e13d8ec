"""Card audits over REST."""

from rest_framework.routers import SimpleRouter

from rules.api.audits import catalogue, parts, whole

router = SimpleRouter()
router.register("card-games", catalogue.CardGames)
router.register("card-factions", catalogue.Factions)
router.register("cards", catalogue.Cards)
router.register("audits", whole.Audits)
router.register("audit-chains", parts.Chains)
router.register("audit-cells", parts.Cells)
router.register("audit-scenarios", parts.Scenarios)
router.register("audit-findings", parts.Findings)
router.register("audit-notes", parts.Notes)
router.register("audit-layers", catalogue.Layers)
router.register("audit-dimensions", catalogue.Dimensions)
