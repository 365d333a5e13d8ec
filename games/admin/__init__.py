from games.admin import accounts, model_server

__all__ = ["accounts", "model_server"]
