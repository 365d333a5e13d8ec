from games.admin import accounts, model_server
from games.webhooks import admin as webhooks

__all__ = ["accounts", "model_server", "webhooks"]
