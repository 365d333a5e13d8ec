from rules.models.audits import ChainScenario as ChainScenario
