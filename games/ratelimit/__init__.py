"""Rate limits. Their values are in config/limits.py.

`middleware` limits wrong room codes, wrong passwords and a seat's writes. `throttling` limits the
API's requests. Both count with `counters.RateCounter`.
"""
