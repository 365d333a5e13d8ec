from django.dispatch import Signal

# Sent with the new `revision`, inside the transaction that publishes it.
script_published = Signal()
