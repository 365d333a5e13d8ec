"""Role configs and boards over REST."""

from rest_framework.routers import SimpleRouter

router = SimpleRouter()
