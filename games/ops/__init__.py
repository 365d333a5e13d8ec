"""Running a site: start-up, logs, probes, metrics, backups and pruning."""
